package objects

import (
	"sync"

	"example.com/stores/backend"
)

type Backlog struct {
	mu      sync.Mutex
	pending []string
	latest  string
}

// Cutting a queue shorter puts nothing into it.
func (b *Backlog) trim(name string) {
	b.pending = append(b.pending, name)
	for len(b.pending) > 64 {
		b.pending = b.pending[1:]
	}
}

func (b *Backlog) Note(tenantID string) {
	b.trim(tenantID) // quiet
}

func (b *Backlog) Latest(src backend.Source, tenantID string) string {
	if b.latest == "" {
		b.latest = src.Report(tenantID, "backlog") // want `\(cachekey\)`
	}
	return b.latest
}
