package golang

import (
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/tenantvet/tenantvet/internal/ir"
)

// A node is a block of the acyclic graph that stands for a function's control flow.
type node struct {
	block *ssa.BasicBlock
	// afterLoop marks the copy of a loop's header that the back edges lead to
	// and the loop is left from.
	afterLoop bool
	in        []arc
	out       []*node
	index     int32
}

type arc struct {
	from *node
	side ir.Side
	// phi is the index of the edge among the block's original ones, or -1 for
	// the edge that skips a loop's body.
	phi int
}

// unroll returns the reachable blocks without cycles, each after its predecessors.
func unroll(fn *ssa.Function) []*node {
	back := backEdges(fn)
	first := make([]*node, len(fn.Blocks))
	again := make([]*node, len(fn.Blocks))
	exit := make([]int, len(fn.Blocks))
	for i, block := range fn.Blocks {
		first[i] = &node{block: block}
		if exit[i] = loopExit(block, back[block]); exit[i] >= 0 {
			again[i] = &node{block: block, afterLoop: true}
			link(first[i], again[i], sideOf(block, exit[i]), -1)
		}
	}
	for i, block := range fn.Blocks {
		for k, pred := range block.Preds {
			succ := slices.Index(pred.Succs, block)
			if slices.Index(block.Preds, pred) < k {
				succ = 1 // both sides lead here
			}
			from, to := first[pred.Index], first[i]
			if exit[pred.Index] == succ {
				from = again[pred.Index]
			}
			if slices.Contains(back[block], pred) {
				to = again[i]
			}
			if to != nil {
				link(from, to, sideOf(pred, succ), k)
			}
		}
	}
	return topological(first[0])
}

func link(from, to *node, side ir.Side, phi int) {
	from.out = append(from.out, to)
	to.in = append(to.in, arc{from, side, phi})
}

func sideOf(block *ssa.BasicBlock, succ int) ir.Side {
	if len(block.Succs) < 2 {
		return ir.Always
	}
	return ir.WhenTrue + ir.Side(succ)
}

// backEdges returns, for each loop header, the blocks that jump back to it.
func backEdges(fn *ssa.Function) map[*ssa.BasicBlock][]*ssa.BasicBlock {
	const unseen, open, closed = 0, 1, 2
	state := make([]uint8, len(fn.Blocks))
	back := map[*ssa.BasicBlock][]*ssa.BasicBlock{}
	var visit func(*ssa.BasicBlock)
	visit = func(block *ssa.BasicBlock) {
		state[block.Index] = open
		for _, succ := range block.Succs {
			switch state[succ.Index] {
			case unseen:
				visit(succ)
			case open:
				back[succ] = append(back[succ], block)
			}
		}
		state[block.Index] = closed
	}
	visit(fn.Blocks[0])
	return back
}

// loopExit returns which successor of a header leaves its loop, or -1.
func loopExit(header *ssa.BasicBlock, latches []*ssa.BasicBlock) int {
	if len(latches) == 0 || len(header.Succs) != 2 {
		return -1
	}
	inside := map[*ssa.BasicBlock]bool{header: true}
	for work := slices.Clone(latches); len(work) > 0; {
		block := work[len(work)-1]
		if work = work[:len(work)-1]; !inside[block] {
			inside[block] = true
			work = append(work, block.Preds...)
		}
	}
	return slices.IndexFunc(header.Succs, func(succ *ssa.BasicBlock) bool { return !inside[succ] })
}

// topological numbers the nodes. Any cycle that goto has left is cut.
func topological(entry *node) []*node {
	var order []*node
	seen := map[*node]bool{}
	var visit func(*node)
	visit = func(n *node) {
		seen[n] = true
		// The last successor to be visited comes first. That should be a loop's body.
		for _, afterLoop := range []bool{true, false} {
			for _, next := range slices.Backward(n.out) {
				if next.afterLoop == afterLoop && !seen[next] {
					visit(next)
				}
			}
		}
		order = append(order, n)
	}
	visit(entry)
	slices.Reverse(order)
	for i, n := range order {
		n.index = int32(i)
	}
	for _, n := range order {
		n.in = slices.DeleteFunc(n.in, func(a arc) bool { return !seen[a.from] || a.from.index >= n.index })
	}
	return order
}
