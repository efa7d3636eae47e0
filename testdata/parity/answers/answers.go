// Package answers caches under keys that another package makes.
package answers

import (
	"context"
	"sync"

	"example.com/helpdesk/keys"
	"example.com/helpdesk/store"
)

type Counts struct {
	tickets      *store.Tickets
	safe, shared sync.Map
}

func (c *Counts) Safe(ctx context.Context, tenantID, status string) {
	n, _ := c.tickets.Count(ctx, tenantID, status)
	c.safe.Store(keys.Full(tenantID, status), n)
}

func (c *Counts) Leaky(ctx context.Context, tenantID, status string) {
	n, _ := c.tickets.Count(ctx, tenantID, status)
	c.shared.Store(keys.Short(tenantID, status), n) // want cachekey
}
