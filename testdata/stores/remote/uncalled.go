package remote

import (
	"net/http"
	"net/url"
	"strings"
)

// Nothing calls these methods, so their requests are judged.
type HistoryClient struct{ base string }

func (c *HistoryClient) Search(tenantID, question string) (*http.Response, error) {
	return http.Get(c.base + "/turns?" + url.Values{"q": {question}}.Encode()) // want "\\(memory\\)"
}

func (c *HistoryClient) SearchOwn(tenantID, question string) (*http.Response, error) {
	return http.Get(c.base + "/turns?" + url.Values{"q": {question}, "tenant_id": {tenantID}}.Encode()) // proved
}

// Only its path says that this is a search.
func Suggest(base, tenantID, prefix string) (*http.Response, error) {
	return http.Post(base+"/articles/_search", "application/json", strings.NewReader(`{"query":{"match_all":{}}}`)) // want "\\(retrieval\\)"
}
