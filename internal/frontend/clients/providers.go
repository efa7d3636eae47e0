package clients

import (
	"github.com/tenantvet/tenantvet/internal/frontend/clients/filtertext"
	"github.com/tenantvet/tenantvet/internal/ir"
)

// openAIFilter reads a comparison or compound filter, or a union that holds one.
func (r *reader) openAIFilter(t *ir.Term) *ir.Term {
	return r.object(t, func(filter *ir.Term, m member) *ir.Term {
		switch m.key() {
		case "ofcomparisonfilter", "ofcompoundfilter", "ofcomparison", "offilter":
			return r.openAIFilter(m.value)
		case "type":
			return r.cases(m.value, func(operator *ir.Term) *ir.Term { return r.openAIOperator(operator, filter) })
		}
		return ir.Anything
	})
}

func (r *reader) openAIOperator(operator, filter *ir.Term) *ir.Term {
	switch name, known := operator.Literal(); {
	case !known:
		return ir.Opaque(operator)
	case name == "eq", name == "in":
		return r.equals(get(filter, "Key"), get(filter, "Value"))
	case name == "and":
		return r.all(get(filter, "Filters"), r.openAIFilter)
	case name == "or":
		return r.anyOf(get(filter, "Filters"), r.openAIFilter, ir.Anything)
	}
	return ir.Anything
}

// openAIHosted returns the file searches that a request lets the model make,
// and the stored conversation that it continues.
func (r *reader) openAIHosted(request *ir.Term) []ir.Site {
	var sites []ir.Site
	r.eachKnown(get(request, "Tools"), func(tool *ir.Term) {
		switch {
		case tool.Bare().Kind == ir.KindCall:
			tool = ir.With(ir.Zero, "VectorStoreIDs", arg(tool, 0))
		case sets(tool, "offilesearch"):
			tool = get(tool, "OfFileSearch")
		case sets(tool, "parameters"):
			tool = get(tool, "Parameters")
		}
		if sets(tool, "vectorstoreids") {
			sites = append(sites, hostedSearch(ir.Elem(get(tool, "VectorStoreIDs")), r.openAIFilter(get(tool, "Filters"))))
		}
	})
	known, _ := members(request)
	for _, m := range known {
		if state := present(scalar(m.value)); !state.IsZero() && (m.key() == "previousresponseid" || m.key() == "conversation") {
			sites = append(sites, ir.Site{Store: ir.Memory, Action: ir.Read, Name: "conversation", Filter: session(state)})
		}
	}
	return sites
}

// geminiTools returns the searches that a list of tools lets the model make.
func (r *reader) geminiTools(tools *ir.Term) []ir.Site {
	var sites []ir.Site
	grammar := filtertext.Grammar{TightOr: true}
	r.eachKnown(tools, func(tool *ir.Term) {
		if search := get(tool, "FileSearch"); sets(tool, "filesearch") {
			stores := ir.Elem(get(search, "FileSearchStoreNames"))
			sites = append(sites, hostedSearch(stores, r.text(get(search, "MetadataFilter"), grammar)))
		}
		if retrieval := get(tool, "Retrieval"); sets(retrieval, "vertexragstore") {
			store := get(retrieval, "VertexRAGStore")
			corpora := ir.Elem(ir.Append(get(store, "RAGResources"), get(store, "RAGCorpora")))
			filter := get(get(get(store, "RAGRetrievalConfig"), "Filter"), "MetadataFilter")
			sites = append(sites, hostedSearch(corpora, r.text(filter, grammar)))
		}
	})
	return sites
}

// eachKnown visits the elements of a list that are in sight on some path.
func (r *reader) eachKnown(list *ir.Term, visit func(*ir.Term)) {
	seen := map[uint64]bool{}
	r.every(list, func(item *ir.Term) *ir.Term {
		return r.cases(item, func(item *ir.Term) *ir.Term {
			if !seen[item.Hash()] {
				seen[item.Hash()] = true
				visit(item)
			}
			return ir.Anything
		})
	})
}

func hostedSearch(store, filter *ir.Term) ir.Site {
	return ir.Site{Store: ir.Index, Action: ir.Search, Name: "file search", Partition: ir.List(store), Filter: filter}
}
