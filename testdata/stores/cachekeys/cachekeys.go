// Package cachekeys keys a cache interface in many ways.
package cachekeys

import (
	"context"
	"fmt"
	"time"

	"example.com/stores/authn"
	"example.com/stores/backend"
	"example.com/stores/keyfmt"
)

type Cache interface {
	Get(key string) (string, bool)
	Set(key, value string, ttl time.Duration)
	Delete(key string)
}

type Reports struct {
	cache Cache
	src   backend.Source
}

func (r *Reports) Joined(tenantID, name string) string {
	k := keyfmt.Path("joined", tenantID, name)
	if v, ok := r.cache.Get(k); ok { // proved
		return v
	}
	v := r.src.Report(tenantID, name)
	r.cache.Set(k, v, time.Minute) // proved
	return v
}

func (r *Reports) Hashed(tenantID, name string) {
	r.cache.Set(keyfmt.Digest(tenantID, name), r.src.Report(tenantID, name), 0) // proved
}

func (r *Reports) Built(ctx context.Context, name string) {
	id := authn.Must(ctx)
	r.cache.Set(keyfmt.Report(id, name), r.src.Report(id, name), 0) // proved
}

func (r *Reports) HelperDropsIt(tenantID, name string) string {
	k := keyfmt.Legacy(tenantID, name)
	if v, ok := r.cache.Get(k); ok { // want "\\(cachekey\\)"
		return v
	}
	v := r.src.Report(tenantID, name)
	r.cache.Set(k, v, time.Minute)
	return v
}

func (r *Reports) RowID(tenantID string, id int64) string {
	k := fmt.Sprintf("invoice:%d", id)
	v, ok := r.cache.Get(k) // want "\\(cachekey\\)"
	if !ok {
		v = r.src.Invoice(tenantID, id)
		r.cache.Set(k, v, time.Hour)
	}
	return v
}

func (r *Reports) Mismatched(tenantID, name string) string {
	if v, ok := r.cache.Get("m:" + name); ok { // want "\\(cachekey\\)"
		return v
	}
	v := r.src.Report(tenantID, name)
	r.cache.Set("m:"+tenantID+":"+name, v, time.Hour)
	return v
}

func (r *Reports) Glued(tenantID, id string) {
	r.cache.Set(tenantID+id, r.src.Report(tenantID, id), 0) // strict "\\(cachekey\\)"
}

func (r *Reports) Deferred(tenantID, name string) (v string) {
	defer func() {
		r.cache.Set("last:"+name, v, time.Hour) // want "\\(cachekey\\)"
	}()
	return r.src.Report(tenantID, name)
}

func (r *Reports) PaidOnly(tenantID, name string, paid bool) {
	k := "plan:" + name
	if paid {
		k = tenantID + ":" + k
	}
	r.cache.Set(k, r.src.Report(tenantID, name), 0) // want "\\(cachekey\\)"
}

func (r *Reports) SkippedWhenEmpty(tenantID, name string) {
	k := "opt:" + name
	if tenantID != "" {
		k = tenantID + ":" + k
	}
	r.cache.Set(k, r.src.Report(tenantID, name), 0) // want "\\(alltenants\\)"
}

func (r *Reports) Evict(tenantID, name string) {
	r.cache.Delete(keyfmt.Path("joined", tenantID, name)) // proved
}

type prefixedCache struct {
	Cache
	prefix string
}

func (p prefixedCache) Set(key, value string, ttl time.Duration) {
	p.Cache.Set(p.prefix+":"+key, value, ttl)
}

func (r *Reports) Prefixed(tenantID, name string) {
	prefixedCache{r.cache, tenantID}.Set(name, r.src.Report(tenantID, name), 0) // proved
}

func (r *Reports) WronglyPrefixed(tenantID, name string) {
	prefixedCache{r.cache, "v2"}.Set(name, r.src.Report(tenantID, name), 0) // want "\\(cachekey\\)"
}
