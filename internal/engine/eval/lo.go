package eval

import "github.com/tenantvet/tenantvet/internal/ir"

// loCall evaluates a function of samber/lo, which many projects use in place of loops, or gives nil.
func (f *frame) loCall(c *call, name string) *ir.Term {
	if len(c.args) == 0 {
		return nil
	}
	first := c.args[0]
	switch name {
	case "ToPtr":
		return ir.Marked(ir.Addressed, "", first)
	case "FromPtr", "EmptyableToPtr", "Must", "Uniq", "Compact", "ToAnySlice", "ToSlicePtr", "FromSlicePtr":
		return first
	case "Chunk", "Contains":
		return f.collectionCall(c, name)
	case "Keys", "Values":
		if isPlainList(first) && len(first.Args) == 1 { // they take any number of maps
			c.args[0] = first.Inner()
		}
		return f.collectionCall(c, name)
	case "FromPtrOr":
		return firstSet(ir.List(c.args...))
	case "CoalesceOrEmpty":
		return firstSet(first)
	case "Ternary":
		return ir.Choice(simplify(first), c.args[1], c.args[2])
	case "IsEmpty":
		return ir.IsEmpty(first)
	case "IsNotEmpty":
		return ir.Not(ir.IsEmpty(first))
	case "Keyify":
		return ir.Pair(ir.Elem(first), ir.True)
	case "Every":
		return f.status(ir.Implied(ir.Same(ir.Elem(c.args[1]), ir.Picked(first, ir.Pick(c.serial))), true), ir.True)
	case "Assign":
		return mergedMaps(first)
	}
	return f.loCallback(c, name)
}

// loCallback is loCall for the functions that apply another to each element.
func (f *frame) loCallback(c *call, name string) *ir.Term {
	each := ir.Elem(c.args[0])
	switch name {
	case "Filter", "Reject":
		return f.elementsThat(c, name == "Filter")
	case "ContainsBy", "SomeBy":
		return f.anyElement(c, true)
	case "NoneBy", "EveryBy":
		if some := f.anyElement(c, name == "NoneBy"); some != nil {
			return ir.Not(some)
		}
	case "Find":
		element := ir.Picked(c.args[0], ir.NewPick(c.serial))
		if answer := f.applied(c, element, 1); answer != nil {
			matches := ir.Implied(answer[0], true)
			c.answer = f.status(matches, ir.True)
			return ir.Guarded(element, matches)
		}
	case "UniqBy":
		f.handOver(c, each)
		return c.args[0]
	case "Map", "UniqMap", "FlatMap", "KeyBy", "GroupBy":
		if out := f.applied(c, each, 1); out != nil {
			return gathered(name, each, out[0])
		}
	case "FilterMap":
		if out := f.applied(c, each, 2); out != nil {
			return ir.List(ir.Guarded(out[0], ir.Implied(out[1], true)))
		}
	case "SliceToMap", "Associate":
		if out := f.applied(c, each, 2); out != nil {
			return ir.Pair(out[0], out[1])
		}
	}
	return nil
}

// gathered returns the list or map that a function makes of what it has computed for each element.
func gathered(name string, each, computed *ir.Term) *ir.Term {
	switch name {
	case "FlatMap":
		return computed
	case "KeyBy":
		return ir.Pair(computed, each)
	case "GroupBy":
		return ir.Pair(computed, ir.List(each))
	}
	return ir.List(computed)
}

// mergedMaps returns a map with the entries of several, of which the last wins, or nil if they are not known one by one.
func mergedMaps(maps *ir.Term) *ir.Term {
	if !isPlainList(maps) {
		return nil
	}
	merged := ir.Zero
	for _, m := range maps.Args {
		merged = ir.Overlay(ir.Replaces, merged, m.Untyped())
	}
	return merged
}
