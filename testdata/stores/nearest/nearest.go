// Package nearest searches an index in memory that knows of no tenants.
package nearest

import "example.com/stores/nearest/called"

type Service struct{ index *called.VectorIndex }

func (s *Service) Similar(tenantID string, vector []float32) []called.Point {
	return s.index.Search(vector) // want `\(retrieval\)`
}
