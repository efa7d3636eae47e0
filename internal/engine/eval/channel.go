package eval

import (
	"slices"

	"github.com/tenantvet/tenantvet/internal/engine/budget"
	"github.com/tenantvet/tenantvet/internal/engine/facts"
	"github.com/tenantvet/tenantvet/internal/ir"
)

// A delivery is a job on its way through a queue that outlives the request.
type delivery struct {
	queue string
	job   *ir.Term
}

// put adds to what a channel of the evaluation's own may deliver, or gives a job to the workers of another.
func (f *frame) put(in *ir.Instr) {
	channel := f.operand(in, 0)
	if channel.Kind == ir.KindRef && !f.rootObject(channel).external && f.value(channel).Root().Kind != ir.KindParam {
		f.update(channel, ir.Append(f.value(channel), ir.List(f.operand(in, 1))))
		return
	}
	f.use(f.frozen(in, 1))
	if workers := f.kept[f.consult(in.Text)]; f.delivery.job == nil && len(workers) <= budget.Targets {
		for _, worker := range f.valuesOf(workers) {
			f.deliver(in, worker)
		}
	}
}

// taken returns what a receive gets.
func (f *frame) taken(in *ir.Instr) *ir.Term {
	if in.Text != "" && in.Text == f.delivery.queue {
		return f.delivery.job
	}
	if in.Shape != nil && f.arg(in, 0).Bare().Kind != ir.KindList {
		return facts.Job(f.serialOf(in.ID)) // whoever sends it is judged for its tenant
	}
	if taken := ir.Elem(f.arg(in, 0)); !taken.IsZero() {
		return taken
	}
	return f.unknown() // it may be sent later, or elsewhere
}

// deliver runs a worker for one job. What it does apart from the job is none of the sender's doing.
func (f *frame) deliver(in *ir.Instr, worker *ir.Term) {
	n := f.nodeOf(worker.Text)
	if f.summaryOf(n) == nil || !f.mayEnter(n) {
		return
	}
	worker, c := f.start(in, worker, n.Func)
	before, knows, wasDetached := f.fork(), f.Evaluation.Knows, f.detached
	events, uses, tests := len(f.Events), len(f.Uses), len(f.Tests)
	f.delivery, f.detached, c.inPlace = delivery{in.Text, f.asTaken(in)}, true, true
	f.callValue(worker, c)
	f.delivery, f.detached, f.state, f.Evaluation.Knows = delivery{}, wasDetached, before, knows

	parts := facts.Atoms(f.frozen(in, 1))
	forJob := slices.DeleteFunc(f.Events[events:], func(event Event) bool { return !f.isForJob(event, parts) })
	f.Events, f.Uses, f.Tests = f.Events[:events+len(forJob)], f.Uses[:uses], f.Tests[:tests]
}

// start returns a worker, and the call of it, with a context that was there before the job.
func (f *frame) start(in *ir.Instr, worker *ir.Term, fn *ir.Func) (*ir.Term, *call) {
	c := f.callback(fn, len(worker.Bindings()), nil, &call{CallInfo: new(ir.CallInfo), pos: in.Pos, serial: f.serialOf(in.ID)})
	own := ir.Copied // a worker for one tenant may have that in its context
	if f.frozen(in, 1).Bare().Kind == ir.KindClosure {
		own = ir.Lost // a pool that runs anything has none
	}
	for i, v := range c.Params {
		if v.Class.Is(ir.Context) {
			c.places[i] = own
		}
	}
	if fn.Is(ir.IsLiteral) {
		captured := slices.Clone(worker.Bindings())
		for i, v := range fn.Vars[fn.Params:] {
			if v.Class.Is(ir.Context) {
				captured[i] = own
			}
		}
		worker = ir.Closure(worker.Text, ir.Lambda(0, nil, nil), captured...)
	}
	return worker, c
}

// asTaken returns a job as its worker sees it. That trusts the tenant, for which the sender is judged.
func (f *frame) asTaken(in *ir.Instr) *ir.Term {
	job := f.operand(in, 1)
	for field := range ir.Typed(0, "", in.Shape, job).Fields {
		if f.Words.Tenant(field.Name()) == ir.Outer {
			return ir.WithPath(f.freeze(job).Bare(), field.Path, facts.Authenticated(field.Name(), ir.Var{}))
		}
	}
	return job
}

// isForJob reports whether a worker's event has a part of the job in it, or is in a function that was sent.
func (f *frame) isForJob(event Event, parts []*ir.Term) bool {
	for frame := event.Frame; frame != f.Frame && frame != nil; frame = frame.Caller {
		if slices.ContainsFunc(parts, func(part *ir.Term) bool { return part.Kind == ir.KindClosure && part.Text == frame.Func.Name }) {
			return true
		}
	}
	var operands []*ir.Term
	switch what := event.What.(type) {
	case *Access:
		operands = []*ir.Term{what.Term}
	case *Call:
		operands = what.Args
	}
	all := ir.New(ir.KindList, 0, "", operands...)
	return slices.ContainsFunc(parts, func(part *ir.Term) bool { return all.Contains(part.Bare()) })
}
