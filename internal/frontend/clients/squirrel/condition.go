package squirrel

import (
	"strings"

	"github.com/tenantvet/tenantvet/internal/frontend/clients/builder"
	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/project/catalog"
)

func binder() builder.Binder {
	return builder.Binder{Inline: func(arg *ir.Term) *ir.Term {
		if pkg, _, _ := builder.Symbol(arg.Bare()); builder.TypeIn(arg, library) == "" && !strings.HasSuffix(pkg, library) {
			return nil
		}
		return sqlizer(arg)
	}}
}

func bind(text, args *ir.Term) *ir.Term { return binder().Bind(builder.Splice(text, Text), args) }

// predicate returns the text of what Where is given.
func predicate(pred, args *ir.Term) *ir.Term {
	return builder.Cases(pred, func(pred *ir.Term) *ir.Term {
		switch t := pred.Bare(); {
		case builder.TypeIn(pred, library) != "":
			return sqlizer(pred)
		case t.Kind == ir.KindZero:
			return builder.True
		case pred.TypeName() == "string", t.Kind == ir.KindConst, t.Kind == ir.KindConcat:
			return bind(pred, args)
		case builder.IsMany(pred):
			return condition("Eq", pred)
		}
		return sqlizer(pred)
	})
}

// sqlizer returns the text of a builder or a condition.
func sqlizer(value *ir.Term) *ir.Term {
	head, kind := builder.Head(value), builder.TypeIn(value, library)
	switch name := catalog.Name(head); {
	case name == "Expr":
		return bind(head.Argument(0), head.Argument(1))
	case name == "Alias":
		return builder.Text("({}) AS {}", sqlizer(head.Argument(0)), head.Argument(1))
	case kind != "" && !strings.HasSuffix(kind, "Builder"):
		return condition(kind, value)
	case head.Kind == ir.KindZero:
		return builder.True
	case head.Kind == ir.KindChoice && kind == "" && (isCondition(head.Then()) || isCondition(head.Else())):
		return builder.Cases(head, sqlizer)
	}
	s := read(value)
	s.Query = s.Nested()
	if text := s.text(); text != nil {
		return text
	}
	return ir.Opaque(value.Untyped())
}

// isCondition tells a value of the interface Sqlizer from a builder's chain.
func isCondition(value *ir.Term) bool {
	return value.Kind == ir.KindTyped || catalog.Name(value) == "Expr"
}

// condition returns the text of a value of one of the library's map and slice types.
func condition(kind string, value *ir.Term) *ir.Term {
	compare := func(operator string) *ir.Term {
		return builder.Cases(value.Untyped(), func(m *ir.Term) *ir.Term {
			return builder.Matching(m, func(column string, v *ir.Term) *ir.Term {
				if v.Kind == ir.KindZero {
					return builder.Text("{} IS NULL", bind(ir.Const(column), ir.Zero))
				}
				return builder.Text("{} "+operator+" {}", bind(ir.Const(column), ir.Zero), binder().Value(v))
			})
		})
	}
	switch kind {
	case "Eq":
		return compare("=")
	case "Like", "ILike":
		return compare("LIKE")
	case "And":
		return builder.All(value, sqlizer)
	case "Or":
		return builder.Any(value, sqlizer)
	case "NotEq", "NotLike", "NotILike", "Lt", "LtOrEq", "Gt", "GtOrEq":
		return builder.True
	}
	return builder.Unread(value)
}
