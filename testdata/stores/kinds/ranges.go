package kinds

import (
	"encoding/json"
	"net/http"
	"strings"
)

type tenantKey struct{}

var quoteCache = map[string]string{}

func put(tenantID, name, quote string) {
	quoteCache[tenantID+":"+name] = quote // proved
}

// The keys of a range are those that were written, so they do not differ from them.
func under(prefix string) (quotes []string) {
	for name := range quoteCache {
		if strings.HasPrefix(name, prefix) {
			quotes = append(quotes, quoteCache[name]) // unknown `unique across tenants`
		}
	}
	return quotes
}

func ServeQuotes(w http.ResponseWriter, r *http.Request) {
	tenantID := r.Context().Value(tenantKey{}).(string)
	put(tenantID, r.FormValue("name"), r.FormValue("quote"))
	json.NewEncoder(w).Encode(under(tenantID + ":"))
}

func get(name string) string { return quoteCache[name] }

func ServeQuote(w http.ResponseWriter, r *http.Request) {
	if r.Context().Value(tenantKey{}).(string) != "" {
		json.NewEncoder(w).Encode(get(r.FormValue("name"))) // want `but with it where it is written`
	}
}
