package clients

import (
	"github.com/tenantvet/tenantvet/internal/frontend/clients/filtertext"
	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/project/catalog"
)

// milvus reads the option of a search, query or deletion. Filters and ids are
// kept in one field, so whichever comes last erases the other.
func (r *reader) milvus(option *ir.Term) *ir.Term {
	grammar := filtertext.Grammar{Bound: func(name string) *ir.Term { return bound(option, "WithTemplateParam", name) }}
	last := catalog.Find(option, catalog.Last, func(call *ir.Term) *ir.Term {
		switch catalog.Name(call) {
		case "WithFilter", "WithExpr":
			return r.text(arg(call, 0), grammar)
		case "NewANNSearchRequest":
			return r.text(arg(call, 2), grammar)
		case "WithIDs":
			return id(arg(call, 0))
		case "WithInt64IDs", "WithStringIDs":
			// The caller names the field, which is usually the primary key.
			if r.vocab.Field(constant(arg(call, 0))) == ir.Schemaless {
				return id(arg(call, 1))
			}
			return r.equals(arg(call, 0), arg(call, 1))
		case "NewHybridSearchOption":
			return r.every(arg(call, 2), r.milvus)
		}
		return nil
	})
	return r.optional(last, func(pred *ir.Term) *ir.Term { return pred })
}

// bound returns the value that a builder's method of two arguments gave to a name.
func bound(builder *ir.Term, methods, name string) *ir.Term {
	tree := catalog.Find(builder, catalog.Last, func(call *ir.Term) *ir.Term {
		if catalog.Named(call, methods) && constant(arg(call, 0)) == name {
			return arg(call, 1)
		}
		return nil
	})
	if tree.Kind == ir.KindOpaque {
		return tree
	}
	return present(catalog.Settle(tree))
}

// present drops the paths on which a placeholder has no value: they fail.
func present(value *ir.Term) *ir.Term {
	for value.Kind == ir.KindChoice {
		switch {
		case value.Then().Kind == ir.KindZero:
			value = value.Else()
		case value.Else().Kind == ir.KindZero:
			value = value.Then()
		default:
			return value
		}
	}
	return value
}
