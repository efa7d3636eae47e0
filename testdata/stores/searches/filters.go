// Package searches restricts the project's own search stores, and passes their results on.
package searches

import (
	"context"
	"database/sql"
	"fmt"
	"net/http"

	"example.com/stores/authn"
	"example.com/stores/vec"
)

type VectorIndex interface {
	Search(q, expr string) []vec.Passage
}

func Bars(ix VectorIndex, tenantID, q string) []vec.Passage {
	return ix.Search(q, fmt.Sprintf("tenant_id == %q || lang == 'en'", tenantID)) // want `only some of its alternatives.*\(retrieval\)`
}

func BarsInParentheses(ix VectorIndex, tenantID, q string) []vec.Passage {
	return ix.Search(q, fmt.Sprintf("tenant_id == %q && (lang == 'de' || lang == 'en')", tenantID)) // proved
}

func Or(ix VectorIndex, tenantID, q string) []vec.Passage {
	return ix.Search(q, fmt.Sprintf("lang = 'en' OR tenant_id = %q", tenantID)) // want `only some of its alternatives.*\(retrieval\)`
}

func OrInParentheses(ix VectorIndex, tenantID, q string) []vec.Passage {
	return ix.Search(q, fmt.Sprintf("(lang = 'de' OR lang = 'en') AND tenant_id = %q", tenantID)) // proved
}

func InOwn(vs vec.VectorStore, tenantID string, v []float32) []vec.Passage {
	in := map[string]any{"$in": []string{tenantID}}
	return vs.SimilaritySearch(v, 5, map[string]any{"tenant_id": in}) // proved
}

func InOwnOrClients(vs vec.VectorStore, r *http.Request, tenantID string, v []float32) []vec.Passage {
	in := map[string]any{"$in": []string{tenantID, r.FormValue("also")}}
	return vs.SimilaritySearch(v, 5, map[string]any{"tenant_id": in}) // unknown `unknown origin`
}

type KeywordIndex interface {
	Search(ctx context.Context, q string, filter map[string]string) []vec.Passage
}

// A store that takes a filter is not taken to read the context too.
func OnlyInContext(ctx context.Context, ix KeywordIndex, tenantID, q string) []vec.Passage {
	return ix.Search(authn.Attach(ctx, tenantID), q, map[string]string{"lang": "en"}) // want `\(retrieval\)`
}

func AlsoInFilter(ctx context.Context, ix KeywordIndex, tenantID, q string) []vec.Passage {
	return ix.Search(authn.Attach(ctx, tenantID), q, map[string]string{"tenant_id": tenantID}) // proved
}

func OfCheckedParent(db *sql.DB, ix vec.SearchIndex, r *http.Request, tenantID string) []vec.Passage {
	id := r.FormValue("shelf_id")
	if db.QueryRow("SELECT id FROM shelves WHERE id = $1 AND tenant_id = $2", id, tenantID).Scan(new(string)) != nil {
		return nil
	}
	return ix.Search("shelf_"+id, r.FormValue("q")) // proved
}

func OfAnyParent(ix vec.SearchIndex, r *http.Request, tenantID string) []vec.Passage {
	return ix.Search("shelf_"+r.FormValue("shelf_id"), r.FormValue("q")) // want `\(ownership\)`
}
