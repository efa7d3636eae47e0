package caches

import (
	"context"
	"net/http"
)

func (s *Service) PutUnnamed(ctx context.Context, from Invoices, tenantID, number string) {
	s.redis.Set(ctx, number, from.Invoice(ctx, tenantID, number), 0) // want `cachekey`
}

// A key with no prefix may be any of those under which a tenant's data is written.
func (s *Service) GetUnnamed(ctx context.Context, r *http.Request) string {
	return s.redis.Get(ctx, r.PathValue("number")).Val() // unknown `unique across tenants`
}

func (s *Service) GetNamed(ctx context.Context) string {
	return s.redis.Get(ctx, "greeting").Val() // exempt
}
