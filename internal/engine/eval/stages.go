package eval

import (
	"slices"

	"github.com/tenantvet/tenantvet/internal/ir"
)

// The names of the function values that a library assembles. Their bindings are the arguments of that call.
const (
	stagedHandler      = "staged handler"
	composedMiddleware = "composed middleware"
)

func (f *frame) assemble(c *call, name string) {
	f.freezeArguments(c)
	f.markArguments(c)
	f.produce(c, ir.Closure(name, ir.Lambda(0, nil, nil), c.args...))
}

// serveStages gives a request to an endpoint, a decoder, an encoder, and options that may add to its context first.
func (f *frame) serveStages(stages []*ir.Term, request *ir.Term) {
	const required = 3
	if len(stages) < required {
		return
	}
	var (
		ctx      = ir.Var{Class: ir.Context}
		exchange = ir.Var{Class: ir.Request | ir.Reference}
		message  = ir.Var{Class: ir.Dynamic}
		failure  = ir.Var{Class: ir.Error}
		serial   = f.serialOf(f.at)
	)
	run := func(stage *ir.Term, params, results []ir.Var, args ...*ir.Term) *ir.Term {
		serial = uint32(ir.Mix(uint64(serial), stage.Hash()))
		out := f.callValue(stage, &call{CallInfo: &ir.CallInfo{Params: params, Results: results}, serial: serial, places: args, results: make([]*ir.Term, len(results))})
		if last := len(results) - 1; results[last].Class.Is(ir.Error) {
			f.branch = f.branch.given(ir.Implied(ir.Failed(f.freeze(f.resultAt(out, last))), false))
		}
		return f.resultAt(out, 0)
	}
	carried := f.freeze(request).Untyped()
	for _, before := range f.contextMakersIn(ir.List(stages[required:]...)) {
		carried = run(before, []ir.Var{ctx, exchange}, []ir.Var{ctx}, carried, request)
	}
	decoded := run(stages[1], []ir.Var{ctx, exchange}, []ir.Var{message, failure}, carried, request)
	f.use(f.freeze(run(stages[0], []ir.Var{ctx, message}, []ir.Var{message, failure}, carried, decoded)))
}

// contextMakersIn returns the functions in a value that make a context of a context and a request.
func (f *frame) contextMakersIn(options *ir.Term) (makers []*ir.Term) {
	options.Flows(ir.HasClosure, func(t *ir.Term) bool {
		if t.Kind != ir.KindClosure {
			return true
		}
		if n := f.nodeOf(t.Text); n != nil && Serves(n.Func) && len(n.Func.Results) == 1 && n.Func.Results[0].Class.Is(ir.Context) {
			makers = append(makers, t)
		}
		return false
	})
	return makers
}

// applyComposed wraps a call's one argument in each of some middleware, the first outermost.
func (f *frame) applyComposed(parts []*ir.Term, c *call) outcome {
	var layers []*ir.Term
	for _, part := range parts {
		if part.Bare().Kind == ir.KindList || part.IsZero() {
			layers = append(layers, part.Items()...)
		} else {
			layers = append(layers, part)
		}
	}
	wrapped := c.places[0]
	for i, layer := range slices.Backward(layers) {
		inner := c.copy()
		inner.places, inner.serial = []*ir.Term{wrapped}, uint32(ir.Mix(uint64(c.serial), uint64(i)))
		wrapped = f.resultAt(f.callValue(layer, inner), 0)
	}
	return outcome{returns: true, results: []*ir.Term{wrapped}}
}
