package counts

import (
	"sync"

	"example.com/small/keys"
	"example.com/small/store"
)

type Counts struct {
	store *store.Store
	cache sync.Map
}

func (c *Counts) Refresh(tenantID, status string) int {
	n, _ := c.store.Count(tenantID, status)
	c.cache.Store(keys.For(tenantID, status), n)
	return n
}
