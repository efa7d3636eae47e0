package golang

import (
	"go/types"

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
	if !b.info(v.AssertedType).class.Is(ir.Reference) {
		in.Op = ir.OpValue
	}
	if v.CommaOk && in.Mark != 0 && !isUsed(v, 1) {
		in.Mark |= ir.Unchecked
	}
	b.presence(b.define(v, in), v.CommaOk)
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
	t, target := v.X.Type(), namedOf(v.Type())
	switch {
	case b.info(v.Type()).class.Is(ir.Error):
		b.define(v, ir.Instr{Op: ir.OpConst, Text: "error"})
		return
	case b.info(v.Type()).class.Is(ir.Context), b.info(t).class.Is(ir.Function), types.Identical(t, types.Typ[types.String]),
		target != nil && b.own(target.Obj().Pkg()) && hasMethods(target):
		b.define(v, ir.Instr{Op: ir.OpCopy, Args: b.uses(v.X)})
		return
	}
	in := ir.Instr{Op: ir.OpTyped, Args: b.uses(v.X)}
	if b.info(t).class.Is(ir.Text) {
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
	in.Num = b.shapeOf(t)
	b.define(v, in)
}

func hasMethods(named *types.Named) bool {
	iface, ok := named.Underlying().(*types.Interface)
	return ok && iface.NumMethods() > 0
}
