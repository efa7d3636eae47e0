package eval

import (
	"slices"

	"github.com/tenantvet/tenantvet/internal/engine/facts"
	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/project/words"
)

// handOver runs the function values among a call's arguments, as if the callee
// called each once, and returns what they return. Their parameters come from
// source, which may be nil. Handlers are left to be served.
func (f *frame) handOver(c *call, source *ir.Term) (results []*ir.Term) {
	for i, place := range c.places {
		if !c.Params[i].Class.Is(ir.Function|ir.Dynamic) || i == 0 && c.Is(ir.HasReceiver) {
			continue
		}
		fn := f.value(place).Bare()
		if fn.Root().Kind == ir.KindParam && c.Params[i].Class.Is(ir.Function) {
			f.open(f.freeze(fn))
		}
		n := f.nodeOf(fn.Text)
		if fn.Kind != ir.KindClosure || n == nil || Serves(n.Func) {
			continue
		}
		before := f.fork()
		out := f.callValue(fn, f.callback(n.Func, len(fn.Bindings()), source, c))
		results = append(results, out.results...)
		if f.branch, f.known = before.branch, before.known; !out.returns {
			f.state = before
		}
	}
	return results
}

// callback returns a call of a function with arguments that code out of sight supplies.
func (f *frame) callback(fn *ir.Func, bound int, source *ir.Term, within *call) *call {
	params := fn.Vars[:fn.Params]
	if !fn.Is(ir.IsLiteral) {
		params = params[min(bound, len(params)):]
	}
	c := &call{
		CallInfo: &ir.CallInfo{Target: ir.ViaValue, Params: params, Results: fn.Results},
		pos:      within.pos, serial: within.serial + 2, results: make([]*ir.Term, len(fn.Results)),
	}
	for i, v := range params {
		value := source
		switch {
		case source != nil && source.Kind == ir.KindInput && !v.Class.Is(ir.Context) && (i < len(params)-1 || v.Class.Is(ir.Reference) && words.IsRequest(v.Name)):
			value = ir.Unknown(v.Name) // only the last is the tool's input
		case v.Class.Is(ir.Context):
			value = f.contextAmong(within)
		case v.Mark == ir.Entity:
			value = facts.Job(c.serial)
		case source == nil || v.Class.Is(ir.Request|ir.Numeric):
			value = ir.Unknown(v.Name)
		}
		c.places = append(c.places, value)
	}
	return c
}

// contextAmong returns the context that a call is given, or one that is set out of sight.
func (f *frame) contextAmong(c *call) *ir.Term {
	for i, v := range c.Params {
		if v.Class.Is(ir.Context) && f.value(c.places[i]).Kind != ir.KindLost {
			return f.freeze(c.places[i])
		}
	}
	return ir.Unknown("ctx")
}

// runEscaped evaluates the literals that were deferred, stored or returned.
func (f *frame) runEscaped() {
	after, flags := f.fork(), f.flags
	run := func(lit *literal, escapes bool) {
		fn := f.nodeOf(lit.value.Text).Func
		c := f.callback(fn, 0, nil, &call{CallInfo: new(ir.CallInfo), pos: fn.Pos, serial: f.id})
		for i, v := range c.Params {
			if escapes && v.Class.Is(ir.Context) && Serves(lit.maker.Func) {
				c.places[i] = ir.Copied // work that a request leaves behind gets a worker's context, which may not have its tenant
			}
		}
		if c.escapes = escapes; declarationOf(fn) != declarationOf(f.fn) {
			c.pos = ir.Pos{} // a position means something only in its own declaration
		}
		f.callValue(lit.value, c)
	}
	for _, lit := range f.deferred {
		f.state = after.fork()
		f.branch = lit.deferredAt
		before := len(f.commits)
		run(lit, false)
		f.commitOnSuccess(f.commits[before:], lit)
	}
	f.commitByFinishers()
	f.commitByCaller()
	if f.Caller != nil && !f.Escapes {
		// The caller may still call what it was given.
		f.pending = append(f.pending, f.created...)
		f.state = after
		return
	}
	for literals := slices.Concat(f.created, f.takePending()); len(literals) > 0; literals = f.takePending() {
		for _, lit := range literals {
			switch f.state = lit.made.fork(); {
			case lit.ran:
			case Serves(f.nodeOf(lit.value.Text).Func):
				f.state = after.fork()
				f.offer(f.freeze(lit.value), f.nodeOf(lit.value.Text).Func.Pos)
				f.Events[len(f.Events)-1].Frame = lit.maker // whose package the position is in
			default:
				run(lit, true)
			}
		}
	}
	f.state, f.flags = after, flags|f.flags&ir.Routes
}

func (e *evaluator) takePending() (literals []*literal) {
	literals, e.pending = e.pending, nil
	return literals
}
