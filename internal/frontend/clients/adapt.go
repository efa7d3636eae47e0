package clients

import (
	"slices"

	"github.com/tenantvet/tenantvet/internal/frontend/clients/filtertext"
	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/project/catalog"
)

// adapt completes a site with the adapter that the entry's format names.
func (r *reader) adapt(site ir.Site) []ir.Site {
	filter := r.entry.Filter.Trace(r.call, r.entry.Repeat)
	switch r.entry.Format {
	case catalog.Pairs:
		site = r.pairs(site)
	case catalog.RedisCommand:
		return r.redisCommand(append(r.values(r.entry.Key), filter.Items()...))
	case catalog.Drop:
		site.Filter = ir.Opaque(ir.Unknown("owner of the index"))
	case catalog.RedisScript:
		site = r.redisScript(site)
	case catalog.DynamoDB:
		return r.dynamoDB(filter)
	case catalog.WeaviateBatch:
		return r.weaviateBatch(site, filter)
	case catalog.ADKState:
		return adkState(site)
	case catalog.ChromemDelete:
		site.Filter = r.chromemDelete(filter, site.Filter)
	case catalog.QdrantUpsert:
		site.Filter = and(site.Filter, r.fields(filter))
		return r.withOverwrite(site, r.qdrant(catalog.Slot("0.UpdateFilter").Of(r.call)))
	case catalog.QdrantBatch:
		site.Filter = and(site.Filter, r.every(filter, r.qdrantOperation))
	case catalog.WeaviateClasses:
		return r.weaviateClasses(site, filter)
	case catalog.ElasticsearchLines:
		site = r.elasticLines(site, filter)
	case catalog.OpenAIResponse:
		return append([]ir.Site{site}, r.openAIHosted(filter)...)
	case catalog.GeminiTools:
		return append([]ir.Site{site}, r.geminiTools(filter)...)
	case catalog.GeminiCache:
		site.Action, site.Flags = ir.Insert, ir.Explicit
	case catalog.Genkit:
		site = r.genkit(site, filter)
	case catalog.LangChainRetriever:
		return r.langChainRetriever()
	case catalog.LangChainChroma, catalog.LangChainWeaviate:
		site = r.langChainTagged(site, filter)
	case catalog.Conversation:
		return r.conversation(site, filter)
	default:
		if r.entry.Filter != "" {
			site.Filter = and(site.Filter, r.filter(filter))
		}
		if r.entry.Format == catalog.Elasticsearch {
			site.Partition = ir.List(slices.DeleteFunc(site.Partition.Items(), widened)...)
		}
		if r.entry.Format == catalog.Scalar {
			site.Needs |= r.vocab.Tenant(fieldOf(r.entry.Filter))
		}
		return r.withOverwrite(site, ir.Anything)
	}
	return []ir.Site{site}
}

// filter reads a value in the entry's format.
func (r *reader) filter(t *ir.Term) *ir.Term {
	switch r.entry.Format {
	case catalog.Scalar:
		return catalog.MapValues(t, func(value *ir.Term) *ir.Term { return r.equals(ir.Const(fieldOf(r.entry.Filter)), value) })
	case catalog.Expression:
		return r.expression(t)
	case catalog.AIP:
		return r.text(t, filtertext.Grammar{TightOr: true})
	case catalog.RediSearch:
		return r.rediSearch(t)
	case catalog.RedisHybrid:
		return r.cases(t, r.redisHybrid)
	case catalog.AllOf:
		return r.all(t, r.fields)
	case catalog.Text:
		return r.cases(t, unread)
	case catalog.Detect:
		return r.detect(t)
	case catalog.Qdrant:
		return r.qdrant(t)
	case catalog.QdrantQuery:
		return r.qdrantQuery(t, ir.Zero)
	case catalog.Weaviate:
		return r.weaviate(t)
	case catalog.Milvus:
		return r.milvus(t)
	case catalog.Meilisearch:
		return r.meilisearch(t)
	case catalog.Elasticsearch:
		return r.elasticBody(t)
	case catalog.ElasticsearchFilters:
		return r.all(t, r.elasticQuery)
	case catalog.Olivere:
		return r.elasticBody(r.assemble(t, r.olivereStep))
	case catalog.Bleve:
		return r.bleveRequest(t)
	case catalog.OpenAI:
		return r.openAIFilter(t)
	case catalog.LangChainAzure:
		return r.langChainAzure(t)
	}
	return r.fields(t)
}

// detect reads the filter of a framework, whose kind depends on the back end.
func (r *reader) detect(t *ir.Term) *ir.Term {
	return r.cases(t, func(t *ir.Term) *ir.Term {
		switch {
		case isText(t):
			if pred := r.expression(t); filtertext.Compares(pred) {
				return pred
			}
			if pred := r.rediSearch(t); filtertext.Compares(pred) {
				return pred
			}
			return unread(t)
		case catalog.Named(t, "With*"):
			return r.weaviate(t)
		case sets(t, "must", "should", "mustnot"):
			return r.qdrant(t)
		case sets(t, "bool", "term", "terms"):
			return r.elasticQuery(t)
		}
		return r.fields(t)
	})
}

// unread is the predicate of text that is not parsed: it can restrict only if
// something that may be a tenant is written into it.
func unread(t *ir.Term) *ir.Term {
	if _, constant := t.Literal(); constant {
		return ir.Anything
	}
	return ir.Opaque(t)
}

func (r *reader) expression(t *ir.Term) *ir.Term { return r.text(t, filtertext.Grammar{}) }

// text reads a filter string.
func (r *reader) text(t *ir.Term, grammar filtertext.Grammar) *ir.Term {
	grammar.Field = r.vocab.Field
	return r.cases(t, grammar.Read)
}
