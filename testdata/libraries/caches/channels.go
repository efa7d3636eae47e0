package caches

import (
	"context"
	"hash/crc32"
	"strconv"

	"github.com/redis/go-redis/v9"
)

type Invoices interface {
	Invoice(ctx context.Context, tenantID, number string) string
}

// Whoever listens to a common channel or stream may route each message. Nothing routes an entry.
func (s *Service) Announce(ctx context.Context, from Invoices, tenantID, number string) {
	s.redis.Publish(ctx, "announced", from.Invoice(ctx, tenantID, number)) // unknown `out of sight`
}

func (s *Service) Append(ctx context.Context, from Invoices, tenantID, number string) {
	s.redis.XAdd(ctx, &redis.XAddArgs{Stream: "appended", Values: []any{"text", from.Invoice(ctx, tenantID, number)}}) // unknown `out of sight`
}

func (s *Service) Keep(ctx context.Context, from Invoices, tenantID, number string) {
	s.redis.Set(ctx, "kept", from.Invoice(ctx, tenantID, number), 0) // want `cachekey`
}

// So may whoever listens to the channel of one row.
func (s *Service) AnnounceByID(ctx context.Context, from Invoices, tenantID, invoiceID string) {
	s.redis.Publish(ctx, "changes:"+invoiceID, from.Invoice(ctx, tenantID, invoiceID)) // unknown `out of sight`
}

type job struct{ TenantID, Text string }

// A list that is only added to is a queue, if each item names its tenant.
func (s *Service) Queue(ctx context.Context, from Invoices, tenantID, number string) {
	s.redis.RPush(ctx, "jobs", job{tenantID, from.Invoice(ctx, tenantID, number)}) // exempt
}

func (s *Service) KeepLast(ctx context.Context, from Invoices, tenantID, number string) {
	s.redis.Set(ctx, "last job", job{tenantID, from.Invoice(ctx, tenantID, number)}, 0) // want `cachekey`
}

// A shard is a common channel too, whoever decides which.
func (s *Service) AnnounceOnShard(ctx context.Context, from Invoices, tenantID, number string) {
	shard := strconv.Itoa(int(crc32.ChecksumIEEE([]byte(number)) % 8))
	s.redis.Publish(ctx, "shard:"+shard, from.Invoice(ctx, tenantID, number)) // unknown `out of sight`
}
