// Package tagged has the search of package flat, over points that name their tenant.
package tagged

import "sync"

type Point struct {
	TenantID string
	Text     string
	Vector   []float32
}

type VectorIndex struct {
	mu     sync.Mutex
	points []Point
}

func (x *VectorIndex) Add(p Point) {
	x.mu.Lock()
	defer x.mu.Unlock()
	x.points = append(x.points, p)
}

func (x *VectorIndex) Search(vector []float32) (hits []Point) { // want `\(retrieval\)`
	x.mu.Lock()
	defer x.mu.Unlock()
	for _, p := range x.points {
		if dot(p.Vector, vector) > 0.8 {
			hits = append(hits, p)
		}
	}
	return hits
}

func dot(a, b []float32) (sum float32) {
	for i := range a {
		sum += a[i] * b[i]
	}
	return sum
}
