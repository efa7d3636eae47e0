package eval

import (
	"slices"
	"strings"

	"github.com/tenantvet/tenantvet/internal/ir"
)

func (f *frame) collectionCall(c *call, name string) *ir.Term {
	switch name {
	case "Clone", "Clip", "Grow", "Compact", "Values", "Collect", "Sorted":
		return c.args[0]
	case "All", "Backward":
		if !strings.Contains(c.Callee, "slices#") {
			return nil
		}
		if items := slices.Clone(c.args[0].Items()); name == "Backward" && len(items) > 1 {
			slices.Reverse(items)
			return ir.List(items...)
		}
		return c.args[0]
	case "Concat":
		all := ir.Zero
		for _, item := range c.args[0].Items() {
			all = ir.Append(all, item)
		}
		return all
	case "Insert":
		if at, ok := c.args[1].Int(); ok && at == 0 {
			return ir.Append(c.args[2], c.args[0])
		}
	case "Keys":
		return ir.List(ir.Key(c.args[0]))
	case "Contains", "BinarySearch":
		return ir.Same(c.args[1], ir.Picked(c.args[0], ir.Pick(c.serial)))
	case "Index": // an index stands for whether there is one
		return f.status(ir.Implied(ir.Same(c.args[1], ir.Picked(c.args[0], ir.Pick(c.serial))), true), ir.True)
	case "ContainsFunc", "IndexFunc":
		pick := ir.NewPick(c.serial) // as that of the element at the index
		if results := f.handOver(c, ir.Picked(c.args[0], pick)); len(results) == 1 && results[0] != nil {
			none := ir.AnyOf(ir.Implied(ir.IsEmpty(c.args[0]), true), ir.Repick(ir.Implied(results[0], false), pick, ir.Each))
			return f.status(ir.Implied(results[0], true), none)
		}
	case "DeleteFunc":
		if results := f.handOver(c, ir.Elem(c.args[0])); len(results) == 1 && results[0] != nil {
			kept := ir.Guarded(ir.Elem(c.args[0]), ir.Implied(results[0], false))
			if len(c.Results) == 0 { // of a map
				f.update(c.places[0], ir.Pair(ir.Key(c.args[0]), kept))
			}
			return ir.List(kept)
		}
	case "Copy":
		f.update(c.places[0], ir.Overlay(ir.Replaces, f.value(c.places[0]).Untyped(), c.args[1]))
		return ir.Zero
	case "Or":
		items := c.args[0].Items()
		if len(items) == 2 && items[0].Kind != ir.KindSpread {
			return ir.Choice(ir.IsEmpty(items[0]), items[1], items[0])
		}
	}
	return nil
}
