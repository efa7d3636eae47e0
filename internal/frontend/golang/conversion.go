package golang

import (
	"go/types"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/tenantvet/tenantvet/internal/ir"
)

func (b *body) assertion(v *ssa.TypeAssert) {
	in := ir.Instr{Op: ir.OpCopy, Args: b.uses(v.X), Mark: b.info(v.AssertedType).mark}
	if named := namedOf(v.AssertedType); named != nil {
		in.Text = named.Obj().Name()
	}
	source := v.X
	if extract, ok := source.(*ssa.Extract); ok {
		source = extract.Tuple
	}
	if call, ok := source.(*ssa.Call); ok && in.Mark == 0 {
		var boundary ir.Boundary
		boundary, in.Text = b.lookedUp(&call.Call)
		in.Mark = b.nameMark(boundary, v.AssertedType)
	}
	if in.Mark == 0 {
		in.Mark, in.Text = b.localMark(v.Pos(), 0, v.AssertedType)
	}
	if !b.info(v.AssertedType).class.Is(ir.Reference | ir.Context) {
		in.Op = ir.OpValue
	}
	if v.CommaOk && in.Mark != 0 && !isUsed(v, 1) {
		in.Mark |= ir.Unchecked
	}
	value := b.define(v, in)
	if v.CommaOk && isOneOfSeveral(v) {
		matches := ir.Instr{Op: ir.OpMatches, Dst: value + 1, Class: ir.Bool, Args: []ir.Reg{value}}
		if types.Identical(v.AssertedType, types.Typ[types.String]) {
			matches.Args = append(matches.Args, b.use(v.X))
		}
		b.emit(matches)
		return
	}
	b.presence(value, v.CommaOk)
}

// isOneOfSeveral reports whether an assertion can fail for a value that is there.
func isOneOfSeveral(v *ssa.TypeAssert) bool {
	return types.IsInterface(v.AssertedType) && hasMethods(v.X.Type()) || v.X.Referrers() != nil && slices.ContainsFunc(*v.X.Referrers(), func(user ssa.Instruction) bool {
		other, ok := user.(*ssa.TypeAssert)
		return ok && other != v
	})
}

func (b *body) conversion(v, x ssa.Value) {
	in := ir.Instr{Op: ir.OpCopy, Args: b.uses(x), Mark: b.info(v.Type()).mark}
	if named := namedOf(v.Type()); named != nil && in.Mark != 0 {
		in.Text = named.Obj().Name()
	}
	b.define(v, in)
}

// boxed records the type of a value that goes into an interface, which is how
// libraries tell filters, models and keys apart.
func (b *body) boxed(v *ssa.MakeInterface) {
	t, target := b.info(v.X.Type()).class, b.info(v.Type()).class
	named := namedOf(v.X.Type())
	ownType := named != nil && b.own(named.Obj().Pkg()) && named.NumMethods() > 0
	switch {
	case target.Is(ir.Error):
		b.define(v, ir.Instr{Op: ir.OpConst, Text: "error"})
	case target.Is(ir.Context), t.Is(ir.Function) && !ownType, types.Identical(v.X.Type(), types.Typ[types.String]):
		if fn := declaredIn(v.X); fn != nil && !hasMethods(v.Type()) && !b.goesToLibrary(v) {
			b.out.Reflected = append(b.out.Reflected, nameOf(fn))
		}
		b.define(v, ir.Instr{Op: ir.OpCopy, Args: b.uses(v.X)})
	default:
		in := b.typed(v.X)
		if hasMethods(v.Type()) {
			b.noteBoxed(in.Text)
		}
		b.define(v, in)
	}
}

// goesToLibrary reports whether a value is an argument of a library's function, which is taken to call it there and then.
func (b *body) goesToLibrary(v ssa.Value) bool {
	return slices.ContainsFunc(*v.Referrers(), func(user ssa.Instruction) bool {
		switch user := user.(type) {
		case ssa.CallInstruction:
			callee := calledObject(user.Common())
			return callee != nil && !b.own(callee.Pkg()) && callee.Pkg() != nil && callee.Pkg().Path() != "reflect"
		case *ssa.Store: // into a variadic call's list
			element, ok := user.Addr.(*ssa.IndexAddr)
			if !ok {
				return false
			}
			list, ok := element.X.(*ssa.Alloc)
			return ok && user.Val == v && b.goesToLibrary(list)
		case *ssa.Slice:
			return b.goesToLibrary(user)
		}
		return false
	})
}

// declaredIn returns the declared function or method that a value is, or nil.
func declaredIn(value ssa.Value) *ssa.Function {
	if bound, ok := value.(*ssa.MakeClosure); ok {
		value = bound.Fn
	}
	if fn, ok := value.(*ssa.Function); ok && fn.Parent() == nil {
		return fn
	}
	return nil
}

func (b *body) noteBoxed(typeName string) {
	if !slices.Contains(b.out.Boxed, typeName) {
		b.out.Boxed = append(b.out.Boxed, typeName)
	}
}

func (b *body) typed(v ssa.Value) ir.Instr {
	in := b.describeType(v.Type())
	in.Args = b.uses(v)
	return in
}

// typeArguments returns those of a call of a generic function, or of a generic interface's method, that can name a table.
func (l *lowerer) typeArguments(call *ssa.CallCommon) []ir.TypeArg {
	if call.IsInvoke() {
		return l.receiverArguments(call.Method) // its implementations are taken to call their type parameters the same
	}
	callee := call.StaticCallee()
	if callee == nil || callee.Origin() == nil {
		return nil
	}
	return l.describeTypeArguments(callee.Origin().TypeParams(), callee.TypeArgs())
}

// receiverArguments is typeArguments for a method of an instance of a generic type.
func (l *lowerer) receiverArguments(method *types.Func) []ir.TypeArg {
	owner := receiverOf(method)
	if owner == nil {
		return nil
	}
	params := method.Origin().Signature().RecvTypeParams()
	if params.Len() == 0 {
		params = owner.TypeParams()
	}
	return l.describeTypeArguments(params, slices.Collect(owner.TypeArgs().Types()))
}

func (l *lowerer) describeTypeArguments(params *types.TypeParamList, actual []types.Type) (args []ir.TypeArg) {
	for i, t := range actual {
		if in := l.describeType(t); i < params.Len() && (structOf(t) != nil || uint32(in.Mark)&ir.Generic != 0) {
			args = append(args, ir.TypeArg{Param: params.At(i).Obj().Name(), Name: in.Text, Flags: uint32(in.Mark), Shape: in.Shape})
		}
	}
	return args
}

// describeType returns an OpTyped without its argument.
func (l *lowerer) describeType(t types.Type) ir.Instr {
	in := ir.Instr{Op: ir.OpTyped}
	if l.info(t).class.Is(ir.Text) {
		in.Mark = ir.Mark(ir.Textual)
	}
	for {
		if p, ok := types.Unalias(t).(*types.Pointer); ok {
			t = p.Elem()
		} else if s, ok := types.Unalias(t).(*types.Slice); ok && in.Mark == 0 {
			t, in.Mark = s.Elem(), ir.Mark(ir.Many)
		} else {
			break
		}
	}
	if named := namedOf(t); named != nil {
		in.Text = qualified(named.Obj())
	} else if structOf(t) == nil {
		in.Text = t.String()
	}
	if _, ok := types.Unalias(t).(*types.TypeParam); ok {
		in.Mark |= ir.Mark(ir.Generic)
	}
	in.Shape = l.shapeOf(t)
	return in
}

func hasMethods(t types.Type) bool {
	iface, ok := t.Underlying().(*types.Interface)
	return ok && iface.NumMethods() > 0
}
