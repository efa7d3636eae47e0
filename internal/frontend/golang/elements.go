package golang

import (
	"go/types"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/tenantvet/tenantvet/internal/ir"
)

// writesElements reports whether the function assigns to a slice's elements or to their fields, or may have that done.
func (l *lowerer) writesElements(slice ssa.Value) bool {
	var stored func(addr ssa.Value) bool
	stored = func(addr ssa.Value) bool {
		return slices.ContainsFunc(*addr.Referrers(), func(user ssa.Instruction) bool {
			switch user := user.(type) {
			case *ssa.Store:
				return user.Addr == addr
			case *ssa.FieldAddr:
				return stored(user)
			case *ssa.Call: // it may set the tenant of the element whose address it is given
				_, isElement := addr.(*ssa.IndexAddr)
				callee := calledObject(&user.Call)
				return isElement && callee != nil && l.own(callee.Pkg()) && len(l.info(addr.Type()).tenantFields) > 0
			case *ssa.IndexAddr:
				return user.X == addr && stored(user)
			case *ssa.UnOp: // an element that is a pointer, through which its tenant is set
				_, isElement := addr.(*ssa.IndexAddr)
				return isElement && slices.ContainsFunc(*user.Referrers(), func(use ssa.Instruction) bool {
					field, ok := use.(*ssa.FieldAddr)
					return ok && l.fieldMark(field.X.Type(), field.Field).Boundary() != 0 && stored(field)
				})
			}
			return false
		})
	}
	return slices.ContainsFunc(*slice.Referrers(), func(user ssa.Instruction) bool {
		addr, ok := user.(*ssa.IndexAddr)
		return ok && stored(addr) || l.mayStamp(user, slice) || reverses(user)
	})
}

// mayStamp reports whether a call may set the tenant of a slice's elements: it is the project's own,
// and returns nothing, or takes a tenant and returns only an error.
func (l *lowerer) mayStamp(user ssa.Instruction, slice ssa.Value) bool {
	call, ok := user.(*ssa.Call)
	if !ok || call.Call.IsInvoke() {
		return false
	}
	callee, results := calledObject(&call.Call), call.Call.Signature().Results()
	list, isList := slice.Type().Underlying().(*types.Slice)
	if !isList || callee == nil || !l.own(callee.Pkg()) || len(l.info(list.Elem()).tenantFields) == 0 {
		return false
	}
	onlyFails := results.Len() == 1 && l.info(results.At(0).Type()).class.Is(ir.Error)
	return results.Len() == 0 || onlyFails && slices.ContainsFunc(slices.Collect(call.Call.Signature().Params().Variables()), func(param *types.Var) bool {
		return l.Words.Tenant(param.Name()) != 0
	})
}

func reverses(user ssa.Instruction) bool {
	call, ok := user.(*ssa.Call)
	return ok && calledObject(&call.Call) != nil && calledObject(&call.Call).FullName() == "slices.Reverse"
}
