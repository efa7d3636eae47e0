package eval

import (
	"slices"

	"github.com/tenantvet/tenantvet/internal/engine/budget"
	"github.com/tenantvet/tenantvet/internal/ir"
)

// A round is one run of a loop's body.
type round struct {
	// over is what the loop goes through, or nil.
	over *ir.Term
	// pick names the element of the round, unless item and key are known.
	pick      ir.Pick
	item, key *ir.Term
	// when is the condition under which the item is in the list, or nil.
	when *ir.Term
	// varies is set if the round stands for all of them.
	varies bool
	// objects is how many there were before the loop.
	objects int
}

// loop evaluates the loop with a header.
func (f *frame) loop(header int32) {
	block := &f.body.Blocks[header]
	outer, id := f.inLoop, f.id
	if f.rounds == nil {
		f.rounds, f.lastPicks = map[int32]*round{}, map[int32]ir.Pick{}
	}
	defer func() { f.inLoop, f.id = outer, id; delete(f.rounds, header) }()
	general := &round{pick: ir.NewPick(f.serialOf(block.ID)), varies: true, objects: len(f.objects)}
	f.rounds[header], f.inLoop = general, general
	if !f.block(header) {
		return
	}
	if !block.Loop.Is(ir.Iterates) {
		known := f.known
		f.leave(header)
		f.blocks(header+1, block.Loop.End)
		for i := range f.waiting[header] {
			f.waiting[header][i].known = known // whom one round acts for says nothing of the next
		}
		f.leaveAtLast(header)
		return
	}
	more := f.freeze(f.regs[block.Cond])
	delete(f.lastPicks, header)
	if block.Loop.Is(ir.Ranges) {
		general.over = f.value(f.regs[block.Loop.Over])
		if rounds, ok := f.knownRounds(block.Loop, general.over, header); ok {
			f.unroll(header, rounds)
			return
		}
		more = ir.Not(ir.IsEmpty(copiedFrom(f.freeze(general.over))))
	}
	f.iterate(header, general, more)
	f.lastPicks[header] = general.pick
}

// copiedFrom returns what an earlier loop has made one item of for each element, or else the list itself. They have the same length.
func copiedFrom(list *ir.Term) *ir.Term {
	isEach := func(t *ir.Term) bool { return t.IsPicked(ir.Each) }
	if items := list.Items(); list.Bare().Kind == ir.KindList && len(items) == 1 && items[0].Kind != ir.KindSpread && len(items[0].Results()) <= 1 {
		if element := items[0].Find(ir.HasElem, isEach); element != nil {
			return element.Inner().Core()
		}
	}
	return list
}

// leaveAtLast runs the header once more, for the exit after the body has run.
func (f *frame) leaveAtLast(header int32) {
	block := &f.body.Blocks[header]
	exit := slices.IndexFunc(block.Succs, func(e ir.Edge) bool { return e.To >= block.Loop.End })
	if exit >= 0 && len(block.Succs) == 2 && f.block(header) {
		f.follow(block.Succs[exit], f.taking(f.newTest(f.freeze(f.regs[block.Cond]), header), exit == 0), f.dead)
	}
	f.waiting[header] = nil
}

// knownRounds returns a round for each item of a short list or map that is known whole.
func (f *frame) knownRounds(loop *ir.Loop, over *ir.Term, header int32) ([]round, bool) {
	var rounds []round
	if entries, rest := over.Entries(); len(entries) > 0 && rest.Kind == ir.KindZero {
		for _, entry := range entries {
			rounds = append(rounds, round{over: over, key: ir.Const(entry.Text), item: entry.Inner()})
		}
	} else if rounds = itemRounds(over, over, nil); len(rounds) == 0 {
		return nil, false
	}
	limit := budget.Rounds
	if f.freeze(over).Has(ir.HasClosure) {
		limit = budget.Handlers
		for i, r := range rounds {
			if r.item.Kind == ir.KindSpread && !f.freeze(r.item).Has(ir.HasClosure) {
				rounds[i].item = ir.Unknown("functions") // one that is out of sight stands for them all
			}
		}
	}
	unclear := func(r round) bool {
		return r.item.Kind == ir.KindSpread || r.item.Has(ir.HasElem) && !r.item.Has(ir.HasClosure)
	}
	if len(rounds) > limit || slices.ContainsFunc(rounds, unclear) || f.steps > budget.Steps/4 {
		return nil, false
	}
	if loop.Is(ir.Backward) {
		slices.Reverse(rounds)
	}
	return rounds, true
}

func itemRounds(over, list, when *ir.Term) (rounds []round) {
	for _, item := range list.Items() {
		if item.Kind == ir.KindSpread && when == nil {
			if choice := item.Inner().Bare(); choice.Kind == ir.KindChoice {
				rounds = append(rounds, itemRounds(over, choice.Then(), choice.Cond())...)
				rounds = append(rounds, itemRounds(over, choice.Else(), ir.Not(choice.Cond()))...)
				continue
			}
		}
		rounds = append(rounds, round{over: over, item: item, when: when})
	}
	return rounds
}

// unroll runs the body for each of the rounds. The header has just been evaluated.
func (f *frame) unroll(header int32, rounds []round) {
	block := &f.body.Blocks[header]
	id := f.id
	for i := range rounds {
		r := &rounds[i]
		f.id = uint32(ir.Mix(uint64(id), uint64(i)))
		r.pick, f.rounds[header], f.inLoop = ir.NewPick(f.id), r, r
		f.turnTo(header)
		into := f.fork()
		if r.when != nil {
			t := &test{cond: r.when, ifTrue: ir.Implied(r.when, true), ifFalse: ir.Implied(r.when, false)}
			into = f.taking(t, true)
			f.waiting[header] = append(f.waiting[header], arrival{f.taking(t, false), f.phisOf(header), f.dead})
		}
		f.follow(block.Succs[0], into, f.dead)
		if f.blocks(header+1, block.Loop.End); !f.block(header) {
			return
		}
	}
	f.follow(block.Succs[1], f.fork(), f.dead)
}

// turnTo gives the header of a loop over a map the key and the element of the present round.
func (f *frame) turnTo(header int32) {
	instrs := f.body.Blocks[header].Instrs
	for i := range instrs {
		if in := &instrs[i]; (in.Op == ir.OpKey || in.Op == ir.OpIndex) && in.Num == header+1 {
			f.regs[in.Dst] = f.compute(in)
		}
	}
}

func (f *frame) phisOf(block int32) (values []*ir.Term) {
	instrs := f.body.Blocks[block].Instrs
	for i := 0; i < len(instrs) && instrs[i].Op == ir.OpPhi; i++ {
		values = append(values, f.regs[instrs[i].Dst])
	}
	return values
}

// iterate runs the body for a picked element, if there is more to do. The header has just been evaluated.
func (f *frame) iterate(header int32, r *round, more *ir.Term) {
	block := &f.body.Blocks[header]
	if more.IsConstant() {
		more = f.unknown() // a list that an earlier loop filled may still be empty
	}
	t := &test{cond: more, ifTrue: ir.Implied(more, true), ifFalse: ir.Implied(more, false)}
	before := arrival{f.fork(), f.phisOf(header), f.dead}
	never := arrival{f.taking(t, false), before.phis, f.dead}
	f.follow(block.Succs[0], f.taking(t, true), f.dead)
	r.varies = !block.Loop.Is(ir.Separates)
	f.blocks(header+1, block.Loop.End)
	if block.Loop.Is(ir.Separates) && len(f.waiting[header]) > 0 && f.block(header) {
		f.follow(block.Succs[0], f.fork(), f.dead)
		f.blocks(header+1, block.Loop.End)
	}
	again := f.take(header)
	if len(again) == 0 || again[0].dead && !before.dead {
		f.state = never.state
		f.enter(header, []arrival{never})
		f.follow(block.Succs[1], f.fork(), before.dead)
		return
	}
	f.enter(header, again)
	inEachRound := f.generalise(header, r, before, t)
	if over := r.over; over != nil && over.Mark()&ir.Several != 0 && over.Mark().Boundary() != 0 {
		// What restricts an access may be added here, so it matters that the loop may not run.
		f.branch = before.branch.take(t, true).given(inEachRound)
		f.enter(header, []arrival{{f.fork(), f.phisOf(header), f.dead}, never})
	}
	f.follow(block.Succs[1], f.fork(), f.dead)
}

// generalise turns the state at the end of one round into that after all of them, and returns what each has checked.
func (f *frame) generalise(header int32, r *round, before arrival, t *test) *ir.Term {
	each := func(t *ir.Term) *ir.Term { return ir.Repick(t, r.pick, ir.Each) }
	ran := formulaSince(before.branch, f.branch)
	f.branch = before.branch
	ofEach := func(formula *ir.Term) *ir.Term {
		if f.body.Blocks[header].Loop.Is(ir.Partial) {
			return unsure("", each(formula)) // of some elements only
		}
		return each(formula)
	}
	checked := ir.True
	if ran.Has(ir.HasCheck) || testsClientsKeys(ran) {
		checked = ofEach(ran)
		f.branch = f.branch.given(ir.AnyOf(t.ifFalse, checked))
	}
	carried := func(initial, now *ir.Term, class ir.Class) *ir.Term {
		switch {
		case class.Is(ir.Bool|ir.Error) && now.Kind == ir.KindChoice && now.Has(ir.HasCheck) && initial.IsConstant():
			return f.verdictOfEach(initial, now, class, each)
		case accumulates(now) && initial.IsZero() && now.Kind == ir.KindList:
			return each(ir.Guarded(now, ran)) // it is empty if the loop does not run
		case accumulates(now):
			return each(now)
		}
		return now
	}
	instrs := f.body.Blocks[header].Instrs
	for i, initial := range before.phis {
		now := f.regs[instrs[i].Dst]
		coversEach := instrs[i].Num != ir.Resets && !f.body.Blocks[header].Loop.Is(ir.Partial)
		switch tellsOfChecks := now.IsGrown() || instrs[i].Class.Is(ir.Bool|ir.Error); {
		case coversEach && instrs[i].Num == ir.Joins:
			f.regs[instrs[i].Dst] = f.status(each(ir.Implied(ir.Failed(now), false)), ir.True)
		case coversEach || !tellsOfChecks:
			f.regs[instrs[i].Dst] = carried(initial, now, instrs[i].Class)
		}
	}
	for _, object := range slices.Collect(f.heap.differences(&before.heap)) {
		switch old, now := before.heap.get(object), f.heap.get(object); {
		case now == nil:
		case old != nil && slices.Contains(f.groups, object):
			f.heap.set(object, f.groupAfterLoop(old, now, func(passed *ir.Term) *ir.Term { return ir.AnyOf(t.ifFalse, ofEach(passed)) }))
		case old == nil || accumulates(now): // what was made in the round may be kept in a list
			f.heap.set(object, each(now))
		}
	}
	return checked
}

// testsClientsKeys reports whether a formula is about the keys of a map that the client sent.
func testsClientsKeys(formula *ir.Term) bool {
	return formula.Find(ir.HasInput, func(t *ir.Term) bool {
		return t.Kind == ir.KindField && t.Text == ir.RangeKey && t.Root().Kind == ir.KindInput
	}) != nil
}

// accumulates reports whether a value gathers something from every round.
func accumulates(t *ir.Term) bool {
	if !t.Has(ir.HasElem) {
		return false
	}
	switch bare := t.Bare(); bare.Kind {
	case ir.KindList, ir.KindConcat, ir.KindOverlay, ir.KindCall:
		return true
	case ir.KindChoice:
		return bare.Size() < budget.Alternatives && slices.ContainsFunc(bare.Sides(), accumulates)
	case ir.KindRecord:
		entries, _ := bare.Entries()
		return slices.ContainsFunc(entries, func(entry *ir.Term) bool { return accumulates(entry.Inner()) })
	}
	return false
}

// verdictOfEach describes a flag or an error that a round may change. If it
// stayed as it was, then it did so in every round.
func (f *frame) verdictOfEach(initial, now *ir.Term, class ir.Class, each func(*ir.Term) *ir.Term) *ir.Term {
	if !slices.ContainsFunc(now.Alternatives(), initial.Is) {
		return now
	}
	ok, wasOK := now, !initial.IsZero()
	if class.Is(ir.Error) {
		ok, wasOK = ir.Not(ir.Failed(now)), initial.IsZero()
	}
	if wasOK {
		return f.status(each(ir.Implied(ok, true)), ir.Implied(ok, false))
	}
	return f.status(ir.Implied(ok, true), each(ir.Implied(ok, false)))
}

// element returns the element of a list that an instruction without a constant index names.
func (f *frame) element(list *ir.Term, in *ir.Instr) *ir.Term {
	if r := f.rounds[in.Num-1]; r != nil && r.item != nil && r.over.Is(list) {
		return r.item
	}
	return ir.Picked(list, f.pickOf(in))
}

func (f *frame) pickOf(in *ir.Instr) ir.Pick {
	if r := f.rounds[in.Num-1]; r != nil {
		return r.pick
	}
	if pick, ok := f.lastPicks[in.Num-1]; ok {
		return pick
	}
	return ir.NewPick(f.serialOf(in.ID))
}
