package eval

import (
	"github.com/tenantvet/tenantvet/internal/engine/facts"
	"github.com/tenantvet/tenantvet/internal/ir"
)

// isLookedUp reports whether a function value, or the entry that holds it, was found in a registry. Whoever
// gives the name may call any of its functions, whereas each of a list of listeners has events of its own.
func isLookedUp(fn *ir.Term) bool {
	entry := fn.Core()
	if entry.Kind == ir.KindField {
		entry = entry.Inner().Core()
		return entry.Kind == ir.KindElem || entry.Kind == ir.KindResult
	}
	return entry.Kind == ir.KindElem && entry.Under() != nil || entry.Kind == ir.KindResult
}

// passesDecoded reports whether a call is given what the function has decoded from text, as a typed tool is by its adapter.
func (f *frame) passesDecoded(c *call) bool {
	for i, arg := range c.places {
		root := facts.RootOf(f.freeze(arg))
		if f.Evaluation.Func.TakesAsText(root) && !c.Params[i].Class.Is(ir.Text) || root.Kind == ir.KindInput && ir.Origin(root.Num) == ir.FromModel {
			return true
		}
	}
	return false
}

// valuesOf returns the named functions as values, with what they captured out of sight.
func (f *frame) valuesOf(names []string) []*ir.Term {
	values := make([]*ir.Term, len(names))
	for i, name := range names {
		var bindings []*ir.Term
		if fn := f.nodeOf(name).Func; fn.Is(ir.IsMethod) {
			bindings = append(bindings, ir.Global(fn.Vars[0].Name))
		} else {
			for _, free := range fn.Vars[fn.Params:] {
				bindings = append(bindings, ir.Global(free.Name))
			}
		}
		values[i] = ir.Closure(name, ir.Lambda(0, nil, nil), bindings...)
	}
	return values
}

// callAny calls one of several function values.
func (f *frame) callAny(values []*ir.Term, c *call) outcome {
	first := func() outcome { return f.callValue(values[0], c.copy()) }
	if len(values) == 1 {
		return first()
	}
	return f.either(ir.Implementation(len(values)), c.Results, first, func() outcome { return f.callAny(values[1:], c) })
}
