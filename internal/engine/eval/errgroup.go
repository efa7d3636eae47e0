package eval

import (
	"slices"

	"github.com/tenantvet/tenantvet/internal/ir"
)

// groupCall evaluates a call of errgroup, and reports whether it knows it. A group holds the error that Wait will give.
func (f *frame) groupCall(c *call) bool {
	if c.Method == "WithContext" {
		c.results[0], c.results[1] = f.alloc(ir.Zero), c.args[0]
		return true
	}
	group := c.places[0].Untyped()
	if group.Kind != ir.KindRef {
		return false
	}
	group = f.resolveRef(group)
	isLocal := len(group.Args) == 0 && (f.value(group).IsZero() || slices.Contains(f.groups, int(group.Num)))
	switch {
	case !isLocal:
		return false
	case c.Method == "Go" && len(c.handed) == 1:
		f.groups = append(f.groups, int(group.Num))
		f.write(group, f.joined(ir.List(c.args[0], c.handed[0])))
	case c.Method == "Wait" && !c.args[0].IsZero():
		c.results[0] = c.args[0]
	case c.Method != "SetLimit":
		return false
	}
	return true
}

// groupAfterLoop returns a group's error once each round has run. ranAll gives what holds then, from what holds after one.
func (f *frame) groupAfterLoop(before, now *ir.Term, ranAll func(*ir.Term) *ir.Term) *ir.Term {
	passed := func(err *ir.Term) *ir.Term { return ir.Implied(ir.Failed(err), false) }
	return f.status(ir.AllOf(passed(before), ranAll(passed(now))), ir.True)
}
