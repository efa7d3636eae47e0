package eval

import "github.com/tenantvet/tenantvet/internal/ir"

// typeArguments gives, for the name of a type parameter, a zero value of its type in an interface.
type typeArguments map[string]*ir.Term

// typeArgumentsOf returns those of a call that the frame makes.
func (f *frame) typeArgumentsOf(c *call) typeArguments {
	if c.viaValue {
		return nil
	}
	return f.typeArgs.within(c.TypeArgs)
}

// within returns the type arguments that code gives another, where it has these itself.
func (args typeArguments) within(given []ir.TypeArg) typeArguments {
	if len(given) == 0 {
		return nil
	}
	inner := typeArguments{}
	for _, arg := range given {
		inner[arg.Param] = args.instantiate(ir.Typed(arg.Flags, arg.Name, arg.Shape, ir.Zero))
	}
	return inner
}

// instantiate returns a value in an interface with the type that its type parameter stands for, if that is known.
func (args typeArguments) instantiate(t *ir.Term) *ir.Term {
	if t.Kind != ir.KindTyped || t.Num&ir.Generic == 0 || args[t.Text] == nil {
		return t
	}
	actual := args[t.Text]
	return ir.Typed(t.Num&^ir.Generic|actual.Num, actual.Text, actual.Shape(), t.Inner())
}

// extend makes the substitution of a call's arguments put in its type arguments too.
func (args typeArguments) extend(bind *ir.Substitution) {
	if len(args) == 0 {
		return
	}
	values := bind.Leaf
	bind.Traits |= ir.HasGeneric
	bind.Leaf = func(t *ir.Term) *ir.Term {
		if t.Kind == ir.KindTyped && t.Num&ir.Generic != 0 {
			return args.instantiate(ir.Typed(t.Num, t.Text, t.Shape(), bind.Apply(t.Inner())))
		}
		return values(t)
	}
}

// awaitsType reports whether only a caller's type argument can say which table an access is on.
func awaitsType(access *ir.Term, site ir.Site) bool {
	return site.Store == ir.Table && site.Is(ir.Unlisted) && site.Name == "" && access.Has(ir.HasGeneric)
}
