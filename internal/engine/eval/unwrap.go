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
	for _, alt := range handler.Alternatives() {
		if !p.takesOnlyRequest(alt) {
			return nil, nil, false
		}
		held := slices.DeleteFunc(slices.Clone(alt.Bare().Bindings()), func(binding *ir.Term) bool { return !p.isHandler(binding) })
		if len(held) != 1 || inner != nil && !inner.Is(held[0]) {
			return nil, nil, false
		}
		inner = held[0]
	}
	if _, wrapped := p.unseenWrapper(inner); wrapped == nil && slices.ContainsFunc(inner.Alternatives(), func(alt *ir.Term) bool { return !p.takesOnlyRequest(alt) }) {
		return nil, nil, false
	}
	cut := &ir.Substitution{Traits: ir.HasClosure, Leaf: func(t *ir.Term) *ir.Term {
		if t.Is(inner) {
			return Next
		}
		return nil
	}}
	return cut.Apply(handler), inner, true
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
	closure := t.Bare()
	n := p.functions[closure.Text]
	if closure.Kind != ir.KindClosure || n == nil || p.methodOf(t.TypeName(), "ServeHTTP") != nil || !Serves(n.fn) {
		return false
	}
	params := n.fn.Vars[:n.fn.Params]
	if !n.fn.Is(ir.IsLiteral) {
		params = params[min(len(closure.Bindings()), len(params)):]
	}
	// A response does not travel back through a chain.
	returnsData := slices.ContainsFunc(n.fn.Results, func(v ir.Var) bool { return !v.Class.Is(ir.Error) })
	return !returnsData && !slices.ContainsFunc(params, func(v ir.Var) bool { return v.Class.Is(ir.Structured|ir.Text|ir.Numeric) && !v.Class.Is(ir.Request) })
}
