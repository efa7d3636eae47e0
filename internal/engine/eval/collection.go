package eval

import (
	"slices"
	"strings"

	"github.com/tenantvet/tenantvet/internal/ir"
)

// collectionCall evaluates a function of slices, maps or cmp, or gives nil.
func (f *frame) collectionCall(c *call, name string) *ir.Term {
	switch name {
	case "Clone", "Clip", "Grow", "Compact", "Collect", "Sorted":
		return c.args[0]
	case "Values":
		if site, ok := f.scanOf(c.args[0], false); ok && strings.Contains(c.Callee, "maps#") {
			return f.touch(site.Term(), c.serial, c.pos)
		}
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
	case "Reverse":
		if list := f.value(c.places[0]); c.places[0].Kind == ir.KindRef && isPlainList(list) {
			items := slices.Clone(list.Args)
			slices.Reverse(items)
			f.update(c.places[0], ir.List(items...))
			return ir.Zero
		}
	case "Chunk":
		return ir.List(c.args[0])
	case "Concat":
		all := ir.Zero
		for _, item := range c.args[0].Items() {
			all = ir.Append(all, item)
		}
		return all
	case "Insert":
		if strings.Contains(c.Callee, "maps#") {
			return f.collectionCall(c, "Copy")
		}
		if at, ok := c.args[1].Int(); ok && at == 0 {
			return ir.Append(c.args[2], c.args[0])
		}
	case "Keys":
		return f.keys(c.args[0])
	case "Contains", "BinarySearch":
		return ir.Same(c.args[1], ir.Picked(c.args[0], ir.Pick(c.serial)))
	case "Index": // an index stands for whether there is one
		return f.status(ir.Implied(ir.Same(c.args[1], ir.Picked(c.args[0], ir.Pick(c.serial))), true), ir.True)
	case "ContainsFunc", "IndexFunc":
		return f.anyElement(c, true)
	case "DeleteFunc":
		if len(c.Results) > 0 {
			return f.elementsThat(c, false)
		}
		if c.args[0].Root().Kind == ir.KindInput {
			f.update(c.places[0], withoutSomeKeys(c.args[0]))
			return ir.Zero
		}
	case "Copy":
		if c.args[1].Bare().Kind == ir.KindElem {
			f.openKeys(c.args[1])
		}
		f.update(c.places[0], ir.Overlay(ir.Replaces, f.value(c.places[0]).Untyped(), c.args[1]))
		return ir.Zero
	case "Or":
		return firstSet(c.args[0])
	}
	return nil
}

// keys returns the keys of a map as a list.
func (f *frame) keys(m *ir.Term) *ir.Term {
	entries, rest := m.Entries()
	if len(entries) == 0 || !rest.IsZero() {
		f.openKeys(m)
		return ir.List(ir.Key(m))
	}
	names := make([]*ir.Term, len(entries))
	for i, entry := range entries {
		names[i] = ir.Const(entry.Text)
	}
	return ir.List(names...)
}

// firstSet returns the first of two values that is not empty, or nil for another list.
func firstSet(values *ir.Term) *ir.Term {
	if items := values.Items(); len(items) == 2 && items[0].Kind != ir.KindSpread {
		return ir.Choice(ir.IsEmpty(items[0]), items[1], items[0])
	}
	return nil
}

// applied returns what a call's function gives for an element, or nil if that is not so many values.
func (f *frame) applied(c *call, element *ir.Term, n int) []*ir.Term {
	results := f.handOver(c, element)
	if len(results) != n || slices.Contains(results, nil) {
		return nil
	}
	for i, result := range results {
		results[i] = f.freeze(result)
	}
	return results
}

// anyElement returns whether a call's function gives a truth for some element of its list, or nil.
func (f *frame) anyElement(c *call, truth bool) *ir.Term {
	pick := ir.NewPick(c.serial) // as that of the element at the index
	answer := f.applied(c, ir.Picked(c.args[0], pick), 1)
	if answer == nil {
		return nil
	}
	none := ir.AnyOf(ir.Implied(ir.IsEmpty(c.args[0]), true), ir.Repick(ir.Implied(answer[0], !truth), pick, ir.Each))
	return f.status(ir.Implied(answer[0], truth), none)
}

// elementsThat returns the elements of a call's list for which its function gives a truth, or nil.
func (f *frame) elementsThat(c *call, truth bool) *ir.Term {
	answer := f.applied(c, ir.Elem(c.args[0]), 1)
	if answer == nil {
		return nil
	}
	return ir.List(ir.Guarded(ir.Elem(c.args[0]), ir.Implied(answer[0], truth)))
}
