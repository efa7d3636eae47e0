package eval

import (
	"slices"

	"github.com/tenantvet/tenantvet/internal/engine/facts"
	"github.com/tenantvet/tenantvet/internal/ir"
)

// A decision keeps nothing of what it was made from. Where one is cached, that is taken from what a hit skips.

// groundsOf returns the rows of a tenant that a path has loaded, if what it stores is a decision, which may rest on them.
func groundsOf(write ir.Site, path *ir.Path) (rows []*ir.Term) {
	if write.Value.Has(ir.HasResult) || !hasPickedConstant(write.Value) {
		return nil
	}
	for fact := range path.Facts {
		fact.Walk(ir.HasResult, func(t *ir.Term) bool {
			if t.Kind == ir.KindResult && len(rows) == 0 && slices.ContainsFunc(slices.Collect(t.Sites), isScopedTable) {
				rows = append(rows, t)
			}
			return t.Kind != ir.KindResult
		})
		if slices.ContainsFunc(fact.Results(), facts.IsHit) {
			break // what came before the miss is there for a hit too
		}
	}
	return rows
}

// hasPickedConstant reports whether a value has a constant in it that a test of something else has picked.
func hasPickedConstant(value *ir.Term) bool {
	return value.Find(ir.HasChoice, func(t *ir.Term) bool { return t.Kind == ir.KindChoice && t.Cond().Kind == ir.KindUnknown && isCode(t) }) != nil
}

// isDecision reports whether a value is made only of constants and of what tests have answered or picked.
// It may be in a struct, as a cache keeps one with its expiry.
func isDecision(value *ir.Term) bool {
	if entries, _ := value.Untyped().Entries(); len(entries) > 0 {
		return !value.Has(ir.HasResult) && slices.ContainsFunc(entries, func(entry *ir.Term) bool { return isDecision(entry.Inner()) })
	}
	answers := slices.DeleteFunc(value.Untyped().Alternatives(), (*ir.Term).IsConstant)
	return (len(answers) > 0 || hasPickedConstant(value)) && !slices.ContainsFunc(answers, func(answer *ir.Term) bool {
		test, _ := answer.Bare().Atom()
		return !isMadeUp(test) && test.Kind != ir.KindStatus
	})
}

// tenantsAsked returns the first tenant whose data some events read, or pass to code that reaches data.
func tenantsAsked(events []Event) []*ir.Term {
	for _, event := range events {
		var given []*ir.Term
		switch what := event.What.(type) {
		case *Call:
			given = what.Args
		case *Access:
			for _, site := range what.Sites {
				if site.Reads() && isScopedTable(site) {
					given = append(given, facts.TenantIn(site.Filter, ir.Outer))
				}
			}
		}
		if i := slices.IndexFunc(given, func(t *ir.Term) bool { return t != nil && t.Mark().IsTenant() }); i >= 0 {
			return given[i : i+1]
		}
	}
	return nil
}
