package golang

import (
	"go/constant"

	"golang.org/x/tools/go/ssa"
)

// forgives reports whether a function defers a literal that may make a failure look like success.
func forgives(fn *ssa.Function) bool {
	if fn.Recover == nil { // it defers nothing
		return false
	}
	for _, block := range fn.Blocks {
		for _, instr := range block.Instrs {
			if d, ok := instr.(*ssa.Defer); ok && d.Call.StaticCallee() != nil && hidesFailure(d.Call.StaticCallee()) {
				return true
			}
		}
	}
	return false
}

// hidesFailure reports whether a deferred function clears or overwrites its maker's error, sets its ok, or recovers and says nothing.
func hidesFailure(deferred *ssa.Function) bool {
	recovers, tells := false, false
	for _, block := range deferred.Blocks {
		for _, instr := range block.Instrs {
			switch v := instr.(type) {
			case *ssa.Call:
				builtin, ok := v.Call.Value.(*ssa.Builtin)
				recovers = recovers || ok && builtin.Name() == "recover"
			case *ssa.Panic:
				tells = true
			case *ssa.Store:
				_, isCaptured := v.Addr.(*ssa.FreeVar)
				if isCaptured && (isSuccess(v.Val) || overwritesError(v)) {
					return true
				}
				tells = tells || isCaptured
			}
		}
	}
	return recovers && !tells
}

func isSuccess(v ssa.Value) bool {
	c, ok := v.(*ssa.Const)
	if ok && c.Value != nil {
		return c.Value.Kind() == constant.Bool && constant.BoolVal(c.Value)
	}
	return ok && isPlainError(c.Type())
}

// overwritesError reports whether a store always replaces an error that its function never reads.
func overwritesError(store *ssa.Store) bool {
	return isPlainError(store.Val.Type()) && store.Block().Index == 0 && len(*store.Addr.Referrers()) == 1
}
