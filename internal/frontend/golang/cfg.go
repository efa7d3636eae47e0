package golang

import (
	"go/token"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/project/words"
)

// A layout orders a function's reachable blocks so that each comes after its
// predecessors, but for back edges, and the blocks of a loop stand together.
type layout struct {
	blocks []*ssa.BasicBlock
	index  map[*ssa.BasicBlock]int32
	loops  map[*ssa.BasicBlock]*loop
	// counters gives the loop that an index or an iterator belongs to.
	counters map[ssa.Value]*loop
}

type loop struct {
	header *ssa.BasicBlock
	inside map[*ssa.BasicBlock]bool
	flags  ir.LoopFlag
	over   ssa.Value
}

func newLayout(fn *ssa.Function) *layout {
	l := &layout{index: map[*ssa.BasicBlock]int32{}, loops: map[*ssa.BasicBlock]*loop{}, counters: map[ssa.Value]*loop{}}
	order := reversePostorder(fn)
	for _, block := range order {
		if inside := loopBody(block); inside != nil {
			l.loops[block] = &loop{header: block, inside: inside}
			l.describe(l.loops[block])
		}
	}
	l.place(order, nil)
	return l
}

func reversePostorder(fn *ssa.Function) []*ssa.BasicBlock {
	var order []*ssa.BasicBlock
	seen := make([]bool, len(fn.Blocks))
	var visit func(*ssa.BasicBlock)
	visit = func(block *ssa.BasicBlock) {
		seen[block.Index] = true
		for _, next := range slices.Backward(block.Succs) {
			if !seen[next.Index] {
				visit(next)
			}
		}
		order = append(order, block)
	}
	visit(fn.Blocks[0])
	slices.Reverse(order)
	return order
}

// loopBody returns the blocks of the loop that a block is the header of, or nil.
func loopBody(header *ssa.BasicBlock) map[*ssa.BasicBlock]bool {
	var work []*ssa.BasicBlock
	for _, pred := range header.Preds {
		if header.Dominates(pred) {
			work = append(work, pred)
		}
	}
	if work == nil {
		return nil
	}
	inside := map[*ssa.BasicBlock]bool{header: true}
	for len(work) > 0 {
		block := work[len(work)-1]
		if work = work[:len(work)-1]; !inside[block] {
			inside[block] = true
			work = append(work, block.Preds...)
		}
	}
	return inside
}

// place appends those of the blocks that are in a loop, or all of them if it is nil.
func (l *layout) place(order []*ssa.BasicBlock, within *loop) {
	left := len(order)
	if within != nil {
		left = len(within.inside)
	}
	for i, block := range order {
		if left == 0 {
			return
		}
		if within != nil && !within.inside[block] {
			continue
		}
		left--
		if _, placed := l.index[block]; placed {
			continue
		}
		if inner := l.loops[block]; inner != nil && inner != within {
			l.place(order[i:], inner)
			continue
		}
		l.index[block] = int32(len(l.blocks))
		l.blocks = append(l.blocks, block)
	}
}

func (l *layout) edges(block *ssa.BasicBlock) []ir.Edge {
	edges := make([]ir.Edge, len(block.Succs))
	for i, succ := range block.Succs {
		edges[i] = ir.Edge{To: l.index[succ], Phi: int32(slices.Index(succ.Preds, block))}
	}
	if skipsRepeats(block) {
		return edges[1:]
	}
	return edges
}

// describe finds what a loop goes through.
func (l *layout) describe(lp *loop) {
	branch, ok := lp.header.Instrs[len(lp.header.Instrs)-1].(*ssa.If)
	if !ok || !lp.inside[lp.header.Succs[0]] || lp.inside[lp.header.Succs[1]] {
		return
	}
	switch cond := branch.Cond.(type) {
	case *ssa.Extract:
		if next, ok := cond.Tuple.(*ssa.Next); ok {
			lp.flags, lp.over, l.counters[next] = ir.Iterates|ir.Ranges, next.Iter, lp
		}
	case *ssa.Call:
		if callee := calledObject(&cond.Call); callee != nil && callee.Name() == "Next" {
			lp.flags = ir.Iterates
		}
	case *ssa.BinOp:
		l.describeCounter(lp, cond)
	}
	if isPart(lp.over, map[ssa.Value]bool{}) {
		lp.flags |= ir.Partial
	}
	if lp.flags != 0 && lp.separates() {
		lp.flags |= ir.Separates
	}
}

func (l *layout) describeCounter(lp *loop, cond *ssa.BinOp) {
	counter := lp.carried(cond.X)
	if counter == nil {
		return
	}
	lp.flags, l.counters[cond.X] = ir.Iterates, lp
	start := lp.initial(counter)
	last, _ := start.(*ssa.BinOp)
	indexes := slices.ContainsFunc(*counter.Referrers(), func(user ssa.Instruction) bool { _, ok := user.(*ssa.IndexAddr); return ok })
	for i, edge := range counter.Edges {
		if step, ok := edge.(*ssa.BinOp); ok && indexes && lp.inside[lp.header.Preds[i]] && !isInt(step.Y, 1) {
			lp.flags |= ir.Partial
		}
	}
	switch {
	case cond.Op == token.LSS && lengthOf(cond.Y) != nil && (isInt(start, 0) || isInt(start, -1)):
		lp.flags, lp.over = lp.flags|ir.Ranges, lengthOf(cond.Y)
	case cond.Op == token.GEQ && last != nil && lengthOf(last.X) != nil:
		lp.flags, lp.over = lp.flags|ir.Ranges|ir.Backward, lengthOf(last.X)
	}
}

// isPart reports whether a list may have been cut from a longer one.
func isPart(list ssa.Value, seen map[ssa.Value]bool) bool {
	if seen[list] {
		return false
	}
	seen[list] = true
	switch v := list.(type) {
	case *ssa.Slice:
		return isSlice(v.X.Type()) && (v.Low != nil || v.High != nil)
	case *ssa.Phi:
		return slices.ContainsFunc(v.Edges, func(edge ssa.Value) bool { return isPart(edge, seen) })
	}
	return false
}

// carried returns the phi of the header that a value is, or is the successor of.
func (lp *loop) carried(v ssa.Value) *ssa.Phi {
	if sum, ok := v.(*ssa.BinOp); ok && sum.Op == token.ADD && isInt(sum.Y, 1) {
		v = sum.X
	}
	if phi, ok := v.(*ssa.Phi); ok && phi.Block() == lp.header {
		return phi
	}
	return nil
}

// initial returns what a carried variable is when the loop is entered.
func (lp *loop) initial(carried *ssa.Phi) ssa.Value {
	return carried.Edges[slices.IndexFunc(lp.header.Preds, func(b *ssa.BasicBlock) bool { return !lp.inside[b] })]
}

// resets reports whether a round may put a carried variable back to the constant that it started as.
func (lp *loop) resets(carried *ssa.Phi) bool {
	initial, ok := lp.initial(carried).(*ssa.Const)
	seen := map[*ssa.Phi]bool{}
	var isReset func(phi *ssa.Phi) bool
	isReset = func(phi *ssa.Phi) bool {
		seen[phi] = true
		for i, edge := range phi.Edges {
			switch v := edge.(type) {
			case *ssa.Const:
				if lp.inside[phi.Block().Preds[i]] && v.String() == initial.String() {
					return true
				}
			case *ssa.Phi:
				if !seen[v] && lp.inside[v.Block()] && isReset(v) {
					return true
				}
			}
		}
		return false
	}
	return ok && isReset(carried)
}

// joins reports whether every round makes a carried error by joining the last one with others.
func (lp *loop) joins(carried *ssa.Phi) bool {
	for i, edge := range carried.Edges {
		if !lp.inside[lp.header.Preds[i]] {
			continue
		}
		call, ok := edge.(*ssa.Call)
		if !ok || !isErrorJoin(call) || !isGiven(call, carried) {
			return false
		}
	}
	return true
}

func isErrorJoin(call *ssa.Call) bool {
	callee := call.Call.StaticCallee()
	return callee != nil && callee.Pkg != nil && words.JoinsErrors(callee.Pkg.Pkg.Name(), callee.Name())
}

// isGiven reports whether a value is an argument of a call, also a variadic one.
func isGiven(call *ssa.Call, value ssa.Value) bool {
	return slices.ContainsFunc(*value.Referrers(), func(use ssa.Instruction) bool {
		store, ok := use.(*ssa.Store)
		if !ok {
			return use == call
		}
		item, ok := store.Addr.(*ssa.IndexAddr)
		return ok && slices.ContainsFunc(call.Call.Args, func(arg ssa.Value) bool {
			list, ok := arg.(*ssa.Slice)
			return ok && list.X == item.X
		})
	})
}

// separates reports whether a small loop tests a counter or flag that it
// carries, and then adds text, as for a separator between items.
func (lp *loop) separates() bool {
	const maxBlocks = 12
	if len(lp.inside) > maxBlocks {
		return false
	}
	for block := range lp.inside {
		branch, ok := block.Instrs[len(block.Instrs)-1].(*ssa.If)
		if !ok || block == lp.header {
			continue
		}
		tested := branch.Cond
		if test, ok := tested.(*ssa.BinOp); ok && isInt(test.Y, 0) {
			tested = test.X
		}
		if lp.carried(tested) != nil && slices.ContainsFunc(block.Succs, addsText) {
			return true
		}
	}
	return false
}

func addsText(block *ssa.BasicBlock) bool {
	return slices.ContainsFunc(block.Instrs, func(instr ssa.Instruction) bool {
		switch v := instr.(type) {
		case *ssa.BinOp:
			return v.Op == token.ADD && classOf(v.Type()).Is(ir.Text)
		case *ssa.Call:
			return calledObject(&v.Call) != nil && calledObject(&v.Call).Name() == "WriteString"
		}
		return false
	})
}

// lengthOf returns x if a value is len(x), or nil.
func lengthOf(v ssa.Value) ssa.Value {
	if call, ok := v.(*ssa.Call); ok {
		if builtin, ok := call.Call.Value.(*ssa.Builtin); ok && builtin.Name() == "len" {
			return call.Call.Args[0]
		}
	}
	return nil
}
