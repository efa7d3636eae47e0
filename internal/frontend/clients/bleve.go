package clients

import (
	"strings"

	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/project/catalog"
)

// bleveRequest reads a search. Nearest neighbours are added to the query's hits.
func (r *reader) bleveRequest(t *ir.Term) *ir.Term {
	return r.cases(r.assemble(t, bleveStep), func(request *ir.Term) *ir.Term {
		query := r.bleveQuery(get(request, "Query"))
		if !sets(request, "knn") {
			return query
		}
		return ir.Or(query, r.every(get(request, "KNN"), func(knn *ir.Term) *ir.Term {
			return r.bleveQuery(get(knn, "FilterQuery"))
		}))
	})
}

func (r *reader) bleveQuery(t *ir.Term) *ir.Term {
	return r.object(r.assemble(t, bleveStep), func(query *ir.Term, m member) *ir.Term {
		field := get(query, "FieldVal")
		switch m.key() {
		case "must", "filter", "conjuncts":
			return r.all(m.value, r.bleveQuery)
		case "disjuncts":
			return r.every(m.value, r.bleveQuery)
		case "should":
			should := r.anyOf(m.value, r.bleveQuery, ir.Anything)
			if sets(query, "must", "filter") && !sets(query, "minshould") {
				return ir.Anything
			}
			return should
		case "none":
			return ir.Nothing
		case "ids":
			return id(m.value)
		case "term":
			if !field.IsZero() {
				return r.equals(field, m.value)
			}
		case "match":
			// Whether an analysed match is exact depends on the field's mapping.
			if r.vocab.Field(constant(field)) != ir.Schemaless {
				return ir.Opaque(ir.Unknown("mapping"))
			}
		case "query":
			if m.value.Has(ir.HasTenant | ir.HasContext) {
				return ir.Opaque(ir.Unknown("query string"))
			}
		}
		return ir.Anything
	})
}

// bleveStep applies a constructor or setter to the fields of a request or query.
func bleveStep(t, call *ir.Term) *ir.Term {
	first := arg(call, 0)
	add := func(field string, items *ir.Term) *ir.Term {
		return ir.With(t, field, ir.Append(listed(ir.Field(t, field)), items))
	}
	switch catalog.Name(call) {
	case "NewSearchRequest", "NewSearchRequestOptions", "NewQueryStringQuery":
		return ir.With(t, "Query", first)
	case "AddKNN", "AddKNNWithFilter":
		return add("KNN", ir.List(ir.With(ir.Zero, "FilterQuery", arg(call, 4))))
	case "NewTermQuery":
		return ir.With(t, "Term", first)
	case "NewMatchQuery", "NewMatchPhraseQuery":
		return ir.With(t, "Match", first)
	case "NewDocIDQuery":
		return ir.With(t, "IDs", first)
	case "NewMatchNoneQuery":
		return ir.With(t, "None", ir.True)
	case "SetField":
		return ir.With(t, "FieldVal", first)
	case "NewConjunctionQuery":
		return ir.With(t, "Conjuncts", first)
	case "NewDisjunctionQuery":
		return ir.With(t, "Disjuncts", first)
	case "AddQuery":
		if strings.HasSuffix(catalog.Owner(call), "DisjunctionQuery") {
			return add("Disjuncts", first)
		}
		return add("Conjuncts", first)
	case "NewBooleanQuery":
		return ir.With(ir.With(t, "Must", first), "Should", arg(call, 1))
	case "AddMust":
		return add("Must", first)
	case "AddShould":
		return add("Should", first)
	case "AddFilter":
		return ir.With(t, "Filter", ir.List(first))
	case "SetMinShould":
		return ir.With(t, "MinShould", first)
	}
	return t
}
