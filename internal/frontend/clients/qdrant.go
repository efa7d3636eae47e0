package clients

import (
	"strings"

	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/project/catalog"
)

// qdrant reads a filter, a condition or a selector of points, as gRPC messages or as JSON.
func (r *reader) qdrant(t *ir.Term) *ir.Term {
	return r.cases(t, func(t *ir.Term) *ir.Term {
		if t.Bare().Kind == ir.KindCall {
			return r.built(t, r.qdrant)
		}
		return r.object(t, r.qdrantMember)
	})
}

func (r *reader) qdrantMember(parent *ir.Term, m member) *ir.Term {
	switch m.key() {
	case "must":
		return r.all(m.value, r.qdrant)
	case "should":
		return r.anyOf(m.value, r.qdrant, ir.Anything)
	case "mustnot":
		return not(r.every(m.value, r.qdrant))
	case "minshould":
		return r.qdrantMinShould(m.value)
	case "conditiononeof", "pointsselectoroneof", "field", "filter", "nested", "points":
		return r.qdrant(m.value)
	case "hasid", "ids":
		return r.optional(scalar(m.value), id)
	case "match":
		return r.qdrantMatch(get(parent, "Key"), m.value)
	}
	return ir.Anything
}

func (r *reader) qdrantMinShould(t *ir.Term) *ir.Term {
	return r.cases(t, func(t *ir.Term) *ir.Term {
		conditions, count := get(t, "Conditions"), get(t, "MinCount")
		switch {
		case count.IsZero():
			return ir.Anything
		case count.Bare().Is(ir.Len(conditions)):
			return r.all(conditions, r.qdrant)
		}
		return r.anyOf(conditions, r.qdrant, ir.Anything)
	})
}

// qdrantMatch leaves out matches on text, which other ids satisfy too, and exclusions.
func (r *reader) qdrantMatch(field, match *ir.Term) *ir.Term {
	return r.object(match, func(_ *ir.Term, m member) *ir.Term {
		switch m.key() {
		case "matchvalue":
			return r.qdrantMatch(field, m.value)
		case "keyword", "keywords", "integer", "integers", "value", "any":
			return r.entryEquals(field, m.value)
		}
		return ir.Anything
	})
}

// qdrantQuery reads a request. Its filter reaches every prefetch, except that
// the should clauses of a query and its prefetch merge into one.
func (r *reader) qdrantQuery(request, should *ir.Term) *ir.Term {
	return r.cases(request, func(request *ir.Term) *ir.Term {
		return r.cases(get(request, "Filter"), func(filter *ir.Term) *ir.Term {
			should := should
			if sets(filter, "should") {
				should, filter = ir.Append(should, get(filter, "Should")), ir.With(filter.Bare(), "Should", ir.Zero)
			}
			leg := func(prefetch *ir.Term) *ir.Term { return r.qdrantQuery(prefetch, should) }
			return and(r.qdrant(filter), r.anyOf(get(request, "Prefetch"), leg, r.anyOf(should, r.qdrant, ir.Anything)))
		})
	})
}

// qdrantOperation reads one operation of a batch of updates.
func (r *reader) qdrantOperation(t *ir.Term) *ir.Term {
	return r.cases(t, func(t *ir.Term) *ir.Term {
		if name, ok := strings.CutPrefix(catalog.Name(t), "NewPointsUpdate"); ok {
			t = ir.With(ir.Zero, name, arg(t, 0))
		}
		return r.object(t, func(_ *ir.Term, m member) *ir.Term {
			points := get(m.value, "Points")
			switch m.key() {
			case "operation":
				return r.qdrantOperation(m.value)
			case "upsert":
				return r.every(points, func(point *ir.Term) *ir.Term { return r.fields(get(point, "Payload")) })
			case "updatevectors":
				return and(id(ir.Field(ir.Elem(points), "Id")), r.qdrant(get(m.value, "UpdateFilter")))
			}
			return and(r.qdrant(points), r.qdrant(get(m.value, "PointsSelector")))
		})
	})
}
