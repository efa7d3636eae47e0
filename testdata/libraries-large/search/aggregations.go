package search

import (
	"context"

	"github.com/olivere/elastic/v7"
)

func (e *Elastic) GlobalAggregation(ctx context.Context, old *elastic.Client, tenantID, text string) {
	body := object{"query": own(tenantID), "aggs": object{"all": object{"global": object{}}}}
	e.api.Search(e.api.Search.WithBody(encode(body))) // want `retrieval`
}

func (e *Elastic) TermsWithoutMatches(ctx context.Context, old *elastic.Client, tenantID, text string) {
	body := object{"query": own(tenantID), "aggs": object{"all": object{"terms": object{"field": "name", "min_doc_count": 0}}}}
	e.api.Search(e.api.Search.WithBody(encode(body))) // want `retrieval`
}

func (e *Elastic) Terms(ctx context.Context, old *elastic.Client, tenantID, text string) {
	body := object{"query": own(tenantID), "aggs": object{"all": object{"terms": object{"field": "name"}}}}
	e.api.Search(e.api.Search.WithBody(encode(body))) // proved
}

func (e *Elastic) Suggest(ctx context.Context, old *elastic.Client, tenantID, text string) {
	e.api.Search(e.api.Search.WithBody(encode(object{"query": own(tenantID), "suggest": object{"text": text}}))) // want `retrieval`
}

func (e *Elastic) DropIndex(ctx context.Context, old *elastic.Client, tenantID, text string) {
	e.api.Indices.Delete([]string{"recipes"}) // strict `.`
}

func (e *Elastic) DropOwnIndex(ctx context.Context, old *elastic.Client, tenantID, text string) {
	e.api.Indices.Delete([]string{"recipes_" + tenantID}) // proved
}

func (e *Elastic) OlivereShould(ctx context.Context, old *elastic.Client, tenantID, text string) {
	old.Search("recipes").Query(elastic.NewBoolQuery().Must(elastic.NewMatchQuery("name", text)).Should(elastic.NewTermQuery("tenant", tenantID))).Do(ctx) // want `retrieval`
}

func (e *Elastic) OlivereFilter(ctx context.Context, old *elastic.Client, tenantID, text string) {
	q := elastic.NewBoolQuery().Filter(elastic.NewTermQuery("tenant", tenantID))
	q.Filter(elastic.NewTermQuery("name", text))
	old.Search().Index("recipes").Query(q).Size(5).Do(ctx) // proved
}

func own(tenantID string) object { return object{"term": object{"tenant": tenantID}} }
