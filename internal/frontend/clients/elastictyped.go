package clients

import (
	"strings"

	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/project/catalog"
)

// elasticStep applies a call of the typed API to a request. Each sets the field
// of its name, but Request replaces the whole body.
func elasticStep(request, call *ir.Term) *ir.Term {
	switch name := catalog.Name(call); name {
	case "Request":
		body := arg(call, 0)
		for _, kept := range []string{"Q", "Raw"} {
			if sets(request, strings.ToLower(kept)) {
				body = ir.With(body, kept, get(request, kept))
			}
		}
		return body
	case "Q", "Raw", "Query", "Knn", "PostFilter", "Retriever", "Aggregations", "Suggest":
		return ir.With(request, name, arg(call, 0))
	case "AddAggregation":
		return withAggregation(request, call)
	}
	return request
}

// withAggregation applies a call that adds an aggregation under a name.
func withAggregation(request, call *ir.Term) *ir.Term {
	return ir.With(request, "Aggregations", ir.With(get(request, "Aggregations"), "#"+constant(call.Argument(0)), call.Argument(1)))
}

// elasticDSL turns a builder of the esdsl package into the query that it stands for.
func (r *reader) elasticDSL(t *ir.Term) *ir.Term { return r.assemble(t, r.elasticDSLStep) }

func (r *reader) elasticDSLStep(query, call *ir.Term) *ir.Term {
	name := catalog.Name(call)
	if strings.HasSuffix(name, "Caster") {
		return query
	}
	if kind, ok := strings.CutPrefix(name, "New"); ok {
		switch kind = dslKind(kind); kind {
		case "":
			return ir.Zero
		case "term", "match", "matchphrase":
			return ir.With(ir.Zero, kind, ir.Pair(arg(call, 0), arg(call, 1)))
		case "constantscore":
			return ir.With(ir.Zero, kind, ir.With(ir.Zero, "Filter", arg(call, 0)))
		}
		return ir.With(ir.Zero, kind, ir.EmptyMap)
	}
	owner := catalog.Owner(call)
	kind := dslKind(owner[strings.LastIndexAny(owner, "#_")+1:])
	if kind == "" {
		return r.elasticContainerStep(query, name, call)
	}
	body := ir.Field(query, kind)
	switch {
	case name == "AddTermsQuery":
		body = ir.Overlay(ir.Replaces, body, ir.Pair(arg(call, 0), arg(call, 1)))
	case kind != "term" && kind != "match" && kind != "matchphrase":
		body = ir.With(body, name, arg(call, 0))
	}
	return ir.With(query, kind, body)
}

// elasticContainerStep applies a method of the builder that holds a query of any kind.
func (r *reader) elasticContainerStep(query *ir.Term, name string, call *ir.Term) *ir.Term {
	kind := strings.ToLower(name)
	if kind == "term" || kind == "match" {
		return ir.With(query, kind, ir.Pair(arg(call, 0), scalar(scalar(r.elasticDSL(arg(call, 1))))))
	}
	inner := r.elasticDSL(arg(call, 0))
	if sets(inner, kind) {
		inner = get(inner, name)
	}
	return ir.With(query, kind, inner)
}

// dslKind returns the kind of query that a type or constructor is named after.
func dslKind(name string) string {
	return strings.TrimSuffix(strings.TrimSuffix(strings.ToLower(name), "query"), "search")
}
