package reach

import (
	"maps"
	"slices"

	"github.com/tenantvet/tenantvet/internal/codec"
	"github.com/tenantvet/tenantvet/internal/engine/budget"
	"github.com/tenantvet/tenantvet/internal/engine/eval"
	"github.com/tenantvet/tenantvet/internal/engine/facts"
	"github.com/tenantvet/tenantvet/internal/engine/memo"
	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/project/words"
)

// A demand says which parts of a value the events of a function depend on. Nil is none.
type demand struct {
	// whole is set if an access or a check has the value, and tested if only other conditions do.
	whole, tested bool
	fields        map[string]*demand
	// input is set for a function if an access goes by what it reads from the request.
	input bool
	// params is set in place of the others for a function's arguments.
	params map[int]*demand
}

var everything = &demand{whole: true, input: true}

func (d *demand) param(i int) *demand {
	if d.whole {
		return everything
	}
	return d.params[i]
}

// at returns the demand for the part of a parameter that a term selects, or nil if it is no such part.
func (d *demand) at(t *ir.Term) *demand {
	switch t = t.Bare(); t.Kind {
	case ir.KindParam:
		return child(&d.params, t.Index())
	case ir.KindField:
		if owner := d.at(t.Inner()); owner != nil {
			return child(&owner.fields, t.Text)
		}
	}
	return nil
}

func child[K comparable](children *map[K]*demand, key K) *demand {
	if *children == nil {
		*children = map[K]*demand{}
	}
	if (*children)[key] == nil {
		(*children)[key] = new(demand)
	}
	return (*children)[key]
}

// add notes the parts of the parameters that occur in a term, which may be nil.
func (d *demand) add(t *ir.Term) {
	if t != nil {
		d.each(t, func(part *demand) { part.whole = true })
	}
}

// addOperand is add for what an access goes by.
func (d *demand) addOperand(t *ir.Term) {
	d.add(t)
	d.input = d.input || t.Has(ir.HasInput)
}

func (d *demand) addTested(t *ir.Term) { d.each(t, func(part *demand) { part.tested = true }) }

// addChecks notes what the literals of a formula are about.
func (d *demand) addChecks(formula *ir.Term) {
	formula.Walk(ir.HasParam, func(t *ir.Term) bool {
		switch {
		case t.Kind == ir.KindAll || t.Kind == ir.KindAny:
			return true
		case t.Has(ir.HasCheck|ir.HasMissing) && t.Kind != ir.KindNot:
			d.add(t)
		default:
			d.addTested(t)
		}
		return false
	})
}

func (d *demand) each(t *ir.Term, note func(part *demand)) {
	t.Walk(ir.HasParam, func(t *ir.Term) bool {
		part := d.at(t)
		if part != nil {
			note(part)
		}
		return part == nil
	})
}

// addPassed notes what a callee's demand asks of an argument.
func (d *demand) addPassed(arg *ir.Term, wanted *demand, depth int) {
	switch {
	case wanted == nil || !arg.Has(ir.HasParam|ir.HasInput):
	case wanted.whole || depth > budget.Indirection/2:
		d.addOperand(arg)
	default:
		if d.at(arg); wanted.tested && isDecisive(arg) {
			d.addTested(arg)
		}
		for name, inner := range wanted.fields {
			d.addPassed(ir.Field(arg, name), inner, depth+1)
		}
	}
}

// narrow returns a value without the entries that are not demanded.
func (d *demand) narrow(t *ir.Term) *ir.Term {
	switch {
	case d == nil:
		return ir.Unknown("")
	case d.whole:
		return t
	case t.Kind == ir.KindTyped:
		return ir.Typed(t.Num, t.Text, t.Shape(), d.narrow(t.Inner()))
	case d.tested && isDecisive(t):
		return t
	case len(d.fields) == 0:
		return ir.Unknown("")
	case t.Kind != ir.KindRecord && t.Kind != ir.KindChoice:
		return t
	}
	entries := make([]*ir.Term, 0, len(d.fields))
	for _, name := range slices.Sorted(maps.Keys(d.fields)) {
		value := ir.Field(t, name)
		if isRole := d.fields[name].tested && words.IsRole(name) && facts.SourceOf(value) == facts.Row; !isRole {
			value = d.fields[name].narrow(value)
		}
		entries = append(entries, ir.Entry(name, value))
	}
	if d.tested && ir.IsEmpty(t).IsZero() {
		return ir.With(ir.Record(ir.Zero, entries), "#set", ir.True) // it is still known not to be nil
	}
	return ir.Record(ir.Unknown(""), entries)
}

// isDecisive reports whether a value can decide a condition, or make it a check or a test of a role.
func isDecisive(t *ir.Term) bool {
	const small = 12
	switch bare := t.Bare(); bare.Kind {
	case ir.KindZero, ir.KindConst, ir.KindStatus, ir.KindSame, ir.KindNot:
		return true
	case ir.KindRecord:
		return false
	}
	return t.Has(ir.HasCheck) && !t.IsStep() || t.Size() < small && !t.Has(ir.HasResult|ir.HasInput)
}

// demands is a function's demand, as the memo keeps it.
type demands struct {
	digest uint64
	*codec.Lazy[demand]
}

var ofRecursion = &demands{Lazy: codec.Ready(everything)}

func codeDemands(c *codec.Coder, d *demands) {
	codec.Digest(c, &d.digest)
	codec.Lazily(c, &d.Lazy, codeDemand)
}

func codeDemand(c *codec.Coder, d *demand) {
	part := func(c *codec.Coder, d **demand) { codec.Optional(c, d, codeDemand) }
	codec.Flags(c, &d.whole, &d.tested, &d.input)
	codec.Map(c, &d.fields, codec.Text, part)
	codec.Map(c, &d.params, codec.Number, part)
}

// demandOf returns what the events of a function depend on.
func (p *program) demandOf(f *function) *demands {
	if f.demands != nil {
		return f.demands
	}
	f.demands = ofRecursion
	inputs := []uint64{f.Digest}
	for _, event := range p.workOf(f) {
		inputs = append(inputs, uint64(event))
		for i, each := range f.steps[event].callees {
			if callee := p.function(each); callee.busy {
				inputs = append(inputs, uint64(i), p.demandOf(callee).digest)
			}
		}
	}
	f.demands = memo.Recall(p.Memo, memo.KeyOf("demand", inputs...), codeDemands, func() *demands {
		d := p.findDemand(f)
		return &demands{codec.Hash(func(c *codec.Coder) { codeDemand(c, d) }), codec.Ready(d)}
	})
	return f.demands
}

func (p *program) findDemand(f *function) *demand {
	d, ev := new(demand), f.Evaluation()
	walked := map[*ir.Path]bool{}
	addPath := func(path *ir.Path) {
		for ; path != nil && !walked[path]; path = path.Before {
			if walked[path] = true; path.Fact.Has(ir.HasCheck | ir.HasMissing) {
				d.addChecks(path.Fact)
			} else if mayBear(path.Fact) {
				d.addTested(path.Fact)
			}
		}
	}
	for _, i := range p.workOf(f) {
		if event := &ev.Events[i]; f.steps[i].kind != wrappedAccess {
			addPath(event.Path)
			d.add(event.Knows.Given)
			p.addOperands(d, event.What)
		}
	}
	for _, test := range ev.Tests {
		if test != nil && test.Fact.Has(ir.HasResult) {
			addPath(test)
		}
	}
	return d
}

func (p *program) addOperands(d *demand, what eval.Deed) {
	switch what := what.(type) {
	case *eval.Access:
		for _, site := range what.Sites {
			if d.addOperand(site.Term()); eval.Awaits(site) {
				d.addOperand(what.Term)
			}
		}
		for _, site := range what.Assigned {
			d.addOperand(site.Term())
		}
		if d.add(what.Committed); what.Slot != nil {
			d.add(what.Slot.Holds)
		}
	case *eval.Call:
		if d.add(what.Committed); len(what.Callees) > 1 && len(what.Args) > 0 {
			d.at(what.Args[0]) // its type picks the callee
		}
		for _, callee := range what.Callees {
			if f := p.function(p.Program.Function(callee.Func)); f.busy {
				wanted := p.demandOf(f).Get()
				d.input = d.input || wanted.input
				for i, arg := range callee.Arguments(what) {
					d.addPassed(arg, wanted.param(i), 0)
				}
			}
		}
	case *eval.Handoff:
		d.add(what.Value)
	}
}
