package kinds

import (
	"strings"
	"sync"
)

type Pages interface {
	Render(tenantID, name string) string
}

type PageCache struct {
	mu          sync.Mutex
	pages       Pages
	own, shared map[string]string
	drafts      map[string]string
}

// joinParts drops the parts of which nothing is left without delimiters.
func joinParts(parts ...string) string {
	var kept []string
	for _, part := range parts {
		if part = strings.Trim(part, ":"); part != "" {
			kept = append(kept, part)
		}
	}
	return strings.Join(kept, ":")
}

func (c *PageCache) Own(tenantID, name string) string {
	c.mu.Lock()
	defer c.mu.Unlock()
	key := joinParts("page", tenantID, name)
	page, ok := c.own[key] // unknown `unknown origin`
	if !ok {
		page = c.pages.Render(tenantID, name)
		c.own[key] = page
	}
	return page
}

func (c *PageCache) Shared(tenantID, name string) string {
	c.mu.Lock()
	defer c.mu.Unlock()
	key := joinParts("page", name)
	page, ok := c.shared[key] // want `\(cachekey\)`
	if !ok {
		page = c.pages.Render(tenantID, name)
		c.shared[key] = page
	}
	return page
}

func joinSet(parts ...string) string {
	var kept []string
	for _, part := range parts {
		if part != "" {
			kept = append(kept, part)
		}
	}
	return strings.Join(kept, ":")
}

func (c *PageCache) Draft(tenantID, name string) string {
	c.mu.Lock()
	defer c.mu.Unlock()
	key := joinSet("draft", tenantID, name)
	page, ok := c.drafts[key] // want `when tenantID is empty`
	if !ok {
		page = c.pages.Render(tenantID, name)
		c.drafts[key] = page
	}
	return page
}
