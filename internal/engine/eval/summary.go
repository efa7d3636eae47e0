package eval

import (
	"slices"

	"github.com/tenantvet/tenantvet/internal/ir"
)

// An outcome is how one run of a body ends.
type outcome struct {
	returns bool
	// results holds the values on success; they may be places.
	results []*ir.Term
	// ensures holds what is true afterwards whatever the results say.
	ensures []*ir.Term
}

// hasStatus reports whether a function's last result tells if the others are valid.
func hasStatus(fn *ir.Func) bool {
	n := len(fn.Results)
	return n > 0 && fn.Results[n-1].Class.Is(ir.Error) || n > 1 && fn.Results[n-1].Class.Is(ir.Bool)
}

func (f *frame) exit(in *ir.Instr) {
	x := exit{values: make([]*ir.Term, len(in.Args))}
	empty := true
	for i, arg := range in.Args {
		x.values[i] = f.regs[arg]
		if !f.fn.Results[i].Class.Is(ir.Error | ir.Bool) {
			empty = empty && f.value(x.values[i]).IsZero()
		}
	}
	switch last := len(in.Args) - 1; {
	case last == 0 && f.fn.Results[0].Class.Is(ir.Bool):
		f.Tests = append(f.Tests, f.facts.given(f.frozen(in, 0)), f.facts.given(ir.Not(f.frozen(in, 0))))
	case !hasStatus(f.fn):
	case f.fn.Results[last].Class.Is(ir.Bool):
		x.fails = f.frozen(in, last).IsZero()
		f.facts = f.facts.given(f.frozen(in, last))
	default:
		err := f.frozen(in, last)
		x.fails = !err.IsZero() && (isError(err) || f.facts.failing(err) || last > 0 && empty && (err.Kind != ir.KindStatus || err.Num == ofLibrary))
		f.facts = f.facts.given(ir.Not(ir.Failed(err)))
	}
	for i, value := range x.values {
		if f.scope.Outer == nil && !f.fn.Results[i].Class.Is(ir.Error|ir.Bool) {
			f.use(f.freeze(value))
		}
	}
	f.Tests = append(f.Tests, f.facts)
	x.state = f.fork()
	f.exits = append(f.exits, x)
}

// finish joins the returns that succeed. entry is what was known when the body began.
func (f *frame) finish(entry *Facts) outcome {
	exits := slices.DeleteFunc(slices.Clone(f.exits), func(x exit) bool { return x.fails })
	alwaysFails := len(exits) == 0
	if alwaysFails {
		exits = f.exits
	}
	if len(exits) == 0 {
		return outcome{}
	}
	states := make([]state, len(exits))
	var checked []*Facts
	returnsThing := func(x exit) bool {
		return len(x.values) > 0 && !f.fn.Results[0].Class.Is(ir.Error|ir.Bool) && x.values[0].Kind != ir.KindZero
	}
	someReturnThing := slices.ContainsFunc(exits, returnsThing)
	for i, x := range exits {
		states[i] = x.state
		// Returning nil in place of the thing asked for is another way to say no.
		if !someReturnThing || returnsThing(x) {
			checked = append(checked, x.facts)
		}
	}
	g := f.newGate(states)
	f.meet(states, g)
	out := outcome{returns: true, results: make([]*ir.Term, len(f.fn.Results))}
	values := make([]*ir.Term, len(exits))
	for i, v := range f.fn.Results {
		for k, x := range exits {
			values[k] = x.values[i]
		}
		out.results[i] = accessed(f.phi(states, g, values, v.Class))
	}
	f.facts = entry
	switch last := len(out.results) - 1; {
	case last == 0 && f.fn.Results[0].Class.Is(ir.Bool) || len(checked) == 0:
	case !hasStatus(f.fn):
		out.ensures = ensured(join(checked), entry)
	case alwaysFails && f.fn.Results[last].Class.Is(ir.Error):
		out.results[last] = ir.Const("error")
	case !alwaysFails:
		subject := ir.Zero
		if first := f.freeze(out.results[0]); last > 0 && first.Size() < maxFact {
			if first = ir.Marked(f.fn.Results[0].Mark, "", first); first.Mark().Boundary() != 0 {
				subject = first
			}
		}
		out.results[last] = ir.New(ir.KindStatus, 0, f.unknown().Text, append([]*ir.Term{subject}, ensured(join(checked), entry)...)...)
	}
	return out
}

// accessed simplifies what a getter returns: a part of x, or zero if x is empty, is that part.
func accessed(t *ir.Term) *ir.Term {
	if t.Kind != ir.KindChoice || t.Args[0].Kind != ir.KindIsEmpty || t.Args[1].Kind != ir.KindZero {
		return t
	}
	tested := t.Args[0].Args[0].Bare()
	for part := accessed(t.Args[2]).Bare(); ; part = part.Args[0].Bare() {
		if part.Is(tested) {
			return accessed(t.Args[2])
		}
		if part.Kind != ir.KindField {
			return t
		}
	}
}

// The caps on a summary's size.
const (
	maxFact    = 600
	maxEnsures = 12
	maxNodes   = 1500
)

// ensured returns the facts since entry that a caller can use.
func ensured(f, entry *Facts) []*ir.Term {
	var conds, lesser []*ir.Term
	var refuted []*ir.Term
	usable := func(fact *ir.Term) bool {
		return fact.Size() < maxFact && fact.Has(ir.HasParam|ir.HasInput|ir.HasResult) && !slices.ContainsFunc(conds, fact.Is)
	}
	for ; f != entry; f = f.parent {
		refuted = append(refuted, f.refuted...)
		for _, fact := range f.holds {
			switch {
			case !usable(fact):
			case fact.Kind == ir.KindFound:
				if mayShowOwner(fact.Args[0]) {
					conds = append(conds, fact)
				}
			case isCheck(fact), fact.Kind == ir.KindNot && fact.Args[0].Kind == ir.KindFailed:
				conds = append(conds, fact)
			case fact.Kind == ir.KindNot && fact.Args[0].Args[0].Mark().Boundary() != 0:
				lesser = append(lesser, fact)
			}
		}
		for _, fact := range f.maybe {
			if usable(fact) && !slices.ContainsFunc(refuted, fact.Is) && (fact.Kind != ir.KindFound || mayShowOwner(fact.Args[0])) {
				lesser = append(lesser, ir.New(ir.KindChoice, 0, "", sometimes, fact, ir.True))
			}
		}
	}
	conds = append(conds, lesser...)
	return conds[:min(len(conds), maxEnsures)]
}

// mayShowOwner reports whether finding a row can say who owns an id.
func mayShowOwner(read *ir.Term) bool {
	var sites []ir.Site
	for _, result := range Results(read) {
		sites = append(sites, Sites(result)...)
	}
	return len(sites) == 0 || slices.ContainsFunc(sites, func(site ir.Site) bool {
		return len(comparedValues(site.Filter, ^ir.Column(0))) > 1 || site.Is(ir.Enforced) || site.Filter.Has(ir.HasParam) && !site.Is(ir.Shared)
	})
}

func (e *evaluator) summarise(args []*ir.Term, out outcome) {
	s := &ir.Summary{Results: make([]*ir.Term, len(out.results)), Aliases: make([]int32, len(out.results)), Ensures: out.ensures}
	for i, result := range out.results {
		s.Aliases[i] = -1
		if result.Kind == ir.KindRef {
			s.Aliases[i] = int32(slices.IndexFunc(args, result.Is))
		}
		value := e.freeze(result)
		if value.Kind == ir.KindStatus {
			value = ir.New(ir.KindStatus, 0, "", value.Args...)
		}
		if i == 0 && e.Func.Is(ir.IsAccessor) {
			value = ir.Marked(ir.Mark(ir.Outer), e.Func.Display, value)
		}
		e.Returns, s.Results[i] = append(e.Returns, value), Compact(value)
	}
	for i, arg := range args {
		after := ir.Param(i, e.Func.Vars[i].Name)
		if arg.Kind == ir.KindRef && out.returns && !e.Func.Vars[i].Class.Is(ir.Request) {
			if now := e.freeze(arg); !now.Is(e.objects[arg.Num].initial) {
				after = Compact(now)
			}
		}
		s.After = append(s.After, after)
	}
	if role := e.Func.Role; role.Known && role.Action == ir.Search && len(e.Returns) > 0 {
		(&frame{evaluator: e, fn: e.Func, scope: e.Scope}).scanned(e.Returns[0])
	}
	s.Flags, s.Checks = e.flags, e.checkedInputs()
	if e.Func.Is(ir.IsMethod) && e.filters() {
		s.Flags |= ir.Filters
	}
	switch {
	case !out.returns && e.acts && !e.Func.Role.Known:
		s.Flags |= ir.NeverReturns
	case !out.returns:
		s.Flags |= ir.OutOfSight // a stub that panics
		s.Results, s.Aliases = make([]*ir.Term, len(e.Func.Results)), make([]int32, len(e.Func.Results))
		for i := range s.Results {
			s.Results[i], s.Aliases[i] = ir.Derived(ir.Unseen), -1
		}
	case !e.acts && e.Func.Is(ir.IsMethod) && !slices.ContainsFunc(s.Results, func(t *ir.Term) bool { return t.Contains(ir.Receiver(e.Func.Vars[0].Name)) }):
		s.Flags |= ir.Stub
	}
	e.Summary = s
}

// checkedInputs returns the inputs that a handler or middleware puts through an owner check.
func (e *evaluator) checkedInputs() []*ir.Term {
	if e.Func.Is(ir.IsGuard) {
		return anyInput
	}
	if !e.Scope.Serves() {
		return nil
	}
	var inputs []*ir.Term
	for _, facts := range e.Tests {
		hasInput := func(t *ir.Term) bool { return t.Has(ir.HasInput|ir.HasParam) && !slices.ContainsFunc(e.ignored, t.Is) }
		if slices.ContainsFunc(facts.holds, hasInput) || slices.ContainsFunc(facts.maybe, hasInput) {
			for _, input := range facts.Lenient(e.world.Enforced).Inputs {
				inputs = union(inputs, []*ir.Term{input})
			}
		}
	}
	return inputs
}
