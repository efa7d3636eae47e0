package cachekeys

import (
	"fmt"
	"maps"
	"slices"
	"strings"
)

// The keys of a map name the tenant's field, and only its values hold the tenant.
func (r *Reports) KeysOfFilter(tenantID, name string) {
	filter := map[string]string{"tenant_id": tenantID}
	r.cache.Set("keys:"+strings.Join(slices.Sorted(maps.Keys(filter)), ","), r.src.Report(tenantID, name), 0) // want `\(cachekey\)`
}

func fieldsOf(filter map[string]string) string {
	return strings.Join(slices.Sorted(maps.Keys(filter)), ",")
}

func (r *Reports) KeysByHelper(tenantID, name string) {
	r.cache.Set("fields:"+fieldsOf(map[string]string{"tenant_id": tenantID}), r.src.Report(tenantID, name), 0) // want `\(cachekey\)`
}

func (r *Reports) ValuesOfFilter(tenantID, name string) {
	filter := map[string]string{"tenant_id": tenantID}
	r.cache.Set("values:"+strings.Join(slices.Sorted(maps.Values(filter)), ","), r.src.Report(tenantID, name), 0) // proved
}

// A precision cuts a text short, and a width only pads it.
func (r *Reports) CutShort(tenantID, name string) {
	r.cache.Set(fmt.Sprintf("cut:%.4s:%s", tenantID, name), r.src.Report(tenantID, name), 0) // want `\(cachekey\)`
}

func (r *Reports) Padded(tenantID, name string) {
	r.cache.Set(fmt.Sprintf("padded:%40s:%.4s", tenantID, name), r.src.Report(tenantID, name), 0) // proved
}

// Many tenants have the same remainder.
func (r *Reports) ShardOnly(tenantID uint64, report func(tenantID uint64) string) {
	r.cache.Set(fmt.Sprintf("shard:%d", tenantID%16), report(tenantID), 0) // want `\(cachekey\)`
}

func (r *Reports) ShardAndTenant(tenantID uint64, report func(tenantID uint64) string) {
	r.cache.Set(fmt.Sprintf("sharded:%d:%d", tenantID%16, tenantID), report(tenantID), 0) // proved
}

// A replacer puts its own values into the template.
func (r *Reports) TenantReplaced(tenantID, name string) {
	key := strings.NewReplacer("{owner}", tenantID, "{name}", name).Replace("filled:{owner}:{name}")
	r.cache.Set(key, r.src.Report(tenantID, name), 0) // proved
}

func (r *Reports) NameReplaced(tenantID, name string) {
	key := strings.NewReplacer("{name}", name).Replace("unfilled:{owner}:{name}")
	r.cache.Set(key, r.src.Report(tenantID, name), 0) // want `\(cachekey\)`
}

func (r *Reports) ByFirstPiece(tenantID, name string) {
	piece, _, _ := strings.Cut(tenantID, "-")
	r.cache.Set("piece:"+piece, r.src.Report(tenantID, name), 0) // want `\(cachekey\)`
}
