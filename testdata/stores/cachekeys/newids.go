package cachekeys

import (
	"crypto/rand"
	"fmt"
	"net/http"
	"sync"
)

type Download struct{ TenantID, State string }

type Downloads struct{ byNewID, byName sync.Map }

// Only those who are given all of a key with a new id in it can read it, so they need not add the tenant.
func (d *Downloads) Prepare(tenantID string) string {
	id := tenantID + ":" + rand.Text()
	d.byNewID.Store("download:"+id, &Download{TenantID: tenantID})
	return id
}

func (d *Downloads) Fetch(w http.ResponseWriter, r *http.Request, tenantID string) {
	download, _ := d.byNewID.Load("download:" + r.PathValue("download_id")) // quiet
	fmt.Fprint(w, download)
}

func (d *Downloads) PrepareNamed(tenantID, name string) string {
	id := tenantID + ":" + name
	d.byName.Store("download:"+id, &Download{TenantID: tenantID})
	return id
}

func (d *Downloads) FetchNamed(w http.ResponseWriter, r *http.Request, tenantID string) {
	download, _ := d.byName.Load("download:" + r.PathValue("download_id")) // want `\(cachekey\)`
	fmt.Fprint(w, download)
}
