package caches

import (
	"context"
	"encoding/json"

	"github.com/redis/go-redis/v9"
)

type Totals interface {
	Total(ctx context.Context, tenantID string) (int64, error)
}

var (
	shared   *redis.Client
	settings = &struct{ prefix string }{"app:"}
)

func get(ctx context.Context, key string, into any) error {
	data, _ := shared.Get(ctx, settings.prefix+key).Bytes()
	return json.Unmarshal(data, into)
}

func set(ctx context.Context, key string, value any) {
	data, _ := json.Marshal(value)
	shared.Set(ctx, settings.prefix+key, data, 0)
}

func readThrough[T any](ctx context.Context, key string, load func() (T, error)) (value T, err error) {
	if get(ctx, key, &value) == nil {
		return value, nil
	}
	if value, err = load(); err == nil {
		set(ctx, key, value)
	}
	return value, err
}

// A load that follows a miss is no failure, though the miss was an error.
func SharedTotal(ctx context.Context, from Totals, tenantID string) (int64, error) {
	return readThrough(ctx, "total", func() (int64, error) { return from.Total(ctx, tenantID) }) // want `cachekey`
}

func OwnTotal(ctx context.Context, from Totals, tenantID string) (int64, error) {
	return readThrough(ctx, "totals:"+tenantID, func() (int64, error) { return from.Total(ctx, tenantID) }) // proved
}
