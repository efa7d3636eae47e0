package ent

import (
	"strings"

	"github.com/tenantvet/tenantvet/internal/frontend/clients/builder"
	"github.com/tenantvet/tenantvet/internal/frontend/clients/entgen"
	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/project/catalog"
)

const sqlPackage = "entgo.io/ent/dialect/sql"

func (r *reader) all(table builder.Table, predicates *ir.Term) *ir.Term {
	return builder.Each(predicates, ir.And, func(p *ir.Term) *ir.Term { return r.predicate(table, p) })
}

// predicate lowers a generated predicate, one of ent's package sql, or a
// function of a selector.
func (r *reader) predicate(table builder.Table, pred *ir.Term) *ir.Term {
	if pred.Kind == ir.KindSpread {
		return ir.Opaque(pred.Inner())
	}
	return builder.Cases(pred, func(pred *ir.Term) *ir.Term {
		switch t := pred.Bare(); t.Kind {
		case ir.KindZero:
			return ir.Anything
		case ir.KindClosure:
			return r.selector(table, t)
		case ir.KindCall:
			return r.call(table, t)
		}
		return ir.Opaque(pred.Untyped())
	})
}

func (r *reader) call(table builder.Table, call *ir.Term) *ir.Term {
	pkg, kind, name := builder.Symbol(call)
	first := call.Argument(0)
	if pkg != sqlPackage {
		// The predicates of HasXWith are those of the entity at the edge's other end.
		if own := r.TableOf(entgen.Entity(pkg)); own.Name != table.Name {
			return own.Reached(r.call(own, call))
		}
	}
	switch kind {
	case "Equals":
		return table.Equals(name, first)
	case "IsNil":
		return unset(table, name)
	case "Matches":
		r.matches(first)
		return ir.Anything
	case "HasWith":
		return r.all(table, first)
	case "Compares", "Has":
		return ir.Anything
	}
	switch name = strings.TrimSuffix(strings.TrimPrefix(name, "Field"), "Predicates"); name {
	case "And":
		return r.all(table, first)
	case "Or":
		return builder.Each(first, ir.Or, func(p *ir.Term) *ir.Term { return r.predicate(table, p) })
	case "Not":
		return ir.Not(r.all(table, ir.List(first)))
	case "EQ", "In":
		column, ok := first.Literal()
		if !ok {
			return ir.Opaque(first)
		}
		return table.Equals(strings.Trim(column[strings.LastIndexByte(column, '.')+1:], "\"`"), call.Argument(1))
	case "IsNull":
		column, _ := first.Literal()
		return unset(table, column)
	case "Like", "Contains", "ContainsFold", "HasPrefix", "HasSuffix":
		r.matches(call.Argument(1))
	}
	return ir.Anything
}

// unset matches the rows without a value, which for a tenant are the shared ones.
func unset(table builder.Table, column string) *ir.Term {
	if table.Class(column).Boundary() != 0 {
		return ir.Nothing
	}
	return ir.Anything
}

func (r *reader) matches(pattern *ir.Term) {
	_, constant := pattern.Literal()
	r.like = r.like || !constant
}

// selector lowers a function that adds conditions to a *sql.Selector.
func (r *reader) selector(table builder.Table, fn *ir.Term) *ir.Term {
	blank := ir.Unknown("selector")
	fold := builder.Fold[*ir.Term]{
		Root:  func(root *ir.Term) *ir.Term { return ir.Anything },
		Merge: catalog.Either,
		Step: func(before, call *ir.Term) *ir.Term {
			if catalog.Name(call) != "Where" {
				return builder.Both(before, ir.Opaque(fn))
			}
			return builder.Both(before, r.predicate(table, call.Argument(0)))
		},
	}
	filter := fold.Of(ir.After(fn, 0, blank))
	if fn.Has(ir.HasTenant) && !filter.Has(ir.HasTenant) {
		// The tenant may have gone into a join or a subquery.
		return builder.Both(filter, ir.Opaque(fn))
	}
	return filter
}
