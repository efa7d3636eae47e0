package eval

import (
	"slices"

	"github.com/tenantvet/tenantvet/internal/ir"
)

// A literal is a function literal that the function under evaluation made. It
// is evaluated in place, where it is called or handed over, so that it sees the
// variables and the checks of the code around it.
type literal struct {
	fn       *ir.Func
	bindings []*ir.Term
	scope    *Scope
	made     state
	ran      bool
}

// anyInput is what a declared guard checks.
var anyInput = []*ir.Term{ir.True}

func (f *frame) closure(in *ir.Instr) *ir.Term {
	bindings := make([]*ir.Term, len(in.Args))
	for i, arg := range in.Args {
		bindings[i] = f.regs[arg]
	}
	body := f.resolver.literal(in.Text)
	summary := f.resolver.function(in.Text)
	var lambda *ir.Term
	switch {
	case in.Mark != 0:
		lambda = ir.Lambda(0, nil, nil, anyInput)
	case summary == nil:
		lambda = ir.Lambda(0, nil, nil, nil)
	case in.Num == 1 && len(summary.After) > 0:
		lambda = methodLambda(summary)
	default:
		lambda = ir.Lambda(len(summary.After)-len(bindings), summary.Results, summary.After, summary.Checks)
	}
	t := ir.Closure(in.Text, lambda, bindings...)
	if body != nil && f.literals[t.Hash()] == nil {
		lit := &literal{fn: body, bindings: bindings, scope: f.scope, made: f.fork()}
		f.literals[t.Hash()], f.created = lit, append(f.created, lit)
	}
	return t
}

// methodLambda moves a method's receiver behind its parameters, where bindings are.
func methodLambda(s *ir.Summary) *ir.Term {
	n := len(s.After) - 1
	moved := []*ir.Term{ir.Param(n, "")}
	for i := range n {
		moved = append(moved, ir.Param(i, ""))
	}
	move := ir.Arguments(moved)
	return ir.Lambda(n, applyAll(move, s.Results), applyAll(move, s.After[1:]), s.Checks)
}

func applyAll(s *ir.Substitution, terms []*ir.Term) []*ir.Term {
	out := make([]*ir.Term, len(terms))
	for i, t := range terms {
		out[i] = s.Apply(t)
	}
	return out
}

// literalOf returns the literal that a function value is, unless it is running.
func (f *frame) literalOf(fn *ir.Term) *literal {
	if !fn.Has(ir.HasClosure) {
		return nil
	}
	lit := f.literals[fn.Bare().Hash()]
	if lit == nil || slices.Contains(f.active, lit.fn) || lit.fn.Failure != "" {
		return nil
	}
	return lit
}

// runLiteral evaluates a literal. args may be short; fallback is what the
// other parameters come from.
func (f *frame) runLiteral(lit *literal, args []*ir.Term, fallback *ir.Term) outcome {
	lit.ran = true
	all := make([]*ir.Term, 0, len(lit.fn.Vars))
	for i, v := range lit.fn.Vars[:lit.fn.Params] {
		value := fallback
		switch {
		case i < len(args):
			value = args[i]
		case fallback == nil || v.Class.Is(ir.Context|ir.Request|ir.Numeric):
			value = ir.Unknown(v.Name)
		}
		if value = entering(v, value); v.Class.Is(ir.Reference) && value.Untyped().Kind != ir.KindRef {
			value = f.alloc(value)
		}
		all = append(all, value)
	}
	return f.run(lit.fn, append(all, lit.bindings...), lit.scope)
}

// handOver evaluates the literals among a call's arguments, as if the callee
// ran each once, and returns what they return.
func (f *frame) handOver(args []*ir.Term, fallback *ir.Term) []*ir.Term {
	var results []*ir.Term
	for _, arg := range args {
		lit := f.literalOf(arg)
		if lit == nil {
			continue
		}
		before := f.fork()
		out := f.runLiteral(lit, nil, fallback)
		results = append(results, out.results...)
		if len(out.results) == 1 && lit.fn.Results[0].Class.Is(ir.Bool) {
			f.conditions = append(f.conditions, out.results[0])
		}
		if f.facts = before.facts; !out.returns || f.async || lit.serves() {
			f.state = before
		}
	}
	return results
}

// serves reports whether a literal handles requests, and so runs many times.
func (lit *literal) serves() bool {
	return slices.ContainsFunc(lit.fn.Vars[:lit.fn.Params], func(v ir.Var) bool { return v.Class.Is(ir.Request) })
}

// runEscaped evaluates the literals that were deferred, stored or returned.
func (f *frame) runEscaped() {
	after, flags := f.fork(), f.flags
	for _, lit := range f.deferred {
		f.state = after.fork()
		f.runLiteral(lit, nil, nil)
	}
	for _, lit := range f.created {
		if lit.ran || lit.fn.Failure != "" || slices.Contains(f.active, lit.fn) {
			continue
		}
		f.state = lit.made.fork()
		f.runLiteral(lit, nil, nil)
	}
	f.state, f.flags = after, flags
}

// share turns the containers that a handler captures into long-lived ones.
func (f *frame) share() {
	if !f.fn.Is(ir.IsLiteral) || f.scope.Outer == nil || f.scope.Outer.Serves() || !f.scope.Serves() {
		return
	}
	for i := int(f.fn.Params); i < len(f.fn.Vars); i++ {
		v, binding := f.fn.Vars[i], f.regs[i]
		if !v.Class.Is(ir.Container|ir.Messages) || binding.Kind != ir.KindRef || f.freeze(binding).Has(ir.HasParam) {
			continue
		}
		mark := ir.LongLived
		if v.Class.Is(ir.Messages) {
			mark |= ir.Recollects
		}
		f.regs[i] = f.adopt(ir.Marked(mark, v.Name, ir.Global(f.Func.Name+"."+v.Name)))
	}
}

// register notes the handlers that a call puts behind middleware which checks inputs.
func (f *frame) register(args []*ir.Term) {
	var closures []*ir.Term
	for _, arg := range args {
		arg.Walk(ir.HasClosure, func(t *ir.Term) bool {
			if t.Kind == ir.KindClosure {
				closures = append(closures, t)
			}
			return true
		})
	}
	for _, middleware := range closures {
		for _, handler := range closures {
			if len(middleware.Checks()) > 0 && handler.Text != middleware.Text {
				f.Routes = append(f.Routes, Route{handler.Text, middleware.Checks()})
			}
		}
	}
}
