package golang

import (
	"go/types"

	"golang.org/x/tools/go/ssa"

	"github.com/tenantvet/tenantvet/internal/ir"
)

// A pointer stands for what it points to, so one to an empty value needs a mark to differ from nil.

// pointsToPlain reports whether a type is a pointer to text, a number, a truth value or an id, or may be.
func pointsToPlain(t types.Type) bool {
	pointer, ok := t.Underlying().(*types.Pointer)
	if !ok {
		return false
	}
	if _, isGeneric := types.Unalias(pointer.Elem()).(*types.TypeParam); isGeneric {
		return true
	}
	switch pointer.Elem().Underlying().(type) {
	case *types.Basic, *types.Array:
		return true
	}
	return false
}

// passed is uses for values that go to the project's own code.
func (b *body) passed(values ...ssa.Value) []ir.Reg {
	regs := b.uses(values...)
	for i, v := range values {
		switch v.(type) {
		case *ssa.Alloc, *ssa.FieldAddr, *ssa.IndexAddr:
			if pointsToPlain(v.Type()) {
				regs[i] = b.temporary(ir.Instr{Op: ir.OpAddress, Args: []ir.Reg{regs[i]}})
			}
		}
	}
	return regs
}
