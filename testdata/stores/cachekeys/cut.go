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
