package clients

import (
	"slices"
	"strings"

	"github.com/tenantvet/tenantvet/internal/frontend/clients/filtertext"
	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/project/catalog"
)

// elasticBody reads a search of Elasticsearch or OpenSearch: JSON text, maps,
// structs or a typed builder.
func (r *reader) elasticBody(t *ir.Term) *ir.Term {
	return r.cases(r.assemble(t, elasticStep), func(body *ir.Term) *ir.Term {
		switch {
		case isText(body):
			return r.elasticText(body, r.elasticBody)
		case !isKnown(body):
			return ir.Opaque(body)
		case sets(body, "q"):
			return unread(get(body, "Q"))
		case sets(body, "raw"):
			return r.elasticBody(get(body, "Raw"))
		}
		if sets(body, "source") && sets(get(body, "Source"), "query") {
			return r.elasticBody(get(body, "Source")) // a search template
		}
		if sets(body, "id") {
			return ir.Opaque(ir.Unknown("stored template"))
		}
		if sets(body, "suggest") || ignoresQuery(get(body, "Aggs"), 0) || ignoresQuery(get(body, "Aggregations"), 0) {
			return ir.Anything
		}
		// Hits of the query and of each nearest-neighbour search are merged.
		knn := r.every(get(body, "Knn"), r.elasticKnn)
		hits := r.cases(get(body, "Query"), func(query *ir.Term) *ir.Term {
			switch {
			case knn.Is(ir.Nothing):
				return r.elasticQuery(query)
			case query.IsZero():
				return knn
			}
			return ir.Or(knn, r.elasticQuery(query))
		})
		if sets(body, "retriever") {
			hits = r.elasticQuery(get(body, "Retriever"))
		}
		// Aggregations are computed before the post filter.
		if sets(body, "postfilter") && !sets(body, "aggs", "aggregations") {
			return and(hits, r.elasticQuery(get(body, "PostFilter")))
		}
		return hits
	})
}

// ignoresQuery reports whether one of some aggregations covers documents that the
// query does not match: a global one, or one that lists the terms that have no match.
func ignoresQuery(aggregations *ir.Term, depth int) bool {
	const maxDepth = 16
	if b := aggregations.Bare(); b.Kind == ir.KindChoice && depth < maxDepth {
		return ignoresQuery(b.Then(), depth+1) || ignoresQuery(b.Else(), depth+1)
	}
	named, _ := members(aggregations)
	return depth < maxDepth && slices.ContainsFunc(named, func(aggregation member) bool {
		parts, _ := members(aggregation.value)
		return catalog.Named(aggregation.value, "NewGlobal*") || slices.ContainsFunc(parts, func(part member) bool {
			settings, _ := members(part.value)
			switch part.key() {
			case "global":
				return true
			case "terms":
				return slices.ContainsFunc(settings, func(m member) bool { return m.key() == "mindoccount" && (m.value.IsZero() || constant(m.value) == "0") })
			case "aggs", "aggregations":
				return ignoresQuery(part.value, depth+1)
			}
			return false
		})
	})
}

func (r *reader) elasticText(text *ir.Term, read readFunc) *ir.Term {
	values, ok := filtertext.JSON(text.Bare())
	if !ok || slices.ContainsFunc(values.Items(), isText) {
		return unread(text)
	}
	return r.anyOf(values, read, ir.Anything)
}

func (r *reader) elasticQuery(t *ir.Term) *ir.Term {
	return r.cases(r.elasticDSL(t), func(t *ir.Term) *ir.Term {
		if isText(t) {
			return r.elasticText(t, r.elasticQuery)
		}
		return r.object(t, func(_ *ir.Term, m member) *ir.Term { return r.optional(m.value, r.elasticClause(m.key())) })
	})
}

// elasticClause returns the reader of one kind of query.
func (r *reader) elasticClause(kind string) readFunc {
	return func(body *ir.Term) *ir.Term {
		switch kind {
		case "bool":
			return r.cases(body, r.elasticBool)
		case "term":
			return r.object(body, r.elasticTerm)
		case "terms", "termsquery":
			return r.object(body, r.elasticTerms)
		case "match", "matchphrase":
			return r.object(body, r.elasticMatch)
		case "ids":
			return id(get(body, "Values"))
		case "knn", "neural":
			return r.elasticKnn(body)
		case "constantscore", "functionscore", "scriptscore", "nested", "standard":
			return and(r.elasticQuery(get(body, "Query")), r.all(get(body, "Filter"), r.elasticQuery))
		case "boosting":
			return r.elasticQuery(get(body, "Positive"))
		case "hybrid", "dismax", "rrf":
			legs := ir.Append(get(body, "Queries"), get(body, "Retrievers"))
			return and(r.anyOf(legs, r.elasticQuery, ir.Anything), r.all(get(body, "Filter"), r.elasticQuery))
		case "querystring", "simplequerystring", "wrapper", "script", "linear", "":
			if body.Has(ir.HasTenant | ir.HasContext) {
				return ir.Opaque(ir.Unknown(kind))
			}
		}
		return ir.Anything
	}
}

func (r *reader) elasticBool(t *ir.Term) *ir.Term {
	required := ir.Append(listed(get(t, "Must")), listed(get(t, "Filter")))
	should := r.anyOf(get(t, "Should"), r.elasticQuery, ir.Anything)
	// Beside a required clause, should clauses only score unless a minimum is set.
	if scalar(get(t, "MinimumShouldMatch")).IsZero() {
		should = ir.Choice(ir.IsEmpty(required), should, ir.Anything)
	}
	return and(r.all(required, r.elasticQuery), should, not(r.every(get(t, "MustNot"), r.elasticQuery)))
}

// listed returns a clause that may be one object or several as a list.
func listed(t *ir.Term) *ir.Term {
	if b := t.Bare(); b.Kind == ir.KindRecord || b.Kind == ir.KindCall {
		return ir.List(t)
	}
	return t
}

func (r *reader) elasticTerm(_ *ir.Term, m member) *ir.Term {
	switch {
	case m.key() == "boost", m.name() == "_name", m.key() == "queryname":
		return ir.Anything
	case sets(m.value, "value"):
		m.value = get(m.value, "Value")
	}
	return r.entryEquals(m.field, m.value)
}

// elasticTerms reads a comparison with a list, which matches nothing if the list is empty.
func (r *reader) elasticTerms(whole *ir.Term, m member) *ir.Term {
	if m.key() == "termsquery" {
		return r.object(m.value, r.elasticTerms)
	}
	for list := m.value.Untyped(); list.Kind == ir.KindChoice; list = m.value.Untyped() {
		filled := slices.DeleteFunc(slices.Clone(list.Sides()), (*ir.Term).IsZero)
		if len(filled) != 1 {
			break
		}
		m.value = filled[0]
	}
	return r.elasticTerm(whole, m)
}

// elasticMatch reads an analysed match, which is exact only on a keyword field.
func (r *reader) elasticMatch(_ *ir.Term, m member) *ir.Term {
	switch {
	case strings.HasSuffix(m.name(), ".keyword"):
		return r.entryEquals(m.field, m.value)
	case r.vocab.Field(m.name()) != ir.Schemaless, m.name() == "" && m.value.Has(ir.HasTenant):
		return ir.Opaque(ir.Unknown("mapping"))
	}
	return ir.Anything
}

// elasticKnn reads a nearest-neighbour search. OpenSearch puts it under its field's name.
func (r *reader) elasticKnn(t *ir.Term) *ir.Term {
	return r.object(r.elasticDSL(t), func(_ *ir.Term, m member) *ir.Term {
		switch {
		case m.key() == "filter":
			return r.all(m.value, r.elasticQuery)
		case m.key() == "knn", sets(m.value, "filter"):
			return r.elasticKnn(m.value)
		}
		return ir.Anything
	})
}

// headerKeys are what the lines between the bodies of a bulk request or multi-search set.
var headerKeys = []string{"index", "create", "update", "delete", "routing", "preference", "searchtype"}

// elasticLines reads a bulk request or a multi-search.
func (r *reader) elasticLines(site ir.Site, body *ir.Term) ir.Site {
	read := r.elasticBody
	if r.entry.Role == catalog.Index {
		read = r.fields
	}
	var indexes []*ir.Term
	line := func(t *ir.Term) *ir.Term {
		known, rest := members(t)
		if !rest.IsZero() || slices.ContainsFunc(known, func(m member) bool { return !slices.Contains(headerKeys, m.key()) }) {
			return read(t)
		}
		for _, m := range known {
			if sets(m.value, "index") {
				m = member{ir.Const("index"), get(m.value, "Index")}
			}
			if m.key() == "index" && m.value.Bare().Kind != ir.KindRecord {
				name, _ := unspliced(m.value)
				indexes = append(indexes, name)
			}
		}
		return ir.Nothing
	}
	site.Filter = and(site.Filter, r.cases(body, func(body *ir.Term) *ir.Term {
		switch {
		case body.Bare().Kind == ir.KindList:
			return r.every(body, line)
		case !isText(body):
			return ir.Opaque(body)
		}
		return r.elasticText(body, line)
	}))
	if len(indexes) > 0 {
		site.Partition = ir.List(ir.Elem(ir.List(indexes...)))
	}
	return site
}

// widened reports whether a wildcard directly follows the tenant in an index's
// name, which then matches the indexes of tenants with longer ids.
func widened(index *ir.Term) bool {
	parts := index.Parts()
	for i := 1; i < len(parts); i++ {
		if parts[i-1].Has(ir.HasTenant) && strings.HasPrefix(constant(parts[i]), "*") {
			return true
		}
	}
	return false
}
