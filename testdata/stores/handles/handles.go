// Package handles binds stores to one tenant, and uses generics and iterators.
package handles

import (
	"iter"

	"example.com/stores/vec"
)

type Index[T any] interface {
	Search(text string) iter.Seq[T]
}

type Indexes interface {
	For(tenantID string) Index[vec.Passage]
}

func Bound(all Indexes, tenantID, q string) (out []string) {
	for p := range all.For(tenantID).Search(q) { // proved
		out = append(out, p.Text)
	}
	return out
}

func Unbound(shared Index[vec.Passage], tenantID, q string) (out []string) {
	for p := range shared.Search(q) { // want "\\(retrieval\\)"
		out = append(out, p.Text)
	}
	return out
}

func EachQuestion(ix vec.SearchIndex, tenantID string, questions iter.Seq[string]) (out []vec.Passage) {
	for q := range questions {
		out = append(out, ix.Search(tenantID, q)...) // proved
		out = append(out, ix.Search("faq", q)...)    // want "\\(retrieval\\)"
	}
	return out
}

type Retriever interface {
	Retrieve(v []float32) []vec.Passage
}

type boundRetriever struct {
	next     vec.VectorStore
	tenantID string
}

func (b boundRetriever) Retrieve(v []float32) []vec.Passage {
	return b.next.SimilaritySearch(v, 4, map[string]any{"tenant_id": b.tenantID}) // proved
}

func Decorated(vs vec.VectorStore, tenantID string, v []float32) []vec.Passage {
	var r Retriever = boundRetriever{next: vs, tenantID: tenantID}
	return r.Retrieve(v) // quiet
}

type Registry struct{ byOrg map[string]Index[string] }

func (r *Registry) Ask(orgID, q string) iter.Seq[string] {
	return r.byOrg[orgID].Search(q) // proved
}
