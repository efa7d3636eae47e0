// Package bare has stores with no lock and no cache's name.
package bare

import (
	"slices"
	"sync/atomic"
)

type Meter struct{ spent atomic.Int64 }

func (m *Meter) Admit(tenantID string, cost int64) bool {
	return m.spent.Add(cost) < 500 // want "\\(cachekey\\)"
}

type Grant struct{ Secret string }

type Granter interface {
	Exchange(tenantID, audience string) (*Grant, error)
}

type GrantService struct {
	granter Granter
	cache   map[string]*Grant
}

func (s *GrantService) For(tenantID, audience string) *Grant {
	if grant := s.cache[audience]; grant != nil { // want "\\(cachekey\\)"
		return grant
	}
	grant, _ := s.granter.Exchange(tenantID, audience)
	s.cache[audience] = grant
	return grant
}

type TagStore struct{ byTenant map[string][]string }

func (s *TagStore) Add(tenantID, tag string) {
	s.byTenant[tenantID] = append(s.byTenant[tenantID], tag) // proved
}

func (s *TagStore) List(tenantID string) (all []string) {
	if tenantID != "" {
		return s.byTenant[tenantID] // proved
	}
	for _, tags := range s.byTenant { // want "\\(alltenants\\)"
		all = append(all, tags...)
	}
	return all
}

type Chunk struct {
	TenantID, File string
	Vector         []float32
}

type ChunkIndex struct{ chunks []Chunk }

func (x *ChunkIndex) Upsert(tenantID, file string, vector []float32) {
	x.chunks = append(x.chunks, Chunk{tenantID, file, vector}) // proved
}

func (x *ChunkIndex) DeleteFile(tenantID, file string) {
	x.chunks = slices.DeleteFunc(x.chunks, func(c Chunk) bool { return c.File == file }) // want "\\(retrieval\\)"
}

type Checkpointer interface {
	Save(threadID string, state []byte) error
}

func Pause(checkpoints Checkpointer, state []byte) error {
	return checkpoints.Save("default", state) // want "\\(memory\\)"
}
