package namespaces

import "sync"

type Release struct{ Namespace, Chart, Notes string }

type ReleaseIndex struct {
	mu       sync.Mutex
	releases []Release
}

func (x *ReleaseIndex) Add(release Release) {
	x.mu.Lock()
	defer x.mu.Unlock()
	x.releases = append(x.releases, release)
}

// The loop may test the tenant, though a helper makes the comparison.
func (x *ReleaseIndex) Search(namespace string) (found []Release) { // unknown `unknown origin`
	x.mu.Lock()
	defer x.mu.Unlock()
	for _, release := range x.releases {
		if isIn(release, namespace) {
			found = append(found, release)
		}
	}
	return found
}

func isIn(release Release, namespace string) bool { return release.Namespace == namespace }

func (x *ReleaseIndex) SearchByChart(chart string) (found []Release) { // want `\(retrieval\)`
	x.mu.Lock()
	defer x.mu.Unlock()
	for _, release := range x.releases {
		if release.Chart == chart {
			found = append(found, release)
		}
	}
	return found
}
