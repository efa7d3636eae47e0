// Package widening lets a missing tenant widen a search.
package widening

import (
	"cmp"
	"context"
	"errors"

	"example.com/stores/authn"
	"example.com/stores/vec"
)

func Skipped(vs vec.VectorStore, tenantID string, v []float32) []vec.Passage {
	where := map[string]any{}
	if len(tenantID) > 0 {
		where["tenant_id"] = tenantID
	}
	return vs.SimilaritySearch(v, 5, where) // want "\\(alltenants\\)"
}

func NilPointer(vs vec.VectorStore, orgID *int64, v []float32) []vec.Passage {
	where := map[string]any{}
	if orgID != nil {
		where["org_id"] = *orgID
	}
	return vs.SimilaritySearch(v, 5, where) // want "\\(alltenants\\)"
}

func WhenPresent(ctx context.Context, vs vec.VectorStore, v []float32) []vec.Passage {
	where := map[string]any{}
	if id, ok := authn.Current(ctx); ok {
		where["tenant_id"] = id
	}
	return vs.SimilaritySearch(v, 5, where) // want "\\(alltenants\\)"
}

func Refused(vs vec.VectorStore, tenantID string, v []float32) ([]vec.Passage, error) {
	if tenantID == "" {
		return nil, errors.New("tenant required")
	}
	return vs.SimilaritySearch(v, 5, map[string]any{"tenant_id": tenantID}), nil // proved
}

func Fallback(ctx context.Context, r vec.Retriever, q string) ([]vec.Passage, error) {
	id, ok := authn.Current(ctx)
	if !ok {
		id = "default"
	}
	return r.Retrieve(ctx, id, q) // want "\\(alltenants\\)"
}

func FallbackOr(ctx context.Context, r vec.Retriever, tenantID, q string) ([]vec.Passage, error) {
	return r.Retrieve(ctx, cmp.Or(tenantID, "default"), q) // want "\\(alltenants\\)"
}

func Star(ctx context.Context, r vec.Retriever, q string) ([]vec.Passage, error) {
	return r.Retrieve(ctx, "*", q) // want "\\(alltenants\\)"
}

func Demo(r vec.Retriever) ([]vec.Passage, error) {
	return r.Retrieve(context.Background(), "globex", "opening hours") // strict "\\(retrieval\\)"
}

//tenantvet:allow alltenants operators search every tenant
func console(vs vec.VectorStore, tenantID string, v []float32) []vec.Passage {
	where := map[string]any{}
	if tenantID != "" {
		where["tenant_id"] = tenantID
	}
	return vs.SimilaritySearch(v, 5, where)
}

func Operator(vs vec.VectorStore, v []float32) []vec.Passage {
	return console(vs, "", v)
}

func Customer(vs vec.VectorStore, tenantID string, v []float32) []vec.Passage {
	return console(vs, "", v) // want "\\(alltenants\\)"
}

func IgnoredOK(ctx context.Context, vs vec.VectorStore, v []float32) []vec.Passage {
	id, _ := authn.Current(ctx)
	return console(vs, id, v) // want "\\(alltenants\\)"
}

func CheckedError(ctx context.Context, vs vec.VectorStore, v []float32) []vec.Passage {
	id, err := authn.Require(ctx)
	if err != nil {
		return nil
	}
	return console(vs, id, v) // quiet
}
