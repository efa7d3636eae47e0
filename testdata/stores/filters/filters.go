// Package filters scopes a vector store through metadata maps.
package filters

import (
	"context"
	"log"
	"maps"

	"example.com/stores/authn"
	"example.com/stores/vec"
)

type Library struct{ store vec.VectorStore }

func (l *Library) Related(tenantID string, v []float32) []vec.Passage {
	return l.store.SimilaritySearch(v, 5, map[string]any{"tenant_id": tenantID}) // proved
}

func (l *Library) InLanguage(tenantID, lang string, v []float32) []vec.Passage {
	where := make(map[string]any)
	if lang != "" {
		where["lang"] = lang
	}
	where["tenant_id"] = tenantID
	return l.store.SimilaritySearch(v, 5, where) // proved
}

func (l *Library) Logged(tenantID string, v []float32) []vec.Passage {
	log.Printf("searching for %s", tenantID)
	return l.store.SimilaritySearch(v, 5, nil) // want "\\(retrieval\\)"
}

func (l *Library) PrivateOnly(tenantID string, private bool, v []float32) []vec.Passage {
	where := map[string]any{"status": "published"}
	if private {
		where["tenant_id"] = tenantID
	}
	return l.store.SimilaritySearch(v, 5, where) // want "\\(retrieval\\)"
}

func (l *Library) Replaced(tenantID, tag string, v []float32) []vec.Passage {
	where := map[string]any{"tenant_id": tenantID}
	if tag != "" {
		where = map[string]any{"tag": tag}
	}
	return l.store.SimilaritySearch(v, 5, where) // want "\\(retrieval\\)"
}

func (l *Library) Retry(tenantID string, v []float32) []vec.Passage {
	where := map[string]any{"tenant_id": tenantID}
	if hits := l.store.SimilaritySearch(v, 5, where); len(hits) > 0 { // proved
		return hits
	}
	delete(where, "tenant_id")
	return l.store.SimilaritySearch(v, 5, where) // want "\\(retrieval\\)"
}

func (l *Library) Either(tenantID, tag string, v []float32) []vec.Passage {
	where := map[string]any{"$or": []map[string]any{{"tenant_id": tenantID}, {"tag": tag}}}
	return l.store.SimilaritySearch(v, 5, where) // want "\\(retrieval\\)"
}

func (l *Library) Both(tenantID, tag string, v []float32) []vec.Passage {
	where := map[string]any{"$and": []map[string]any{{"tenant_id": tenantID}, {"tag": tag}}}
	return l.store.SimilaritySearch(v, 5, where) // proved
}

func confine(ctx context.Context, where map[string]any) { where["tenant_id"] = authn.Must(ctx) }

func (l *Library) Confined(ctx context.Context, v []float32) []vec.Passage {
	where := map[string]any{"kind": "ticket"}
	confine(ctx, where)
	return l.store.SimilaritySearch(v, 5, where) // proved
}

func (l *Library) Ingest(tenantID, source string, texts []string) error {
	return l.store.AddTexts(texts, map[string]any{"source": source, "tenant_id": tenantID}) // proved
}

func (l *Library) IngestUntagged(tenantID, source string, texts []string) error {
	return l.store.AddTexts(texts, map[string]any{"source": source}) // want "\\(retrieval\\)"
}

func (l *Library) IngestOverwritable(tenantID string, texts []string, extra map[string]any) error {
	meta := map[string]any{"tenant_id": tenantID}
	for k, v := range extra {
		meta[k] = v
	}
	return l.store.AddTexts(texts, meta) // want "\\(retrieval\\)"
}

func (l *Library) IngestTenantLast(tenantID string, texts []string, extra map[string]any) error {
	meta := map[string]any{}
	maps.Copy(meta, extra)
	meta["tenant_id"] = tenantID
	return l.store.AddTexts(texts, meta) // proved
}

func (l *Library) Purge(tenantID, filename string) error {
	return l.store.DeleteByFilter(map[string]any{"filename": filename}) // want "\\(retrieval\\)"
}

func (l *Library) PurgeOwn(tenantID, filename string) error {
	return l.store.DeleteByFilter(map[string]any{"filename": filename, "tenant_id": tenantID}) // proved
}

func (l *Library) Deferred(tenantID string) {
	defer l.store.DeleteByFilter(map[string]any{"kind": "scratch"}) // want "\\(retrieval\\)"
	log.Println("cleaning up for", tenantID)
}

func Hybrid(vs vec.VectorStore, ix vec.SearchIndex, orgID, q string, v []float32) []vec.Passage {
	dense := vs.SimilaritySearch(v, 20, map[string]any{"org_id": orgID}) // proved
	sparse := ix.Search("chunks", q)                                     // want "\\(retrieval\\)"
	return append(dense, sparse...)
}
