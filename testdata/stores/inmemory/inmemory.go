// Package inmemory has vector stores whose bodies decide.
package inmemory

import (
	"iter"
	"slices"
	"strings"
)

type Chunk struct{ TenantID, Text string }

type VectorStore struct {
	chunks   []Chunk
	byTenant map[string][]Chunk
}

func (s *VectorStore) Search(tenantID, q string) (out []Chunk) { // proved
	for _, c := range s.chunks {
		if c.TenantID != tenantID {
			continue
		}
		if strings.Contains(c.Text, q) {
			out = append(out, c)
		}
	}
	return out
}

func (s *VectorStore) SearchPartition(tenantID, q string) (out []Chunk) { // quiet
	for _, c := range s.byTenant[tenantID] {
		if strings.Contains(c.Text, q) {
			out = append(out, c)
		}
	}
	return out
}

func (s *VectorStore) SearchIgnoring(tenantID, q string) (out []Chunk) { // want "\\(retrieval\\)"
	for _, c := range s.chunks {
		if strings.Contains(c.Text, q) {
			out = append(out, c)
		}
	}
	return out
}

func (s *VectorStore) SearchEither(tenantID, q string) (out []Chunk) { // want "\\(retrieval\\)"
	for _, c := range s.chunks {
		if c.TenantID == tenantID || strings.Contains(c.Text, q) {
			out = append(out, c)
		}
	}
	return out
}

func (s *VectorStore) SearchOptional(tenantID, q string) (out []Chunk) { // want "\\(alltenants\\)"
	for i := range s.chunks {
		if tenantID != "" && s.chunks[i].TenantID != tenantID {
			continue
		}
		out = append(out, s.chunks[i])
	}
	return out
}

func (s *VectorStore) SearchSeq(tenantID string) iter.Seq[Chunk] {
	return func(yield func(Chunk) bool) {
		for _, c := range s.chunks {
			if c.TenantID == tenantID && !yield(c) {
				return
			}
		}
	}
}

func (s *VectorStore) SearchCloned(tenantID string) []Chunk {
	return slices.DeleteFunc(slices.Clone(s.chunks), func(c Chunk) bool { return c.TenantID != tenantID })
}

func Answer(s *VectorStore, tenantID, q string) []Chunk {
	return s.Search(tenantID, q) // quiet
}

type Memory struct{ items []string }

func (m *Memory) Add(text string) { m.items = append(m.items, text) }

func (m *Memory) Recall(q string) []string { return m.items }

type Assistant struct{ memories map[string]*Memory }

func (a *Assistant) memoryFor(tenantID string) *Memory {
	m := a.memories[tenantID]
	if m == nil {
		m = &Memory{}
		a.memories[tenantID] = m
	}
	return m
}

// A memory that is made on a miss is as much the tenant's as the one that is kept.
func (a *Assistant) Chat(tenantID, q string) []string {
	m := a.memoryFor(tenantID)
	m.Add(q)
	return m.Recall(q)
}
