// Package globals caches in package variables, maps and the sync types.
package globals

import (
	"fmt"
	"net/http"
	"sync"
	"sync/atomic"
	"text/template"
	"time"

	"example.com/stores/authn"
	"example.com/stores/backend"
)

var (
	once      sync.Once
	settings  string
	zoneOnce  sync.Once
	zone      *time.Location
	banner    string
	reports   sync.Map
	invoices  sync.Map
	templates sync.Map
	nested    = map[string]map[string]string{}
	totals    = map[int64]string{}
	requests  atomic.Int64
	hits      = map[string]int{}
)

func Settings(src backend.Source, tenantID string) string {
	once.Do(func() { settings, _ = src.Settings(tenantID) }) // want "\\(cachekey\\)"
	return settings
}

func Now(tenantID string) string {
	zoneOnce.Do(func() { zone, _ = time.LoadLocation("UTC") }) // quiet
	return tenantID + time.Now().In(zone).String()
}

func Banner(src backend.Source, tenantID string) string {
	if banner == "" {
		banner = src.Report(tenantID, "banner") // want "\\(cachekey\\)"
	}
	return banner
}

func Report(src backend.Source, tenantID, name string) any {
	v, _ := reports.LoadOrStore(name, src.Report(tenantID, name)) // want "\\(cachekey\\)"
	return v
}

func Invoice(src backend.Source, tenantID string, id int64) any {
	k := fmt.Sprintf("%s/%d", tenantID, id)
	if v, ok := invoices.Load(k); ok { // proved
		return v
	}
	v := src.Invoice(tenantID, id)
	invoices.Store(k, v) // proved
	return v
}

func Template(tenantID, text string) *template.Template {
	if t, ok := templates.Load(text); ok {
		return t.(*template.Template)
	}
	t := template.Must(template.New("").Parse(text))
	templates.Store(text, t)
	return t
}

func Nested(src backend.Source, tenantID, name string) string {
	if nested[tenantID] == nil {
		nested[tenantID] = map[string]string{}
	}
	if _, ok := nested[tenantID][name]; !ok { // proved
		nested[tenantID][name] = src.Report(tenantID, name) // proved
	}
	return nested[tenantID][name]
}

func Total(src backend.Source, tenantID string, id int64) string {
	if v, ok := totals[id]; ok { // want "\\(cachekey\\)"
		return v
	}
	totals[id] = src.Invoice(tenantID, id)
	return totals[id]
}

func Count(tenantID, route string) {
	requests.Add(1)
	hits[route]++
}

func Handler(src backend.Source) http.HandlerFunc {
	pages := map[string]string{}
	return func(w http.ResponseWriter, r *http.Request) {
		page, ok := pages[r.URL.Path] // want "\\(cachekey\\)"
		if !ok {
			page = src.Report(authn.Must(r.Context()), r.URL.Path)
			pages[r.URL.Path] = page
		}
		fmt.Fprint(w, page)
	}
}

func Memoize(src backend.Source) func(tenantID, name string) string {
	memo := map[[2]string]string{}
	return func(tenantID, name string) string {
		k := [2]string{tenantID, name}
		if _, ok := memo[k]; !ok { // quiet
			memo[k] = src.Report(tenantID, name)
		}
		return memo[k]
	}
}
