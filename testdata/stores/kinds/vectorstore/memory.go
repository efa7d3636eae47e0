// Package vectorstore keeps vectors in RAM. Its MemoryStore is an index, and no agent's memory.
package vectorstore

import "sync"

type Chunk struct {
	TenantID, Text string
	Vector         []float32
}

type MemoryStore struct {
	mu     sync.Mutex
	chunks []Chunk
}

func (m *MemoryStore) Add(chunk Chunk) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.chunks = append(m.chunks, chunk)
}

func (m *MemoryStore) Search(vector []float32) (hits []Chunk) { // want `\(retrieval\)`
	m.mu.Lock()
	defer m.mu.Unlock()
	for _, chunk := range m.chunks {
		if chunk.Vector[0]*vector[0] > 0.8 {
			hits = append(hits, chunk)
		}
	}
	return hits
}

func (m *MemoryStore) SearchOwn(tenantID string, vector []float32) (hits []Chunk) { // proved
	m.mu.Lock()
	defer m.mu.Unlock()
	for _, chunk := range m.chunks {
		if chunk.TenantID == tenantID && chunk.Vector[0]*vector[0] > 0.8 {
			hits = append(hits, chunk)
		}
	}
	return hits
}
