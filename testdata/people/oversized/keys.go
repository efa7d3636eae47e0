package oversized

import "sync"

type Listing struct{ TenantID, Text string }

type ListingCache struct {
	mu                 sync.Mutex
	own, shared, plain map[string]Listing
}

// A large key is read part by part.
func (c *ListingCache) PutOwn(tenantID string, v View, listing Listing) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.own[tenantID+":"+v.label("boards")+v.label("cards")] = listing // proved
}

func (c *ListingCache) PutShared(tenantID string, v View, listing Listing) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.shared[v.label("boards")+v.label("cards")] = listing // unknown `lost track`
}

func (c *ListingCache) PutPlain(tenantID, name string, listing Listing) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.plain["boards:"+name] = listing // want `\(cachekey\)`
}
