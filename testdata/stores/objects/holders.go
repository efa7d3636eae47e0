package objects

import (
	"context"

	"example.com/stores/backend"
)

type Cache interface {
	Set(ctx context.Context, key string, value any) error
}

type Billing struct {
	OrgID string
	cache Cache
	src   backend.Source
}

// A cache behind an interface may be shared, even if the struct that holds it names a tenant.
func (b *Billing) KeepLatest(ctx context.Context, tenantID string) {
	b.cache.Set(ctx, "latest", b.src.Report(tenantID, "usage")) // want `\(cachekey\)`
}

func (b *Billing) KeepLatestOfTenant(ctx context.Context, tenantID string) {
	b.cache.Set(ctx, "usage:"+tenantID, b.src.Report(tenantID, "usage")) // proved
}
