package golang

import (
	"slices"

	"golang.org/x/tools/go/ssa"
)

// skipsRepeats reports whether a block's branch only lets a loop pass over an element that it has had before.
// What holds of each first occurrence then holds of all, so the loop is read as if there were no repeats.
func skipsRepeats(block *ssa.BasicBlock) bool {
	branch, ok := block.Instrs[len(block.Instrs)-1].(*ssa.If)
	if !ok {
		return false
	}
	found := branch.Cond
	if present, ok := found.(*ssa.Extract); ok {
		found = present.Tuple
	}
	lookup, ok := found.(*ssa.Lookup)
	return ok && isElement(lookup.Index) && holdsOnlyEarlier(lookup) && startsNextRound(block.Succs[0], block)
}

// holdsOnlyEarlier reports whether a set is the function's own, and gets no key but the one that is looked up.
func holdsOnlyEarlier(lookup *ssa.Lookup) bool {
	set, ok := lookup.X.(*ssa.MakeMap)
	return ok && !slices.ContainsFunc(*set.Referrers(), func(user ssa.Instruction) bool {
		update, ok := user.(*ssa.MapUpdate)
		return user != lookup && (!ok || update.Key != lookup.Index || !isAfter(update, lookup))
	})
}

func isAfter(later, first ssa.Instruction) bool {
	return later.Block() != first.Block() && first.Block().Dominates(later.Block())
}

// startsNextRound reports whether a block only goes back to the head of the loop that another is in.
func startsNextRound(next, from *ssa.BasicBlock) bool {
	if _, onlyJumps := next.Instrs[0].(*ssa.Jump); onlyJumps {
		next = next.Succs[0]
	}
	return next.Dominates(from)
}

func isElement(v ssa.Value) bool {
	load, ok := v.(*ssa.UnOp)
	if !ok {
		return false
	}
	_, ok = load.X.(*ssa.IndexAddr)
	return ok
}
