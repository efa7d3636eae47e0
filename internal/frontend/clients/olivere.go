package clients

import (
	"slices"
	"strings"

	"github.com/tenantvet/tenantvet/internal/frontend/clients/builder"
	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/project/catalog"
)

// olivereStep applies a call on a service of olivere/elastic to the body of its request.
func (r *reader) olivereStep(body, call *ir.Term) *ir.Term {
	first := call.Argument(0)
	switch name := catalog.Name(call); name {
	case "Query", "PostFilter":
		return ir.With(body, name, r.olivereQuery(first))
	case "SearchSource":
		return r.assemble(first, r.olivereStep)
	case "Source", "Body", "BodyJson", "BodyString":
		return ir.With(body, "Raw", r.assemble(first, r.olivereStep))
	case "Q":
		return ir.With(body, name, first)
	case "Aggregation":
		return withAggregation(body, call)
	case "Suggester":
		return ir.With(body, "Suggest", ir.True)
	}
	return body
}

// olivereQuery turns a builder of a query into the query that it stands for.
func (r *reader) olivereQuery(t *ir.Term) *ir.Term { return r.assemble(t, r.olivereQueryStep) }

func (r *reader) olivereQueryStep(query, call *ir.Term) *ir.Term {
	name, first := catalog.Name(call), call.Argument(0)
	if kind, ok := strings.CutPrefix(name, "New"); ok {
		switch kind = dslKind(kind); kind {
		case "term", "terms", "match", "matchphrase":
			return ir.With(ir.Zero, kind, ir.Pair(first, call.Argument(1)))
		case "rawstring":
			return first
		case "constantscore":
			return ir.With(ir.Zero, kind, ir.With(ir.Zero, "Filter", r.olivereQuery(first)))
		case "nested":
			return ir.With(ir.Zero, kind, ir.With(ir.Zero, "Query", r.olivereQuery(call.Argument(1))))
		case "bool", "functionscore", "ids":
			return ir.With(ir.Zero, kind, ir.EmptyMap)
		}
		return ir.With(ir.Zero, kind, ir.Derived(0, call.Arguments()...))
	}
	_, owner, _ := strings.Cut(catalog.Owner(call), "#")
	kind := dslKind(owner)
	body := ir.Field(query, kind)
	switch {
	case kind == "bool" && slices.Contains([]string{"Must", "Filter", "Should", "MustNot"}, name):
		body = ir.With(body, name, ir.Append(ir.Field(body, name), r.olivereQueries(first))) // each call adds
	case strings.HasPrefix(name, "Minimum"):
		body = ir.With(body, "MinimumShouldMatch", first)
	case name == "Query":
		body = ir.With(body, name, r.olivereQuery(first))
	case name == "Ids":
		body = ir.With(body, "Values", first)
	default:
		return query
	}
	return ir.With(query, kind, body)
}

func (r *reader) olivereQueries(list *ir.Term) *ir.Term {
	return builder.Over(list, ir.Zero, ir.Choice, func(queries, item *ir.Term) *ir.Term {
		return ir.Append(queries, ir.List(r.olivereQuery(item)))
	})
}
