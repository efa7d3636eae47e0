package cachekeys

import (
	"fmt"
	"path"
	"strings"
)

// Each of these keys is made with the tenant, and ends up without it.
func (r *Reports) Trimmed(tenantID, name string) {
	r.cache.Set("trimmed:"+strings.TrimPrefix(name, tenantID), r.src.Report(tenantID, name), 0) // want `\(cachekey\)`
}

func (r *Reports) LastElement(tenantID, name string) {
	r.cache.Set("last:"+path.Base(path.Join(tenantID, name)), r.src.Report(tenantID, name), 0) // want `\(cachekey\)`
}

func (r *Reports) TypeOnly(tenantID, name string) {
	r.cache.Set(fmt.Sprintf("type:%T:%s", tenantID, name), r.src.Report(tenantID, name), 0) // want `\(cachekey\)`
}

func (r *Reports) Halves(tenantID, name string) {
	before, after, _ := strings.Cut(tenantID+":half"+name, ":")
	r.cache.Set("before:"+before, r.src.Report(tenantID, name), 0) // proved
	r.cache.Set(after, r.src.Report(tenantID, name), 0)            // want `\(cachekey\)`
}

func (r *Reports) Templates(tenantID, name string) {
	fill := strings.NewReplacer("{tenant}", tenantID, "{name}", name)
	r.cache.Set(fill.Replace("whole:{tenant}:{name}"), r.src.Report(tenantID, name), 0) // proved
	r.cache.Set(fill.Replace("bare:{name}"), r.src.Report(tenantID, name), 0)           // want `\(cachekey\)`
}

func (r *Reports) FirstParts(tenantID, name string) {
	parts := []string{"first", name, tenantID, "v1"}
	r.cache.Set(strings.Join(parts[:3], ":"), r.src.Report(tenantID, name), 0) // proved
	r.cache.Set(strings.Join(parts[:2], ":"), r.src.Report(tenantID, name), 0) // want `\(cachekey\)`
}
