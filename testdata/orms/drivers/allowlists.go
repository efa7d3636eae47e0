package drivers

import (
	"errors"
	"net/http"
	"regexp"
	"slices"
	"strconv"
)

func (f *Finder) BySwitchedColumn(r *http.Request, tenantID string) {
	column := r.FormValue("column")
	switch column {
	case "email", "name":
	default:
		return
	}
	f.db.Query("SELECT id FROM guests WHERE tenant_id = $1 AND "+column+" = $2", tenantID, r.FormValue("value")) // proved
}

var searchable = map[string]bool{"email": true, "name": true}

func (f *Finder) ByListedColumn(r *http.Request, tenantID string) {
	column := r.FormValue("column")
	if !searchable[column] {
		return
	}
	f.db.Query("SELECT id FROM guests WHERE tenant_id = $1 AND "+column+" = $2", tenantID, r.FormValue("value")) // proved
}

func (f *Finder) ByContainedColumn(r *http.Request, tenantID string) {
	column := r.FormValue("column")
	if !slices.Contains([]string{"email", "name"}, column) {
		return
	}
	f.db.Query("SELECT id FROM guests WHERE tenant_id = $1 AND "+column+" = $2", tenantID, r.FormValue("value")) // proved
}

var plainKey = regexp.MustCompile(`^\w+$`)

func checkKey(key string) error {
	if !plainKey.MatchString(key) {
		return errors.New("bad key")
	}
	return nil
}

func (f *Finder) ByMatchedKey(r *http.Request, tenantID string) {
	key := r.FormValue("key")
	if checkKey(key) != nil {
		return
	}
	f.db.Query("SELECT id FROM guests WHERE tenant_id = $1 AND name::jsonb->>'"+key+"' = $2", tenantID, r.FormValue("value")) // proved
}

func (f *Finder) byKey(tenantID, key, value string) {
	f.db.Query("SELECT id FROM guests WHERE tenant_id = $1 AND name::jsonb->>'"+key+"' = $2", tenantID, value) // proved
}

func (f *Finder) ByKeyListedInCaller(r *http.Request, tenantID string) {
	if key := r.FormValue("key"); searchable[key] {
		f.byKey(tenantID, key, r.FormValue("value"))
	}
}

func (f *Finder) ByListedValue(r *http.Request, tenantID string) {
	if name := r.FormValue("name"); searchable[name] {
		f.db.Query("SELECT id FROM guests WHERE tenant_id = $1 AND name = '"+name+"'", tenantID) // proved
	}
}

func (f *Finder) byPath(tenantID, path, value string) {
	f.db.Query("SELECT id FROM guests WHERE tenant_id = $1 AND "+path+" = $2", tenantID, value) // proved
}

func (f *Finder) ByEscapedKey(r *http.Request, tenantID string) {
	f.byPath(tenantID, "name::jsonb->>"+strconv.Quote(r.FormValue("key")), r.FormValue("value"))
}

func (f *Finder) ByAnyColumnButOne(r *http.Request, tenantID string) {
	if column := r.FormValue("column"); column != "" && column != "email" {
		f.db.Query("SELECT id FROM guests WHERE tenant_id = $1 AND "+column+" = $2", tenantID, r.FormValue("value")) // want `spliced`
	}
}
