// Package search has a leak and its correction for each trap of the search engines.
package search

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"strings"

	"github.com/elastic/go-elasticsearch/v9/esapi"
	"github.com/elastic/go-elasticsearch/v9/typedapi"
	"github.com/elastic/go-elasticsearch/v9/typedapi/core/search"
	"github.com/elastic/go-elasticsearch/v9/typedapi/esdsl"
	"github.com/elastic/go-elasticsearch/v9/typedapi/types"
	"github.com/opensearch-project/opensearch-go/v4/opensearchapi"
)

type object = map[string]any

type Elastic struct {
	api   *esapi.API
	typed *typedapi.MethodAPI
	open  *opensearchapi.Client
}

func encode(v any) io.Reader {
	data, _ := json.Marshal(v)
	return bytes.NewReader(data)
}

func query(q object) io.Reader { return encode(object{"query": q}) }

func (e *Elastic) Bool(tenantID, text string) {
	tenant, words := object{"term": object{"tenant": tenantID}}, object{"match": object{"title": text}}
	s := e.api.Search
	s(s.WithBody(query(object{"bool": object{"filter": []any{tenant}, "must": words}})))
	s(s.WithBody(query(object{"bool": object{"should": []any{tenant}, "must": words}}))) // want "retrieval"
	s(s.WithBody(query(object{"bool": object{"should": []any{tenant}, "must": words, "minimum_should_match": 1}})))
	s(s.WithBody(query(object{"bool": object{"should": []any{tenant, words}}}))) // want "retrieval"
	s(s.WithBody(query(object{"bool": object{"must_not": tenant}})))             // want "retrieval"
	s(s.WithIndex("menus-"+tenantID), s.WithBody(query(words)))
	s(s.WithIndex("menus-"+tenantID+"*"), s.WithBody(query(words))) // want "retrieval"
	s(s.WithBody(query(tenant)), s.WithQuery("title:soup"))         // want "retrieval"
}

func (e *Elastic) Legs(tenantID string) {
	tenant := object{"term": object{"tenant": tenantID}}
	s := e.api.Search
	s(s.WithBody(encode(object{"query": tenant, "knn": object{"field": "v", "filter": tenant}})))
	s(s.WithBody(encode(object{"query": tenant, "knn": object{"field": "v"}}))) // want "retrieval"
	s(s.WithBody(encode(object{"post_filter": tenant})))
	s(s.WithBody(encode(object{"post_filter": tenant, "aggs": object{"titles": object{"terms": object{"field": "title"}}}}))) // want "retrieval"
}

func (e *Elastic) Text(ctx context.Context, tenantID string) {
	quoted := fmt.Sprintf(`{"query": {"term": {"tenant": %q}}}`, tenantID)
	spliced := fmt.Sprintf(`{"query": {"term": {"tenant": "%s"}}}`, tenantID)
	esapi.SearchRequest{Body: strings.NewReader(quoted)}.Do(ctx, nil)
	esapi.SearchRequest{Body: strings.NewReader(spliced)}.Do(ctx, nil)                        // want "untrusted"
	esapi.SearchRequest{Body: strings.NewReader(`{"query": {"match_all": {}}}`)}.Do(ctx, nil) // want "retrieval"
}

func (e *Elastic) Encoder(tenantID, title string) {
	var tagged, untagged bytes.Buffer
	json.NewEncoder(&tagged).Encode(object{"title": title, "tenant": tenantID})
	json.NewEncoder(&untagged).Encode(object{"title": title})
	e.api.Index("menus", &tagged)
	e.api.Index("menus", &untagged) // want "retrieval"
}

func (e *Elastic) Typed(ctx context.Context, tenantID string) {
	tenant := types.Query{Term: map[string]types.TermQuery{"tenant": {Value: tenantID}}}
	filtered := &types.Query{Bool: &types.BoolQuery{Filter: []types.Query{tenant}}}
	e.typed.Search().Index("menus").Request(&search.Request{Query: filtered}).Do(ctx)
	e.typed.Search().Index("menus").Query(filtered).Do(ctx)
	e.typed.Search().Index("menus").Query(filtered).Request(&search.Request{}).Do(ctx)            // want "retrieval"
	e.typed.Search().Index("menus").Query(filtered).Raw(strings.NewReader(`{"size": 3}`)).Do(ctx) // want "retrieval"
}

func (e *Elastic) Builders(ctx context.Context, tenantID, text string) {
	tenant := esdsl.NewTermQuery("tenant", esdsl.NewFieldValue().String(tenantID))
	words := esdsl.NewMatchQuery("title", text)
	e.typed.Search().Query(esdsl.NewBoolQuery().Filter(tenant).Must(words)).Do(ctx)
	e.typed.Search().Query(esdsl.NewBoolQuery().Filter(tenant).Filter(words)).Do(ctx) // want "retrieval"
	e.typed.Search().Query(tenant).Knn(esdsl.NewKnnSearch().Field("v").Filter(tenant)).Do(ctx)
	e.typed.Search().Query(tenant).Knn(esdsl.NewKnnSearch().Field("v")).Do(ctx) // want "retrieval"
}

func (e *Elastic) OpenSearch(ctx context.Context, tenantID string) {
	tenant := object{"term": object{"tenant": tenantID}}
	own, open := object{"knn": object{"v": object{"k": 3, "filter": tenant}}}, object{"knn": object{"v": object{"k": 3}}}
	e.open.Search(ctx, &opensearchapi.SearchReq{Body: query(object{"hybrid": object{"queries": []any{tenant, own}}})})
	e.open.Search(ctx, &opensearchapi.SearchReq{Body: query(object{"hybrid": object{"queries": []any{tenant, open}}})}) // want "retrieval"
	e.open.Search(ctx, nil)                                                                                             // want "retrieval"
}

func (e *Elastic) Lines(tenantID, title string) {
	lines := func(action, document object) io.Reader {
		first, _ := json.Marshal(action)
		second, _ := json.Marshal(document)
		var body bytes.Buffer
		body.Write(first)
		body.WriteString("\n")
		body.Write(second)
		return &body
	}
	e.api.Bulk(lines(object{"index": object{"_index": "menus"}}, object{"tenant": tenantID}))
	e.api.Bulk(lines(object{"index": object{"_index": "menus-" + tenantID}}, object{"title": title}))
	e.api.Bulk(lines(object{"index": object{"_index": "menus"}}, object{"title": title})) // want "retrieval"
}

func (e *Elastic) deleteWhere(field, value string) {
	e.api.DeleteByQuery([]string{"menus"}, query(object{"term": object{field + ".keyword": value}}))
}

func (e *Elastic) FieldFromCaller(menuID, title string) {
	e.deleteWhere("menu_id", menuID)
	e.deleteWhere("title", title) // want "retrieval"
}

// An empty list of terms matches nothing.
func (e *Elastic) Collected(tenantID string, served bool) {
	var tenants []string
	if served {
		tenants = append(tenants, tenantID)
	}
	e.api.Search(e.api.Search.WithBody(query(object{"terms": object{"tenant": tenants}})))
}
