package eval

import (
	"slices"

	"github.com/tenantvet/tenantvet/internal/ir"
)

// decoratesKnown reports whether a call's receiver is seen to hold, in the end, a function behind a value with the same method.
func (f *frame) decoratesKnown(c *call) bool {
	if c.Target != ir.ViaInterface || !c.args[0].Has(ir.HasClosure) {
		return false
	}
	entries, _ := c.args[0].Entries()
	return slices.ContainsFunc(entries, func(entry *ir.Term) bool {
		return entry.Has(ir.HasClosure) && f.methodOf(entry.Inner().TypeName(), c.Method) != nil
	})
}

// callsWrapped reports whether a call is a decorator's own, of the interface that it implements.
func (f *frame) callsWrapped(c *call) bool {
	return c.Target == ir.ViaInterface && f.Caller == nil && f.reaches(c, f.fn.Name)
}

// crossing returns the number by which rows get their ids in the caller. Those that a
// decorator gets keep theirs, so that they are the same however many stand in a row.
func (f *frame) crossing(c *call) uint32 {
	if f.callsWrapped(c) {
		return ir.Unchanged
	}
	return c.serial
}

// noteWrapped keeps the results of a decorator's call with its own arguments.
func (f *frame) noteWrapped(c *call) {
	if !f.callsWrapped(c) || slices.Contains(c.results, nil) {
		return
	}
	for i, arg := range c.args[1:] {
		if arg = arg.Bare(); arg.Kind != ir.KindParam || arg.Index() != i+1 {
			return
		}
	}
	f.wrapped = make([]*ir.Term, len(c.results))
	for i, result := range c.results {
		f.wrapped[i] = f.freeze(result)
	}
}

// onlyPassesOn reports whether a function's results are those that noteWrapped has kept, and say no more.
func (e *evaluator) onlyPassesOn(results []*ir.Term) bool {
	checks := func(status *ir.Term) []*ir.Term { return vouchingIn(ir.Implied(ir.Failed(status), false)) }
	return len(results) > 0 && slices.EqualFunc(results, e.wrapped, func(own, wrapped *ir.Term) bool {
		if own.Kind == ir.KindStatus {
			return !slices.ContainsFunc(checks(own), func(check *ir.Term) bool { return !slices.ContainsFunc(checks(wrapped), check.Is) })
		}
		return ir.Unguarded(own).Bare().Is(ir.Unguarded(wrapped).Bare())
	})
}
