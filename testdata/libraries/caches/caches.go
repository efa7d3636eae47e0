// Package caches keeps invoices in each cache library, once under a key that lacks the tenant.
package caches

import (
	"context"
	"time"

	"github.com/allegro/bigcache/v3"
	"github.com/bradfitz/gomemcache/memcache"
	"github.com/dgraph-io/ristretto/v2"
	lru "github.com/hashicorp/golang-lru/v2"
	"github.com/hashicorp/golang-lru/v2/expirable"
	"github.com/jellydator/ttlcache/v3"
	"github.com/maypok86/otter/v2"
	gocache "github.com/patrickmn/go-cache"
	"github.com/redis/go-redis/v9"
	"github.com/redis/rueidis"
	"golang.org/x/sync/singleflight"
)

func render(tenantID, number string) string { return "invoice " + number + " of " + tenantID }

type key struct{ tenantID, number string }

type Service struct {
	redis    *redis.Client
	anyRedis redis.UniversalClient
	rueidis  rueidis.Client
	memcache *memcache.Client

	recent             *lru.Cache[string, string]
	recentByTenant     *lru.Cache[key, string]
	expiring           *expirable.LRU[string, string]
	hot, hotByTenant   *ristretto.Cache[string, string]
	loaded, loadedFine *otter.Cache[string, string]
	simple             *gocache.Cache
	big                *bigcache.BigCache
	timed              *ttlcache.Cache[string, string]
	flights, ownFlight singleflight.Group
}

func (s *Service) Redis(ctx context.Context, tenantID, number string) {
	s.redis.Set(ctx, "a:"+number, render(tenantID, number), time.Hour) // want "cachekey"
	s.redis.Set(ctx, "b:"+tenantID+":"+number, render(tenantID, number), time.Hour)
}

func (s *Service) RedisInterface(ctx context.Context, tenantID, number string) {
	s.anyRedis.Set(ctx, "c:"+number, render(tenantID, number), time.Hour) // want "cachekey"
}

func (s *Service) RedisHash(ctx context.Context, tenantID, number string) {
	s.redis.HSet(ctx, "d", number, render(tenantID, number)) // want "cachekey"
	s.redis.HSet(ctx, "e", tenantID+":"+number, render(tenantID, number))
	s.redis.HSet(ctx, "f:"+tenantID, number, render(tenantID, number))
}

func (s *Service) RedisSeveral(ctx context.Context, tenantID, number string) {
	s.redis.MSet(ctx, "g:"+number, render(tenantID, number)) // want "cachekey"
	s.redis.MSet(ctx, "h:"+tenantID+":"+number, render(tenantID, number))
}

func (s *Service) RedisPipeline(ctx context.Context, tenantID, number string) {
	pipe := s.redis.Pipeline()
	pipe.Set(ctx, "i:"+number, render(tenantID, number), time.Hour) // want "cachekey"
}

func (s *Service) Rueidis(ctx context.Context, tenantID, number string) {
	text := render(tenantID, number)
	s.rueidis.Do(ctx, s.rueidis.B().Set().Key("j:"+number).Value(text).Ex(time.Hour).Build()) // want "cachekey"
	s.rueidis.Do(ctx, s.rueidis.B().Set().Key("k:"+tenantID+":"+number).Value(text).Ex(time.Hour).Build())
}

func (s *Service) Memcache(tenantID, number string) {
	text := []byte(render(tenantID, number))
	s.memcache.Set(&memcache.Item{Key: "l:" + number, Value: text}) // want "cachekey"
	s.memcache.Set(&memcache.Item{Key: "m:" + tenantID + ":" + number, Value: text})
}

func (s *Service) LRU(tenantID, number string) {
	s.recent.Add(number, render(tenantID, number)) // want "cachekey"
	s.recentByTenant.Add(key{tenantID, number}, render(tenantID, number))
}

func (s *Service) Expirable(tenantID, number string) {
	s.expiring.Add(number, render(tenantID, number)) // want "cachekey"
}

func (s *Service) Ristretto(tenantID, number string) {
	s.hot.Set(number, render(tenantID, number), 1) // want "cachekey"
	s.hotByTenant.Set(tenantID+":"+number, render(tenantID, number), 1)
}

func (s *Service) GoCache(tenantID, number string) {
	s.simple.SetDefault(number, render(tenantID, number)) // want "cachekey"
}

func (s *Service) BigCache(tenantID, number string) {
	s.big.Set(number, []byte(render(tenantID, number))) // want "cachekey"
}

func (s *Service) TTLCache(tenantID, number string) {
	s.timed.Set(number, render(tenantID, number), time.Hour) // want "cachekey"
}

func (s *Service) Loader(ctx context.Context, tenantID, number string) {
	load := otter.LoaderFunc[string, string](func(context.Context, string) (string, error) {
		return render(tenantID, number), nil
	})
	s.loaded.Get(ctx, number, load) // want "cachekey"
	s.loadedFine.Get(ctx, tenantID+":"+number, load)
}

func (s *Service) Flight(tenantID, number string) {
	load := func() (any, error) { return render(tenantID, number), nil }
	s.flights.Do(number, load) // want "cachekey"
	s.ownFlight.Do(tenantID+":"+number, load)
}

type setter interface {
	Set(ctx context.Context, key string, value any, ttl time.Duration) *redis.StatusCmd
}

type Narrow struct{ invoices setter }

func (n *Narrow) OwnInterface(ctx context.Context, tenantID, number string) {
	n.invoices.Set(ctx, "n:"+number, render(tenantID, number), time.Hour) // want "cachekey"
	n.invoices.Set(ctx, "o:"+tenantID+":"+number, render(tenantID, number), time.Hour)
}

func (s *Service) RedisMap(ctx context.Context, tenantID, number string) {
	s.redis.HSet(ctx, "p:"+number, map[string]any{"tenant": tenantID, "text": render(tenantID, number)}) // want "cachekey"
}
