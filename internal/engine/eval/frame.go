package eval

import (
	"slices"

	"github.com/tenantvet/tenantvet/internal/ir"
)

// A frame is a Frame while it runs.
type frame struct {
	*evaluator
	*Frame
	fn   *ir.Func
	body *ir.Body
	regs []*ir.Term
	// id tells this run, and this round of its loops, from the others of the evaluation.
	id uint32
	// entry is where the body began.
	entry *branch
	// waiting holds, for each block, the paths that have reached it.
	waiting [][]arrival
	// rounds holds the loops that are running, by their headers.
	rounds map[int32]*round
	// inLoop is the innermost of them.
	inLoop *round
	// lastPicks holds the elements at which loops were left. The block before a break or a return lies outside its loop.
	lastPicks map[int32]ir.Pick
	exits     []exit
	// held holds what was read from each long-lived list.
	held        map[uint64]*ir.Term
	tenantReads []tenantRead
	// signedIn is what a call has found by the request's credential, or Zero.
	signedIn *ir.Term
	// lookedUp holds its reads of plain maps, by the map and the key.
	lookedUp map[uint64]lookUp
	// created holds the literals that it made, and deferred those that run when it returns.
	created, deferred []*literal
	// finishers holds its deferred calls that are named as if they ended a transaction.
	finishers []*call
	// found says, of the registers that hold an entry of a map of rows, whether there was one.
	found map[ir.Reg]*ir.Term
	// dead is set while a block is evaluated that constants rule out.
	dead bool
}

// An arrival is a path at the start of a block.
type arrival struct {
	state
	phis []*ir.Term
	dead bool
}

func (e *evaluator) newFrame(public *Frame, id uint32) *frame {
	return &frame{evaluator: e, Frame: public, fn: public.Func, body: public.Func.Body(), id: id, signedIn: ir.Zero}
}

// run evaluates the body on the current state, and leaves the state in which it succeeds.
func (f *frame) run(args []*ir.Term) outcome {
	f.regs = slices.Repeat([]*ir.Term{ir.Zero}, int(f.body.Registers))
	copy(f.regs[:len(f.fn.Vars)], args)
	f.waiting = make([][]arrival, len(f.body.Blocks))
	f.spend(len(f.regs) / 8)

	entry, known, at := f.branch, f.known, f.at
	f.entry = entry
	f.takeParameters()
	f.waiting[0] = []arrival{{state: f.state}}
	f.blocks(0, int32(len(f.body.Blocks)))
	f.settleReads()
	f.at = at
	out := f.finish(entry)
	f.runEscaped()
	f.known = known
	return out
}

// blocks evaluates a range of blocks.
func (f *frame) blocks(from, to int32) {
	for i := from; i < to; {
		if loop := f.body.Blocks[i].Loop; loop != nil {
			f.loop(i)
			i = loop.End
			continue
		}
		if f.block(i) {
			f.leave(i)
		}
		i++
	}
}

// take returns the paths that have reached a block. Those that constants rule
// out count only if there are no others, so that their accesses are still listed.
func (f *frame) take(block int32) []arrival {
	arrivals := f.waiting[block]
	f.waiting[block] = nil
	isDead := func(a arrival) bool { return a.dead }
	if slices.ContainsFunc(arrivals, func(a arrival) bool { return !a.dead }) {
		return slices.DeleteFunc(arrivals, isDead)
	}
	return arrivals
}

// block evaluates a block, and reports whether its end is reached.
func (f *frame) block(index int32) bool {
	arrivals := f.take(index)
	if len(arrivals) == 0 {
		return false
	}
	f.enter(index, arrivals)
	return f.instructions(index)
}

// enter makes the state, and the phis, those of the point where paths meet.
func (f *frame) enter(index int32, arrivals []arrival) {
	f.dead, f.at = arrivals[0].dead, 0
	instrs := f.body.Blocks[index].Instrs
	if len(arrivals) == 1 {
		f.state = arrivals[0].state
		for i, value := range arrivals[0].phis {
			f.regs[instrs[i].Dst] = value
		}
		return
	}
	states := make([]state, len(arrivals))
	for i, a := range arrivals {
		states[i] = a.state
	}
	m := f.meet(states)
	values := make([]*ir.Term, len(arrivals))
	for i := range arrivals[0].phis {
		for k, a := range arrivals {
			values[k] = a.phis[i]
		}
		f.regs[instrs[i].Dst] = f.phi(m, values, instrs[i].Class)
	}
}

func (f *frame) instructions(index int32) bool {
	instrs := f.body.Blocks[index].Instrs
	f.spend(len(instrs) + 1)
	for i := range instrs {
		in := &instrs[i]
		if f.at = in.ID; in.Op != ir.OpPhi && !f.instruction(in) {
			return false
		}
	}
	f.at = f.body.Blocks[index].ID
	return true
}

// leave sends the path on from the end of a block.
func (f *frame) leave(index int32) {
	block := &f.body.Blocks[index]
	switch len(block.Succs) {
	case 1:
		f.follow(block.Succs[0], f.fork(), f.dead)
	case 2:
		t := f.newTest(f.freeze(f.regs[block.Cond]), index)
		for i, edge := range block.Succs {
			ruledOut := t.on(i == 0).Is(ir.False)
			if !ruledOut || f.Caller == nil || f.fn.Is(ir.IsLiteral) {
				f.follow(edge, f.taking(t, i == 0), f.dead || ruledOut)
			}
		}
	}
}

// newTest prepares a branch on a condition at the end of a block.
func (f *frame) newTest(cond *ir.Term, block int32) *test {
	if cond.IsConstant() && f.inLoop != nil && f.inLoop.varies {
		cond = f.unknown() // it may be otherwise in a later round
	}
	t := &test{cond: cond, ifTrue: ir.Implied(cond, true), ifFalse: ir.Implied(cond, false)}
	if tenant, side := missingTenant(cond); tenant != nil && !t.on(side).Is(ir.False) {
		t.add(side, ir.Missing(f.fn.Name, f.body.Blocks[block].ID, tenant))
	}
	return t
}

// missingTenant returns the tenant that a condition tests for being empty, or
// nil, and the side on which it is.
func missingTenant(cond *ir.Term) (tenant *ir.Term, side bool) {
	cond, side = simplify(cond).Atom()
	if cond.Kind != ir.KindIsEmpty || cond.Inner().Mark().Boundary() == 0 || cond.Inner().Mark()&ir.Entity != 0 && !cond.Has(ir.HasContext) {
		return nil, false
	}
	return cond.Inner(), side
}

// taking returns the state on one side of a test.
func (f *frame) taking(t *test, side bool) state {
	s := f.fork()
	s.branch = s.branch.take(t, side)
	if cond, truth := t.cond.Atom(); s.known.SignedIn && cond.Kind == ir.KindIsEmpty && truth == side && cond.Inner().Is(f.signedIn) {
		s.known = f.Knows() // the sign-in has found nobody
	}
	if t.on(side).Has(ir.HasCheck) {
		f.Tests = append(f.Tests, s.branch.path)
	}
	return s
}

func (f *frame) follow(edge ir.Edge, s state, dead bool) {
	next := arrival{state: s, dead: dead}
	instrs := f.body.Blocks[edge.To].Instrs
	for i := 0; i < len(instrs) && instrs[i].Op == ir.OpPhi; i++ {
		next.phis = append(next.phis, f.regs[instrs[i].Args[edge.Phi]])
	}
	f.waiting[edge.To] = append(f.waiting[edge.To], next)
}

// serialOf numbers an instruction of this run.
func (f *frame) serialOf(id ir.ID) uint32 { return uint32(ir.Mix(uint64(f.id), uint64(id))) | 1 }
