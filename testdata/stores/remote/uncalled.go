package remote

import (
	"bytes"
	"encoding/json"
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

type Gateway struct{ base string }

func (g *Gateway) post(query map[string]any) (*http.Response, error) {
	body, _ := json.Marshal(query)
	return http.Post(g.base+"/articles/_search", "application/json", bytes.NewReader(body))
}

func (g *Gateway) Titled(tenantID, title string) (*http.Response, error) {
	return g.post(map[string]any{"title": title}) // want "\\(retrieval\\)"
}

func (g *Gateway) OwnTitled(tenantID, title string) (*http.Response, error) {
	return g.post(map[string]any{"title": title, "tenant_id": tenantID}) // proved
}
