package blame

import (
	"cmp"
	"slices"

	"github.com/tenantvet/tenantvet/internal/engine/budget"
	"github.com/tenantvet/tenantvet/internal/engine/facts"
	"github.com/tenantvet/tenantvet/internal/ir"
)

// unlistedText returns a part of a spliced value that is the client's own text and has passed no allow-list, or nil.
func unlistedText(value *ir.Term, path *ir.Path) (text *ir.Term) {
	value.Flows(ir.HasInput|ir.HasResult, func(part *ir.Term) bool {
		if text != nil || !isRawText(part) {
			return false
		}
		if part.Kind == ir.KindChoice && part.Span() < budget.Disjunction {
			for side, path := range facts.Sides(part, path) {
				text = cmp.Or(text, unlistedText(side, path))
			}
			return false
		}
		source := facts.SourceOf(part)
		if source == facts.Client && !isListed(part, path) {
			text = part
		}
		isOfBuilder := part.Bare().IsStep() && part.Root().Kind == ir.KindCall // as its table's name is
		return source == facts.Composite && !isOfBuilder
	})
	return text
}

// isListed reports whether on every way through a path a text equals a value of the service's, or was approved, as by a pattern.
func isListed(text *ir.Term, path *ir.Path) bool {
	isText := func(t *ir.Term) bool { return t.Identity() == text.Identity() }
	lists := func(literal *ir.Term) bool {
		switch literal.Kind {
		case ir.KindSame:
			return slices.ContainsFunc(literal.Args, isText) && slices.ContainsFunc(literal.Args, func(t *ir.Term) bool { return facts.Chosen(t) == nil })
		case ir.KindApproved:
			// A validator is given the struct that holds the text.
			return slices.ContainsFunc(facts.Atoms(literal.Inner()), func(given *ir.Term) bool { return text.Contains(given.Bare()) })
		}
		return facts.SaysEmpty(literal, text) || facts.SaysEmpty(literal, facts.RootOf(text))
	}
	return facts.OnEveryPath(path, lists)
}

// passesOverTenant reports whether the client's keys are copied into a filter only if they do not name the tenant.
func (b *Blamer) passesOverTenant(copied *ir.Term) bool {
	namesTenant := func(t *ir.Term) bool { return t.Kind == ir.KindConst && b.Words.Tenant(t.Text) != 0 }
	isKey := func(t *ir.Term) bool { return t.Bare().Text == ir.RangeKey && t.Contains(copied) }
	found := false
	b.Site.Filter.Walk(ir.HasInput, func(t *ir.Term) bool {
		found = found || t.Kind == ir.KindSame && slices.ContainsFunc(t.Args, isKey) && slices.ContainsFunc(t.Args, namesTenant)
		return !found
	})
	return found
}

// testsKeysBeside reports whether a path has tested the keys of the map that a value is an entry of.
func testsKeysBeside(entry *ir.Term, path *ir.Path) bool {
	if entry = entry.Bare(); entry.Kind != ir.KindField {
		return false
	}
	key := ir.Key(entry.Inner())
	return slices.ContainsFunc(slices.Collect(path.Facts), func(fact *ir.Term) bool { return fact.Contains(key) })
}

// isUnderCheckedKey reports whether an input was copied to a map under a key that varies, and an entry of that map was compared with the actor.
func (b *Blamer) isUnderCheckedKey(input *ir.Term, path *ir.Path) bool {
	comparesActor := func(t *ir.Term) bool {
		return t.Kind == ir.KindSame && slices.ContainsFunc(t.Args, func(side *ir.Term) bool {
			return side.Mark().IsTenant() && b.isActors(side, path)
		})
	}
	isCheckedKey := func(t *ir.Term) bool {
		return t.Kind == ir.KindField && t.Text == ir.RangeKey && t.Inner().Kind == ir.KindGuarded && t.Inner().Guard().Find(ir.HasCheck, comparesActor) != nil
	}
	return input.Find(ir.HasElem, isCheckedKey) != nil
}
