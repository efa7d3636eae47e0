package eval

import (
	"strings"

	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/project/words"
)

// decodesByName evaluates a library's call that by its name fills a struct from
// a request or from another value, and reports whether it is one.
func (f *frame) decodesByName(c *call) bool {
	if !words.Decodes(c.Method) || len(c.Results) != 1 || !c.Results[0].Class.Is(ir.Error) {
		return false
	}
	isTarget := func(place *ir.Term) bool { return place.Kind == ir.KindTyped && place.Inner().Kind == ir.KindRef }
	target := -1
	for i, place := range c.places {
		isFirstOfCopy := target >= 0 && strings.HasPrefix(c.Method, "Copy")
		if isTarget(place) && !c.Params[i].Class.Is(ir.Request) && !isFirstOfCopy {
			target = i
		}
	}
	if target < 0 {
		return false
	}
	var sources []*ir.Term
	for i, arg := range c.args {
		if i != target && !arg.IsConstant() && !c.Params[i].Class.Is(ir.Context) && (i > 0 || !c.Is(ir.HasReceiver) || arg.Has(ir.HasInput|ir.HasResult)) {
			sources = append(sources, arg)
		}
	}
	switch {
	case c.serves():
		f.bind(c.places[target], binder{})
	case len(sources) != 1:
		return false
	case strings.HasPrefix(c.Method, "Copy") && sources[0].TypeName() != "" && sources[0].TypeName() == c.places[target].TypeName():
		f.update(c.places[target], sources[0].Untyped())
	case strings.HasPrefix(c.Method, "Copy") && isStruct(sources[0]):
		copied := f.value(c.places[target]).Bare()
		for field, part := range sources[0].Fields {
			copied = ir.With(copied, field.Name(), part)
		}
		f.update(c.places[target], copied)
	case sources[0].Core().Kind == ir.KindInput:
		f.bind(c.places[target], binder{only: ir.Origin(sources[0].Core().Num)})
	default:
		f.update(c.places[target], ir.Overlay(ir.Replaces, f.value(c.places[target]).Bare(), sources[0].Untyped()))
	}
	c.results[0] = f.unknown()
	return true
}

// isStruct reports whether an interface holds one struct with exported fields.
func isStruct(t *ir.Term) bool {
	return t.Kind == ir.KindTyped && t.Num&ir.Many == 0 && len(t.Shape().Args) > 0
}
