package eval

import (
	"slices"

	"github.com/tenantvet/tenantvet/internal/ir"
)

// Unwrap takes a handler apart that only stands in front of one other, so that
// routes can share its evaluation. outer passes the request to [Next] in place of inner.
func (p *Program) Unwrap(handler *ir.Term) (outer, inner *ir.Term, ok bool) {
	v := p.newView()
	if outer, inner = v.unseenWrapper(handler); inner != nil {
		return outer, inner, true
	}
	if inner = v.wrappedBy(handler); inner == nil || !v.takesOnlyRequest(inner) {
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
func (v *view) wrappedBy(handler *ir.Term) *ir.Term {
	bare := handler.Bare()
	if bare.Kind == ir.KindChoice {
		return v.wrappedByEither(bare.Then(), bare.Else())
	}
	if v.parametersOf(handler) == nil {
		return nil
	}
	if held := slices.DeleteFunc(slices.Clone(bare.Bindings()), func(binding *ir.Term) bool { return !v.isHandler(binding) }); len(held) == 1 {
		return held[0]
	}
	return nil
}

// wrappedByEither is wrappedBy for a handler that is one of two.
func (v *view) wrappedByEither(a, b *ir.Term) *ir.Term {
	inA, inB := v.wrappedBy(a), v.wrappedBy(b)
	switch {
	case inA != nil && (inA.Bare().Is(b.Bare()) || inB != nil && inA.Is(inB)):
		return inA
	case inB != nil && inB.Bare().Is(a.Bare()):
		return inB
	case inA != nil && v.answersAlone(b): // as a maintenance page does
		return a
	case inB != nil && v.answersAlone(a):
		return b
	}
	return nil
}

// answersAlone reports whether a value is a handler that holds no other.
func (v *view) answersAlone(t *ir.Term) bool {
	return v.parametersOf(t) != nil && !slices.ContainsFunc(t.Bare().Bindings(), v.isHandler)
}

// unseenWrapper takes apart what code out of sight made of one handler. inner is nil if it is no such thing.
func (v *view) unseenWrapper(t *ir.Term) (outer, inner *ir.Term) {
	if t = t.Bare(); t.Kind != ir.KindDerived || t.Num&ir.Unseen == 0 {
		return nil, nil
	}
	around := slices.DeleteFunc(slices.Clone(t.Args), v.isHandler)
	if len(around) != len(t.Args)-1 {
		return nil, nil
	}
	return ir.Derived(ir.Unseen, append(around, ir.Unknown(""))...), t.Args[slices.IndexFunc(t.Args, v.isHandler)]
}

// isHandler reports whether a value is a handler or a router, and does not just hold one.
func (v *view) isHandler(t *ir.Term) bool {
	return t.Bare().Kind != ir.KindRecord && len(v.handlersIn(t)) > 0 || v.methodOf(t.TypeName(), "ServeHTTP") != nil
}

// takesOnlyRequest reports whether a value is a function that gets nothing from its caller but the request.
func (v *view) takesOnlyRequest(t *ir.Term) bool {
	if bare := t.Bare(); bare.Kind == ir.KindChoice {
		return v.takesOnlyRequest(bare.Then()) && v.takesOnlyRequest(bare.Else())
	}
	if _, wrapped := v.unseenWrapper(t); wrapped != nil {
		return true
	}
	params := v.parametersOf(t)
	return params != nil && !slices.ContainsFunc(params, func(param ir.Var) bool {
		return param.Class.Is(ir.Structured|ir.Text|ir.Numeric) && !param.Class.Is(ir.Request)
	})
}

// parametersOf returns those of a function that serves requests and returns no response, or nil.
func (v *view) parametersOf(t *ir.Term) []ir.Var {
	closure := t.Bare()
	n := v.functions[closure.Text]
	if closure.Kind != ir.KindClosure || n == nil || v.methodOf(t.TypeName(), "ServeHTTP") != nil || !Serves(n.Func) {
		return nil
	}
	if slices.ContainsFunc(n.Func.Results, func(result ir.Var) bool { return !result.Class.Is(ir.Error) }) {
		return nil // a response does not travel back through a chain
	}
	params := n.Func.Vars[:n.Func.Params]
	if n.Func.Is(ir.IsLiteral) {
		return params
	}
	return params[min(len(closure.Bindings()), len(params)):]
}
