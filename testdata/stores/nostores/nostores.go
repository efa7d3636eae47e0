// Package nostores has searches and memories that hold no tenant's data.
package nostores

import (
	"index/suffixarray"
	"sort"
	"strings"
)

type WebSearcher interface {
	Search(query string) ([]string, error)
}

type MemoryGauge interface {
	Set(bytes float64)
	Get() float64
}

type Geocoder interface {
	Search(address string) (lat, lon float64)
}

type Country struct{ Code, Name string }

type InMemoryCountryRepository struct{ rows map[string]Country }

func (r *InMemoryCountryRepository) Get(code string) Country { return r.rows[code] }

func (r *InMemoryCountryRepository) Save(c Country) { r.rows[c.Code] = c }

func News(w WebSearcher, tenantID, topic string) ([]string, error) {
	return w.Search(topic) // quiet
}

func Measure(g MemoryGauge, tenantID string) {
	g.Set(g.Get() + 1024) // quiet
}

func Locate(g Geocoder, tenantID, address string) (float64, float64) {
	return g.Search(address) // quiet
}

func Standard(tenantID, text string, limits []int) int {
	at := strings.Index(text, "@")                                              // quiet
	at += len(suffixarray.New([]byte(text)).Lookup([]byte("a"), 1))             // quiet
	return sort.Search(len(limits), func(i int) bool { return limits[i] > at }) // quiet
}

func Ship(r *InMemoryCountryRepository, tenantID, code string) string {
	return r.Get(code).Name
}

func Dedupe(tenantID string, words []string) map[string]string {
	seen := map[string]string{}
	for _, w := range words {
		seen[w] = tenantID + w // quiet
	}
	return seen
}
