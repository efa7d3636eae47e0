package drivers

import (
	"strings"
	"testing"
)

// The go command keeps the result of analysing a package as a dependency, and
// serves it when the package is named later.
func TestVetReportsWhatItFirstSawAsADependency(t *testing.T) {
	for name, testFile := range map[string]string{
		"no tests":       "",
		"internal tests": "package store\n",
		"external tests": "package store_test\n",
		"ignored tests":  "//go:build integration\n\npackage store\n",
	} {
		t.Run(name, func(t *testing.T) {
			p := newProject(t, smallFixture)
			p.replace("store/store.go", scopedQuery, leakyQuery)
			if testFile != "" {
				p.write("store/store_test.go", testFile)
			}
			p.vet("./counts")
			if out := p.vet("./..."); out.status != 1 || strings.Count(out.stderr, "query on tickets is") != 1 {
				t.Errorf("want the finding once, got %s", out)
			}
		})
	}
}

func TestVetFlagsSelectRules(t *testing.T) {
	p := newProject(t, smallFixture)
	p.replace("keys/keys.go", scopedKey, leakyKey)
	if out := p.vet("./..."); out.status != 1 || !strings.Contains(out.stderr, "counts/counts.go:") {
		t.Fatal(out)
	}
	if out := p.vet("-cachekey=false", "./..."); out.status != 0 {
		t.Error(out)
	}
}

func TestVetWithoutTenantvetsCache(t *testing.T) {
	p := newProject(t, smallFixture)
	p.env = []string{"TENANTVET_CACHE=off"}
	p.replace("store/plans.go", sharedTable, tenantTable)
	p.expect("with a leak", checkWithVet(p), distantLeak)
}
