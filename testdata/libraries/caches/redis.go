package caches

import (
	"context"

	"github.com/redis/go-redis/v9"
)

func (s *Service) Stream(ctx context.Context, tenantID, number string) {
	s.redis.XAdd(ctx, &redis.XAddArgs{Stream: "stream:" + number, Values: []any{"text", render(tenantID, number)}}) // want `cachekey`
}

func (s *Service) OwnStream(ctx context.Context, tenantID, number string) {
	s.redis.XAdd(ctx, &redis.XAddArgs{Stream: "streams:" + tenantID, Values: []any{"text", render(tenantID, number)}})
}

func (s *Service) Channel(ctx context.Context, tenantID, number string) {
	s.redis.Publish(ctx, "channel:"+number, render(tenantID, number)) // want `cachekey`
}

func (s *Service) OwnChannel(ctx context.Context, tenantID, number string) {
	s.redis.Publish(ctx, "channels:"+tenantID, render(tenantID, number))
}

func (s *Service) ChannelBothWays(ctx context.Context, tenantID, number string) (*redis.Message, error) {
	s.redis.Publish(ctx, "echo:"+number, render(tenantID, number)) // want `cachekey`
	return s.redis.Subscribe(ctx, "echo:"+number).ReceiveMessage(ctx)
}

func (s *Service) KeysOfSimilarTenants(ctx context.Context, tenantID string) ([]string, error) {
	return s.redis.Keys(ctx, "drafts:"+tenantID+"*").Result() // strict `tenantID.*\(cachekey\)`
}

func (s *Service) OwnKeys(ctx context.Context, tenantID string) ([]string, error) {
	return s.redis.Keys(ctx, "drafts:"+tenantID+":*").Result() // proved
}

func (s *Service) HashByName(ctx context.Context, tenantID, number string) {
	s.redis.Do(ctx, "hset", "hash", number, render(tenantID, number)) // want `cachekey`
}

func (s *Service) OwnHashFieldByName(ctx context.Context, tenantID, number string) {
	s.redis.Do(ctx, "hset", "hashes", tenantID+":"+number, render(tenantID, number))
}

func (s *Service) UnknownCommand(ctx context.Context, tenantID, number string) {
	s.redis.Do(ctx, "TS.RANGE", number) // strict `.`
}

func (s *Service) Ping(ctx context.Context, tenantID, number string) {
	s.redis.Do(ctx, "PING") // quiet
}
