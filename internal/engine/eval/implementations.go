package eval

import (
	"cmp"
	"slices"

	"github.com/tenantvet/tenantvet/internal/engine/budget"
	"github.com/tenantvet/tenantvet/internal/ir"
)

// mergeSummaries returns the summary of a call that may reach any of the
// methods. summaries[i] is that of methods[i], or nil if it is out of sight.
func mergeSummaries(methods []Callee, summaries []*ir.Summary) *ir.Summary {
	var real []*ir.Summary
	var flags ir.SummaryFlag
	hasOwnWork := slices.ContainsFunc(summaries, func(s *ir.Summary) bool { return s != nil && !s.Is(ir.PassesOn|ir.Stub|ir.NeverReturns) })
	for i, s := range summaries {
		switch {
		case s == nil:
		case s.Is(ir.PassesOn) && hasOwnWork && len(s.Wraps) == 0: // it gives what one of the others does
		case s.Is(ir.Stub|ir.NeverReturns) && len(summaries) > 1 && isBlank(s) && !onlyAgrees(s, summaries): // a no-op beside real ones
		case len(real) == 0 || len(s.Results) == len(real[0].Results):
			if s.Is(ir.OutOfSight) && !s.Is(ir.ReachesData) {
				flags |= ir.SomeOutOfSight
			}
			real = append(real, through(methods[i], s))
		}
	}
	switch len(real) {
	case 0:
		return nil
	case 1:
		return real[0]
	}
	merged := &ir.Summary{Flags: flags, Aliases: slices.Repeat([]int32{-1}, len(real[0].Results))}
	for _, s := range real {
		merged.Flags |= s.Flags &^ (ir.Stub | ir.PassesOn)
		merged.Wraps, merged.Uses = append(merged.Wraps, s.Wraps...), append(merged.Uses, s.Uses...)
		if s.Sends != nil {
			merged.Sends = ir.Derived(0, cmp.Or(merged.Sends, ir.Zero), s.Sends)
		}
	}
	if len(real) > budget.Targets {
		// Among so many implementations, one that keeps its argument in a variable is a buffer.
		merged.Wraps = slices.DeleteFunc(merged.Wraps, func(w ir.Wrapped) bool { return w.Access.Kind == ir.KindSite })
	}
	slices.SortStableFunc(merged.Uses, func(a, b ir.Use) int { return cmp.Compare(a.Value.Index(), b.Value.Index()) })
	merged.Uses = slices.CompactFunc(merged.Uses, func(a, b ir.Use) bool { return a.Value.Index() == b.Value.Index() && a.When.Is(b.When) })
	for i := range real[0].Results {
		merged.Results = append(merged.Results, anyOf(real, func(s *ir.Summary) *ir.Term { return s.Results[i] }))
	}
	for i := range real[0].After {
		after := ir.Param(i, "")
		// What one implementation does to its receiver says nothing of the others.
		if i > 0 && slices.ContainsFunc(real, func(s *ir.Summary) bool { return i < len(s.After) && s.After[i].Kind != ir.KindParam }) {
			after = anyOf(real, func(s *ir.Summary) *ir.Term { return s.After[min(i, len(s.After)-1)] })
		}
		merged.After = append(merged.After, after)
	}
	return merged
}

// isBlank reports whether a method returns nothing of its arguments.
func isBlank(s *ir.Summary) bool {
	return !slices.ContainsFunc(s.Results, func(t *ir.Term) bool { return t.Has(ir.HasParam) })
}

// onlyAgrees reports whether a method passes whatever another implementation checks.
func onlyAgrees(s *ir.Summary, all []*ir.Summary) bool {
	checks := func(other *ir.Summary) bool {
		return other != nil && len(other.Results) == 1 && other.Results[0].Kind == ir.KindStatus && other.Results[0].Has(ir.HasCheck)
	}
	return len(s.Results) == 1 && slices.ContainsFunc(all, checks)
}

// anyOf returns the choice between the summaries' versions of one value.
func anyOf(summaries []*ir.Summary, pick func(*ir.Summary) *ir.Term) *ir.Term {
	var versions []*ir.Term
	seen := map[uint64]bool{}
	for _, s := range summaries {
		if t := pick(s); !seen[t.Hash()] {
			seen[t.Hash()], versions = true, append(versions, t)
		}
	}
	if len(versions) > budget.Targets {
		// What involves a tenant must not be lost among the rest.
		hasTenant := func(t *ir.Term) bool { return t.Has(ir.HasTenant) }
		first := slices.DeleteFunc(slices.Clone(versions), func(t *ir.Term) bool { return !hasTenant(t) })
		versions = append(first, slices.DeleteFunc(versions, hasTenant)...)
		return Compact(ir.Derived(ir.Collapsed, versions[:budget.Targets]...))
	}
	merged := versions[0]
	for i, t := range versions[1:] {
		merged = ir.Choice(ir.Implementation(i), merged, t)
	}
	return Compact(merged)
}

// through returns the summary of a method as promoted through embedded fields.
func through(method Callee, s *ir.Summary) *ir.Summary {
	if len(method.Through) == 0 {
		return s
	}
	receiver := ir.ShapeField{Path: method.Through}.Of(ir.Receiver(""))
	bind := &ir.Substitution{Traits: ir.HasParam, Leaf: func(t *ir.Term) *ir.Term {
		if t.IsReceiver() {
			return receiver
		}
		return nil
	}}
	typeArguments(nil).within(method.typeArgs).extend(bind)
	promoted := *s
	promoted.Results, promoted.After, promoted.Calls = bind.All(s.Results), slices.Clone(bind.All(s.After)), bind.All(s.Calls)
	promoted.After[0] = ir.Param(0, "")
	if s.Ensures != nil {
		promoted.Ensures = bind.Apply(s.Ensures)
	}
	promoted.Wraps = slices.Clone(s.Wraps)
	for i, w := range s.Wraps {
		promoted.Wraps[i].Access, promoted.Wraps[i].When = bind.Apply(w.Access), bind.Apply(w.When)
	}
	return &promoted
}
