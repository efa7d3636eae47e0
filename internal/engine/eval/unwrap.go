package eval

import (
	"slices"

	"github.com/tenantvet/tenantvet/internal/ir"
)

// Unwrap takes a handler apart that only stands in front of one other, so that
// routes can share its evaluation. outer passes the request to [Next] in place of inner.
func (p *Program) Unwrap(handler *ir.Term) (outer, inner *ir.Term, ok bool) {
	if outer, inner = p.unseenWrapper(handler); inner != nil {
		return outer, inner, true
	}
	if inner = p.wrappedBy(handler); inner == nil || !p.takesOnlyRequest(inner) {
		return nil, nil, false
	}
	cut := &ir.Substitution{Traits: ir.HasClosure, Leaf: func(t *ir.Term) *ir.Term {
		if t.Is(inner) || t.Is(inner.Bare()) {
			return Next
		}
		return nil
	}}
	return cut.Apply(handler), inner, true
}

// wrappedBy returns the one handler that another stands in front of, on the paths where it is there, or nil.
func (p *Program) wrappedBy(handler *ir.Term) *ir.Term {
	bare := handler.Bare()
	if bare.Kind == ir.KindChoice {
		return p.wrappedByEither(bare.Then(), bare.Else())
	}
	if p.parametersOf(handler) == nil {
		return nil
	}
	if held := slices.DeleteFunc(slices.Clone(bare.Bindings()), func(binding *ir.Term) bool { return !p.isHandler(binding) }); len(held) == 1 {
		return held[0]
	}
	return nil
}

// wrappedByEither is wrappedBy for a handler that is one of two.
func (p *Program) wrappedByEither(a, b *ir.Term) *ir.Term {
	inA, inB := p.wrappedBy(a), p.wrappedBy(b)
	switch {
	case inA != nil && (inA.Bare().Is(b.Bare()) || inB != nil && inA.Is(inB)):
		return inA
	case inB != nil && inB.Bare().Is(a.Bare()):
		return inB
	case inA != nil && p.answersAlone(b): // as a maintenance page does
		return a
	case inB != nil && p.answersAlone(a):
		return b
	}
	return nil
}

// answersAlone reports whether a value is a handler that holds no other.
func (p *Program) answersAlone(t *ir.Term) bool {
	return p.parametersOf(t) != nil && !slices.ContainsFunc(t.Bare().Bindings(), p.isHandler)
}

// unseenWrapper takes apart what code out of sight made of one handler. inner is nil if it is no such thing.
func (p *Program) unseenWrapper(t *ir.Term) (outer, inner *ir.Term) {
	if t = t.Bare(); t.Kind != ir.KindDerived || t.Num&ir.Unseen == 0 {
		return nil, nil
	}
	around := slices.DeleteFunc(slices.Clone(t.Args), p.isHandler)
	if len(around) != len(t.Args)-1 {
		return nil, nil
	}
	return ir.Derived(ir.Unseen, append(around, ir.Unknown(""))...), t.Args[slices.IndexFunc(t.Args, p.isHandler)]
}

// isHandler reports whether a value is a handler or a router, and does not just hold one.
func (p *Program) isHandler(t *ir.Term) bool {
	return t.Bare().Kind != ir.KindRecord && len(p.handlersIn(t)) > 0 || p.methodOf(t.TypeName(), "ServeHTTP") != nil
}

// takesOnlyRequest reports whether a value is a function that gets nothing from its caller but the request.
func (p *Program) takesOnlyRequest(t *ir.Term) bool {
	if bare := t.Bare(); bare.Kind == ir.KindChoice {
		return p.takesOnlyRequest(bare.Then()) && p.takesOnlyRequest(bare.Else())
	}
	if _, wrapped := p.unseenWrapper(t); wrapped != nil {
		return true
	}
	params := p.parametersOf(t)
	return params != nil && !slices.ContainsFunc(params, func(v ir.Var) bool { return v.Class.Is(ir.Structured|ir.Text|ir.Numeric) && !v.Class.Is(ir.Request) })
}

// parametersOf returns those of a function that serves requests and returns no response, or nil.
func (p *Program) parametersOf(t *ir.Term) []ir.Var {
	closure := t.Bare()
	n := p.functions[closure.Text]
	if closure.Kind != ir.KindClosure || n == nil || p.methodOf(t.TypeName(), "ServeHTTP") != nil || !Serves(n.fn) {
		return nil
	}
	if slices.ContainsFunc(n.fn.Results, func(v ir.Var) bool { return !v.Class.Is(ir.Error) }) {
		return nil // a response does not travel back through a chain
	}
	params := n.fn.Vars[:n.fn.Params]
	if n.fn.Is(ir.IsLiteral) {
		return params
	}
	return params[min(len(closure.Bindings()), len(params)):]
}
