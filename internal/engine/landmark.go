package engine

import (
	"slices"

	"github.com/tenantvet/tenantvet/internal/engine/facts"
	"github.com/tenantvet/tenantvet/internal/ir"
)

// Terms have no positions, so the lines that a trace points to are looked up in
// the bodies on its way. They are only shown: no verdict rests on them.

// instructions yields those of a place's function.
func (p place) instructions(yield func(*ir.Instr) bool) {
	for _, block := range p.fn.Blocks {
		for i := range block.Instrs {
			if !yield(&block.Instrs[i]) {
				return
			}
		}
	}
}

// definition returns the instruction that computes a register, past those that only pass a value on, or nil.
func (p place) definition(reg ir.Reg) *ir.Instr {
	for in := range p.instructions {
		switch {
		case in.Dst != reg:
		case (in.Op == ir.OpCopy || in.Op == ir.OpTyped || in.Op == ir.OpValue) && in.Args[0] < reg:
			return p.definition(in.Args[0])
		default:
			return in
		}
	}
	return nil
}

func (p place) movedTo(pos ir.Pos) place {
	p.pos = pos
	return p
}

// tenantIn returns where a function first reads its tenant, or else its declaration.
func tenantIn(at place) place {
	isTenant := func(v ir.Var) bool { return v.Mark.Boundary()&ir.Outer != 0 }
	if !slices.ContainsFunc(at.fn.Vars, isTenant) {
		for in := range at.instructions {
			if in.Op == ir.OpCall && in.Pos.Line != 0 && in.Pos.Line < at.pos.Line && slices.ContainsFunc(in.Call.Results, isTenant) {
				return at.movedTo(in.Pos)
			}
		}
	}
	return at.movedTo(at.fn.Pos)
}

// sourceOf returns the call on a way that reads a value which the client chose,
// and the index of its function. That is -1 if there is none.
func (j *judge) sourceOf(value *ir.Term, way []place) (index int, source place) {
	if value == nil || facts.Chosen(value) == nil {
		return -1, source
	}
	chosen := facts.Chosen(value)
	name, origin := facts.Describe(chosen), facts.OriginOf(chosen)
	index = -1
	for i, at := range way {
		isName := func(arg ir.Reg) bool {
			in := at.definition(arg)
			return in != nil && in.Op == ir.OpConst && in.Text == name
		}
		for in := range at.instructions {
			if in.Op != ir.OpCall || in.Pos.Line == 0 || in.Pos.Line > at.pos.Line {
				continue
			}
			if name != "" && origin < ir.FromBody && slices.ContainsFunc(in.Args, isName) {
				return i, at.movedTo(in.Pos)
			}
			if entry := j.world.Catalog.Lookup(in.Call.Callee); index < 0 && entry != nil && entry.Into.Operand() >= 0 && entry.Origin.IR() == origin {
				index, source = i, at.movedTo(in.Pos)
			}
		}
		isOfClient := func(v ir.Var) bool { return v.Origin == origin }
		if index < 0 && slices.ContainsFunc(at.fn.Vars, isOfClient) {
			index, source = i, at.movedTo(at.fn.Pos)
		}
	}
	return index, source
}

// keyOf returns where the key of the cache access at a place is built, if that is on another line.
func (j *judge) keyOf(at place) (place, bool) {
	for access := range at.instructions {
		if access.Pos != at.pos {
			continue
		}
		for _, arg := range access.Args {
			switch in := at.definition(arg); {
			case in == nil:
			case in.Op == ir.OpConcat:
				return at.movedTo(in.Pos), in.Pos.Line != 0 && in.Pos.Line != at.pos.Line
			case in.Op == ir.OpCall && len(in.Call.Results) == 1 && in.Call.Results[0].Class.Is(ir.Text):
				if helper := j.program.Evaluation(in.Call.Callee); helper != nil && helper.Package != nil {
					return place{pkg: helper.Package, fn: helper.Func, pos: helper.Func.Pos}, true
				}
				return at.movedTo(in.Pos), in.Pos.Line != 0 && in.Pos.Line != at.pos.Line
			}
		}
	}
	return at, false
}
