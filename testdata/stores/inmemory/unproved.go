package inmemory

import (
	"os"
	"sync"
)

type laneKey struct{ TenantID, Name string }

type LaneStore struct {
	mu    sync.Mutex
	lanes map[laneKey]bool
}

// One caller's tenant is not trusted, whatever is kept there.
func (s *LaneStore) open(tenantID, name string) {
	s.lanes[laneKey{tenantID, name}] = true // unknown `unknown origin`
}

func (s *LaneStore) OpenOwn(tenantID, name string) { s.open(tenantID, name) }

func (s *LaneStore) OpenPicked(tenantID, name string) { s.open(os.Getenv("PICKED"), name) }
