package search

import (
	"context"
	"fmt"

	"github.com/blevesearch/bleve/v2"
	"github.com/meilisearch/meilisearch-go"
	"github.com/redis/go-redis/v9"
)

type Engines struct {
	meili meilisearch.ServiceManager
	bleve bleve.Index
	redis *redis.Client
}

func (e *Engines) Meilisearch(ctx context.Context, tenantID, text string) {
	tenant, menus := fmt.Sprintf("tenant = %q", tenantID), e.meili.Index("menus")
	menus.Search(ctx, text, &meilisearch.SearchRequest{Filter: tenant + " AND (a = 1 OR b = 1)"})
	menus.Search(ctx, text, &meilisearch.SearchRequest{Filter: tenant + " AND a = 1 OR b = 1"}) // want "retrieval"
	menus.Search(ctx, text, &meilisearch.SearchRequest{Filter: []string{tenant, "a = 1 OR b = 1"}})
	menus.Search(ctx, text, &meilisearch.SearchRequest{Filter: [][]string{{tenant, "a = 1"}}}) // want "retrieval"
	e.meili.Index("menus-"+tenantID).Search(ctx, text, &meilisearch.SearchRequest{})
	e.meili.MultiSearch(ctx, &meilisearch.MultiSearchRequest{ // want "retrieval"
		Queries: []*meilisearch.SearchRequest{{IndexUID: "menus", Filter: tenant}, {IndexUID: "wines"}},
	})
}

type menu struct {
	TenantID string `json:"tenant"`
	Title    string `json:"title"`
}

type wine struct {
	Title string `json:"title"`
}

func (e *Engines) Documents(ctx context.Context, tenantID, title string) {
	e.meili.Index("menus").AddDocuments(ctx, []menu{{tenantID, title}}, nil)
	e.meili.Index("wines").AddDocuments(ctx, []wine{{title}}, nil) // want "retrieval"
	e.meili.Index("menus").DeleteAllDocuments(ctx, nil)            // want "retrieval"
}

func (e *Engines) Bleve(tenantID, text string) {
	tenant, words := bleve.NewTermQuery(tenantID), bleve.NewMatchQuery(text)
	tenant.SetField("tenant")
	e.bleve.Search(bleve.NewSearchRequest(bleve.NewConjunctionQuery(tenant, words)))
	e.bleve.Search(bleve.NewSearchRequest(bleve.NewDisjunctionQuery(tenant, words))) // want "retrieval"

	required := bleve.NewBooleanQuery()
	required.AddMust(tenant)
	required.AddShould(words)
	e.bleve.Search(bleve.NewSearchRequest(required))

	scored := bleve.NewBooleanQuery()
	scored.AddMust(words)
	scored.AddShould(tenant)
	e.bleve.Search(bleve.NewSearchRequest(scored)) // want "retrieval"
}

func (e *Engines) RediSearch(ctx context.Context, tenantID string) {
	options := &redis.FTSearchOptions{Params: map[string]any{"t": tenantID}}
	e.redis.FTSearchWithArgs(ctx, "menus", "(@tenant:{$t})=>[KNN 3 @v $v]", options)
	e.redis.FTSearchWithArgs(ctx, "menus", "*=>[KNN 3 @v $v]", options)   // want "retrieval"
	e.redis.FTSearchWithArgs(ctx, "menus", "~@tenant:{$t} soup", options) // want "retrieval"
	e.redis.FTSearchWithArgs(ctx, "menus", "-@tenant:{$t} soup", options) // want "retrieval"
	e.redis.FTSearchWithArgs(ctx, "menus", "@tenant:{$t} (soup | stew)", options)
	e.redis.FTSearchWithArgs(ctx, "menus", "@tenant:{$t} soup | stew", options) // want "retrieval"
	e.redis.FTSearch(ctx, "menus", "@tenant:{"+tenantID+"} soup")               // want "untrusted"
	e.redis.NewSearchBuilder(ctx, "menus", "@tenant:{$t}").Param("t", tenantID).Run()
	e.redis.NewSearchBuilder(ctx, "menus", "soup").Param("t", tenantID).Run() // want "retrieval"
}

func (e *Engines) Hybrid(ctx context.Context, tenantID string) {
	legs := func(text, vector string) *redis.FTHybridOptions {
		return &redis.FTHybridOptions{
			SearchExpressions: []redis.FTHybridSearchExpression{{Query: text}},
			VectorExpressions: []redis.FTHybridVectorExpression{{VectorField: "v", Filter: vector}},
			Params:            map[string]any{"t": tenantID},
		}
	}
	e.redis.FTHybridWithArgs(ctx, "menus", legs("@tenant:{$t} soup", "@tenant:{$t}"))
	e.redis.FTHybridWithArgs(ctx, "menus", legs("@tenant:{$t} soup", "")) // want "retrieval"
}

func (e *Engines) Commands(ctx context.Context, tenantID string, vector []byte) {
	e.redis.Do(ctx, "FT.SEARCH", "menus", "@tenant:{$t}=>[KNN 3 @v $v]", "PARAMS", 4, "v", vector, "t", tenantID, "DIALECT", 2)
	e.redis.Do(ctx, "FT.SEARCH", "menus", "*=>[KNN 3 @v $v]", "PARAMS", 4, "v", vector, "t", tenantID, "DIALECT", 2) // want "retrieval"
	e.redis.Do(ctx, "PING")
}
