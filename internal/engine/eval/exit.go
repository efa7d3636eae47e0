package eval

import (
	"slices"

	"github.com/tenantvet/tenantvet/internal/engine/budget"
	"github.com/tenantvet/tenantvet/internal/ir"
)

// An exit is one return.
type exit struct {
	state
	values []*ir.Term
	// ok is the condition that the function reports success, or returns true.
	ok          *ir.Term
	fails, dead bool
}

// An outcome is how one run of a body ends.
type outcome struct {
	returns bool
	// results holds the values on success; they may be places.
	results []*ir.Term
	// ensures is what holds afterwards whatever the results say, or nil.
	ensures *ir.Term
}

// hasStatus reports whether a function's last result tells if the others are valid.
func hasStatus(fn *ir.Func) bool {
	n := len(fn.Results)
	return n > 0 && fn.Results[n-1].Class.Is(ir.Error) || n > 1 && fn.Results[n-1].Class.Is(ir.Bool)
}

func isPredicate(fn *ir.Func) bool { return len(fn.Results) == 1 && fn.Results[0].Class.Is(ir.Bool) }

func (f *frame) exit(in *ir.Instr) {
	x := exit{values: make([]*ir.Term, len(in.Args)), ok: ir.True, dead: f.dead}
	onlyZeros := len(in.Args) > 1
	for i, arg := range in.Args {
		if x.values[i] = f.regs[arg]; i == len(in.Args)-1 && f.fn.Results[i].Class.Is(ir.Error|ir.Bool) {
			continue
		}
		x.values[i] = f.vouchedFor(x.values[i])
		onlyZeros = onlyZeros && f.value(x.values[i]).IsZero()
	}
	switch last := len(in.Args) - 1; {
	case isPredicate(f.fn):
		x.ok = f.frozen(in, last)
	case !hasStatus(f.fn):
	case f.fn.Results[last].Class.Is(ir.Bool):
		x.ok = f.frozen(in, last)
		x.fails = x.ok.IsZero()
	default:
		err := f.frozen(in, last)
		x.ok = ir.Not(ir.Failed(err))
		passesOn := err.Kind == ir.KindStatus && !err.When(true).Is(ir.True) && !isOfLibrary(err)
		triesAgain := last > 0 && !onlyZeros && err.Kind == ir.KindStatus && err.When(true).Has(ir.HasCheck) // as after a cache's miss
		mayWrap := !triesAgain && !isLikelyNil(err)
		x.fails = x.ok.IsZero() || !err.IsZero() && (f.branch.failing(err, f.entry, mayWrap) || onlyZeros && !passesOn)
	}
	if passed := ir.AllOf(ir.Implied(x.ok, true), ir.True); passed.Has(ir.HasCheck) {
		f.Tests = append(f.Tests, f.branch.path.And(passed))
	}
	if failed := ir.Implied(x.ok, false); isPredicate(f.fn) && failed.Has(ir.HasCheck) {
		f.Tests = append(f.Tests, f.branch.path.And(failed))
	}
	x.state = f.fork()
	f.exits = append(f.exits, x)
	if f.Caller == nil {
		f.returned(x)
	}
}

// returned notes the results of the function itself. Those beside an error count
// only where there is none.
func (f *frame) returned(x exit) {
	path := f.branch.path
	if ok := ir.Implied(x.ok, true); hasStatus(f.fn) && !ok.Is(ir.False) {
		path = path.And(ok)
	}
	for i, value := range x.values {
		if !f.fn.Results[i].Class.Is(ir.Error | ir.Bool) {
			f.Returns = append(f.Returns, Use{f.freeze(value), path})
		}
	}
}

// finish joins the returns that succeed. entry is where the body began.
func (f *frame) finish(entry *branch) outcome {
	all := f.exits
	if live := slices.DeleteFunc(slices.Clone(all), func(x exit) bool { return x.dead }); len(live) > 0 {
		all = live
	}
	exits := slices.DeleteFunc(slices.Clone(all), func(x exit) bool { return x.fails })
	alwaysFails := len(exits) == 0
	if alwaysFails {
		exits = all
	}
	if len(exits) == 0 {
		f.branch = entry
		return outcome{}
	}
	out := outcome{returns: true, results: f.joinResults(entry, exits)}
	f.branch = entry
	f.unguardRefused(out.results, all)
	switch last := len(out.results) - 1; {
	case isPredicate(f.fn):
		ifTrue, ifFalse := whenReturning(entry, all, true), whenReturning(entry, all, false)
		if len(all) > 1 && (ifTrue.Has(ir.HasCheck) || ifFalse.Has(ir.HasCheck) || out.results[last].Size() > budget.Disjunction) {
			out.results[last] = f.status(ifTrue, ifFalse)
		} else if len(all) == 1 && formulaSince(entry, all[0].branch).Has(ir.HasCheck) {
			out.results[last] = f.status(ifTrue, ifFalse)
		}
	case !hasStatus(f.fn):
		out.ensures = whenReturning(entry, all, true)
	case alwaysFails && f.fn.Results[last].Class.Is(ir.Error):
		out.results[last] = someError
	case !alwaysFails:
		out.results[last] = ir.Status(f.unknown().Text, f.subjectOf(out.results, exits), whenReturning(entry, exits, true), ir.True)
	}
	if f.fn.Is(ir.Forgives) {
		f.forgive(&out)
	}
	return out
}

// unguardRefused takes the checks off a row that is also returned beside a refusal, since the caller may ignore that.
func (f *frame) unguardRefused(results []*ir.Term, exits []exit) {
	for _, x := range exits {
		if !x.fails || x.dead || !x.ok.IsZero() || len(results) < 2 || !x.branch.path.Has(ir.HasCheck) {
			continue
		}
		refused, result := f.freezeIn(&x.heap, x.values[0]), f.freeze(results[0])
		if refused.Has(ir.HasResult) && result.Has(ir.HasGuard) && ir.Unguarded(result).Is(ir.Unguarded(refused)) {
			results[0] = ir.Unguarded(result)
		}
	}
}

// forgive leaves only a doubt of the checks that a function's success would otherwise show.
func (f *frame) forgive(out *outcome) {
	weaken := func(formula *ir.Term) *ir.Term {
		if !formula.Has(ir.HasCheck) {
			return ir.True
		}
		return blurred(f.fn.Display, formula)
	}
	if out.ensures != nil {
		out.ensures = weaken(out.ensures)
	}
	if last := len(out.results) - 1; hasStatus(f.fn) || isPredicate(f.fn) {
		ok := f.freeze(out.results[last])
		if f.fn.Results[last].Class.Is(ir.Error) {
			ok = ir.Not(ir.Failed(ok))
		}
		out.results[last] = f.status(weaken(ir.Implied(ok, true)), ir.True)
	}
}

// joinResults makes the state that of the exits together, and returns their values.
func (f *frame) joinResults(entry *branch, exits []exit) []*ir.Term {
	states := make([]state, len(exits))
	ends := make([]*branch, len(exits))
	for i, x := range exits {
		states[i], ends[i] = x.state, x.branch
	}
	m := f.meet(states)
	// The caller may ignore the status, so the values keep the checks that they passed.
	shared := comparisonsIn(formulaSince(entry, forkTo(nil, ends).at))
	results := make([]*ir.Term, len(f.fn.Results))
	values := make([]*ir.Term, len(exits))
	for i, v := range f.fn.Results {
		for k, x := range exits {
			values[k] = x.values[i]
		}
		results[i] = accessed(f.phi(m, values, v.Class))
		if field := f.generatedGetter(values); field != nil {
			results[i] = field
		} else if code := f.codeOf(entry, exits, i); code != nil {
			results[i] = code
		}
		if !shared.Has(ir.HasCheck) || v.Class.Is(ir.Error|ir.Bool|ir.Function) {
			continue
		}
		if frozen := f.freeze(results[i]); frozen.Has(ir.HasResult) && !f.isParameter(results[i]) {
			results[i] = ir.Guarded(frozen, shared)
		}
	}
	return results
}

func (f *frame) isParameter(t *ir.Term) bool {
	return t.Kind == ir.KindRef && slices.ContainsFunc(f.regs[:len(f.fn.Vars)], t.Is)
}

// comparisonsIn returns the parts of a formula that say more of a row than that it was found.
func comparisonsIn(formula *ir.Term) *ir.Term {
	kept := ir.True
	for part := range ir.PathOf(formula).Facts {
		if part.Has(ir.HasCheck) && part.Has(ir.HasResult) && !isOnlyFound(part) && kept.Size() < budget.Formula {
			kept = ir.AllOf(kept, part)
		}
	}
	return kept
}

func isOnlyFound(fact *ir.Term) bool {
	return fact.Kind == ir.KindFound && !slices.ContainsFunc(fact.Inner().Args, func(site *ir.Term) bool { return site.Has(ir.HasResult) })
}

// subjectOf returns the tenant whose presence a function's status reports, or Zero.
func (f *frame) subjectOf(results []*ir.Term, exits []exit) *ir.Term {
	const maxSize = 600
	if len(results) < 2 {
		return ir.Zero
	}
	first := ir.Marked(f.fn.Results[0].Mark, "", f.freeze(results[0]))
	if first.Size() > maxSize || first.Mark().Boundary() == 0 || slices.ContainsFunc(exits, f.givesNothing) {
		return ir.Zero
	}
	return first
}

// givesNothing reports whether a return reports success with no value, as "nil, nil" does.
func (f *frame) givesNothing(x exit) bool { return x.values[0].IsZero() && x.ok.Is(ir.True) }

// succeeds returns what holds if the function reports success.
func (f *frame) succeeds() *ir.Term {
	return whenReturning(f.entry, slices.DeleteFunc(slices.Clone(f.exits), func(x exit) bool { return x.fails }), true)
}

// whenReturning returns what holds if the function's ok has a truth at one of the exits.
func whenReturning(entry *branch, exits []exit, truth bool) *ir.Term {
	var ends []*branch
	for _, x := range exits {
		if implied := ir.Implied(x.ok, truth); !implied.Is(ir.False) {
			ends = append(ends, x.branch.given(implied))
		}
	}
	return essence(formulaSince(entry, ends...))
}

// accessed simplifies what a getter returns: a part of x, or zero if x is empty, is that part.
func accessed(t *ir.Term) *ir.Term {
	if t.Kind != ir.KindChoice || t.Cond().Kind != ir.KindIsEmpty || t.Then().Kind != ir.KindZero {
		return t
	}
	tested, otherwise := t.Cond().Inner().Bare(), accessed(t.Else())
	for part := otherwise.Bare(); ; part = part.Inner().Bare() {
		if part.Is(tested) {
			return otherwise
		}
		if part.Kind != ir.KindField {
			return t
		}
	}
}

// generatedGetter returns the field that a generated method returns, or nil.
// What such a method returns for an unset field, often a variable, stands for the empty value.
func (f *frame) generatedGetter(returned []*ir.Term) *ir.Term {
	if !f.fn.Is(ir.IsGenerated) || len(f.fn.Results) != 1 {
		return nil
	}
	isUnset := func(t *ir.Term) bool { return t.Bare().Kind == ir.KindZero || t.Bare().Kind == ir.KindGlobal }
	set := slices.DeleteFunc(slices.Clone(returned), isUnset)
	if len(set) != 1 || set[0].Bare().Kind != ir.KindField || !set[0].Root().IsReceiver() {
		return nil
	}
	return set[0]
}

// codeOf returns a result that is one of a few codes, each with the checks that lead to it, or else nil.
func (f *frame) codeOf(entry *branch, exits []exit, result int) *ir.Term {
	if len(exits) < 2 || len(f.Tests) == 0 || f.fn.Results[result].Class.Is(ir.Error|ir.Function) || f.fn.Results[result].Class.Is(ir.Bool) && result == len(f.fn.Results)-1 {
		return nil
	}
	var codes []*ir.Term
	ends := map[uint64][]*branch{}
	for _, x := range exits {
		code := f.followIn(&x.heap, x.values[result], 0)
		if code.Has(ir.HasRef|ir.HasChoice) || !isCode(code) {
			return nil
		}
		if ends[code.Hash()] == nil {
			codes = append(codes, code)
		}
		ends[code.Hash()] = append(ends[code.Hash()], x.branch)
	}
	if len(codes) < 2 || len(codes) > budget.Targets {
		return nil
	}
	when := func(code *ir.Term) *ir.Term { return essence(formulaSince(entry, ends[code.Hash()]...)) }
	joined, otherwise := codes[0], when(codes[0])
	for _, code := range codes[1:] {
		joined, otherwise = ir.Choice(f.status(when(code), otherwise), code, joined), essence(ir.AnyOf(otherwise, when(code)))
	}
	if !joined.Has(ir.HasCheck) {
		return nil
	}
	return joined
}
