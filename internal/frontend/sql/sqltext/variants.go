package sqltext

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/tenantvet/tenantvet/internal/frontend/sql/sqlparse"
	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/project/words"
)

const (
	// maxSplits is how many conditions on tenant filters are tried in every combination.
	maxSplits = 3
	// maxVariants and maxRendered bound the variants of one text, in number and in bytes.
	maxVariants = 200
	maxRendered = 4 * sqlparse.MaxLength
)

// anyVariant is the condition of a variant that no single choice leads to.
var anyVariant = ir.Unknown("variant")

// An exploration lowers the variants of a text that can differ in what
// restricts them. It never tries every path: apart from the conditions around
// tenant words, it changes one at a time, and then all together.
type exploration struct {
	*Lowerer
	survey
	text, args *ir.Term
	variants   int
	rendered   int
	// incomplete is set if variants that could matter were left out.
	incomplete bool
	holed      bool
	err        error // of the first variant that did not parse
}

// An outcome is the sites of some variants. It is nil if none of them parsed.
type outcome []entry

type entry struct {
	key  siteKey
	site ir.Site
}

// A siteKey recognises a table reference in each variant.
type siteKey struct {
	name, alias string
	action      ir.Action
	occurrence  int
}

func (l *Lowerer) lower(text, args *ir.Term) []ir.Site {
	e := &exploration{Lowerer: l, text: text, args: args}
	e.survey = survey{vocab: l.vocab, profiles: map[uint64]profile{}, forks: map[uint64]fork{}}
	e.profile(text)
	result := e.explore(selection{}, 0)
	switch {
	case result == nil && e.holed:
		return []ir.Site{unseenSite(text)}
	case result == nil:
		return []ir.Site{{Store: ir.Table, Flags: ir.Unreadable, Column: e.err.Error(), Filter: ir.Opaque(ir.Unknown("statement"))}}
	}
	var sites []ir.Site
	for _, entry := range result {
		if isLostWhole(entry.site.Filter) {
			entry.site.Filter = tooComplex
		} else if e.incomplete {
			entry.site.Filter = ir.Choice(anyVariant, tooComplex, entry.site.Filter)
		}
		sites = append(sites, entry.site)
	}
	return sites
}

func unseenSite(text *ir.Term) ir.Site {
	return ir.Site{Store: ir.Table, Flags: ir.Unlisted, Filter: ir.Opaque(text)}
}

func (e *exploration) render(fixed selection, unusual bool) *rendering {
	r := e.survey.render(e.text, e.args, fixed, unusual)
	e.variants++
	e.rendered += len(r.text) + r.work
	return r
}

func (e *exploration) spent() bool { return e.variants >= maxVariants || e.rendered >= maxRendered }

func (s selection) with(cond *ir.Term, truth bool) selection {
	s = maps.Clone(s)
	s[cond.Hash()] = truth
	return s
}

// explore splits on the conditions around tenant words, and varies the others.
func (e *exploration) explore(fixed selection, splits int) outcome {
	base := e.render(fixed, false)
	i := slices.IndexFunc(base.free, func(cond *ir.Term) bool { return e.forks[cond.Hash()].has(namesTenant) })
	if i >= 0 && splits < maxSplits {
		cond := base.free[i]
		yes := e.explore(fixed.with(cond, true), splits+1)
		return merge(cond, yes, e.explore(fixed.with(cond, false), splits+1))
	}
	before := e.variants
	result := e.vary(base, nil)
	if len(base.free) > 1 || len(base.free) == 1 && e.variants == before {
		result = merge(anyVariant, e.sitesOf(e.render(fixed, true)), result)
	}
	return result
}

// vary lowers a rendering, and those that differ from it in one of the
// conditions that its parent did not meet.
func (e *exploration) vary(base, parent *rendering) outcome {
	result := e.sitesOf(base)
	infeasible := result == nil
	for _, cond := range base.free {
		if parent != nil {
			if _, met := parent.decided[cond.Hash()]; met {
				continue
			}
		}
		// A part that only adds a condition cannot make the filter worse.
		f, inText := e.forks[cond.Hash()]
		matters := f.has(namesTenant|structural) || !inText
		if !matters && !infeasible && (f.yes.length == 0 || f.no.length == 0) {
			continue
		}
		if e.spent() {
			e.incomplete = e.incomplete || matters
			continue
		}
		truth := !base.decided[cond.Hash()]
		flipped := e.vary(e.render(base.fixed.with(cond, truth), false), base)
		if truth {
			result = merge(cond, flipped, result)
		} else {
			result = merge(cond, result, flipped)
		}
	}
	return result
}

// withOptionalIDs returns a filter with the ids, namespaces and public flags that a narrower variant goes by too.
func withOptionalIDs(filter, narrower *ir.Term) *ir.Term {
	for _, added := range conjuncts(narrower) {
		isID := added.Kind == ir.KindEquals && (added.Column() != 0 || words.IsID(added.Text) || words.IsPerson(added.Text) || added.Text == "email" || words.IsPublic(added.Text) || words.IsNamespace(added.Text))
		if isID && !added.Value().IsConstant() && !filter.Contains(added) {
			filter = ir.And(filter, ir.Optional(ir.Perhaps, added.Value(), added))
		}
	}
	return filter
}

func (e *exploration) sitesOf(r *rendering) outcome {
	t := &template{err: fmt.Errorf("the text is longer than %d bytes", sqlparse.MaxLength)}
	if !r.exhausted() {
		t = e.template(string(r.text))
	}
	if t.err != nil {
		if e.holed = e.holed || r.holed; e.err == nil {
			e.err = t.err
		}
		return nil
	}
	result := outcome{}
	seen := map[siteKey]int{}
	add := func(site ir.Site, alias string) {
		key := siteKey{name: site.Name, alias: alias, action: site.Action}
		if site.Reads() {
			key.action = ir.Read
		}
		seen[key]++
		key.occurrence = seen[key]
		result = append(result, entry{key, site})
	}
	b := newBinding(t.slots, r)
	// One table answers for the text that is spliced into the statement.
	first := slices.IndexFunc(t.accesses, access.selectsTenantData)
	for i, a := range t.accesses {
		site := b.site(a)
		if i == first {
			site.Filter = b.withSplicedText(site.Filter, t.slots)
		}
		add(site, a.alias)
		for _, patch := range a.patches {
			if moved, ok := e.Patched(site, b.substitution.Apply(patch)); ok {
				add(moved, patchColumn)
			}
		}
	}
	for _, a := range t.moves {
		if site, ok := Moving(b.site(a)); ok {
			add(site, a.alias)
		}
	}
	for _, s := range t.settings {
		if site, ok := e.settingSite(s, b); ok {
			add(site, "")
		}
	}
	if t.unseen {
		add(unseenSite(e.text), "?")
	}
	return result
}

// merge joins the outcomes on the two sides of a condition. A side that does
// not parse is a path that the program does not take.
func merge(cond *ir.Term, yes, no outcome) outcome {
	if yes == nil {
		return no
	}
	result := append(outcome{}, yes...)
	for _, other := range no {
		i := slices.IndexFunc(yes, func(e entry) bool { return e.key == other.key })
		if i < 0 {
			result = append(result, other)
			continue
		}
		a, b := &result[i].site, other.site
		if cond == anyVariant && b.Action != ir.Insert {
			narrower := narrows(a.Filter, b.Filter)
			if b.Filter = withOptionalIDs(b.Filter, a.Filter); narrower {
				a.Filter = b.Filter
			}
		}
		if cond.Kind == ir.KindIsEmpty && hides(b.Filter, cond.Inner()) {
			a.Filter = b.Filter // the hole may be empty, but is not known to be
		}
		a.Filter = ir.Choice(cond, a.Filter, b.Filter)
		a.Action = max(a.Action, b.Action) // a search if either is
		a.Flags |= b.Flags
		if a.Policy != nil {
			a.Policy = ir.Or(a.Policy, cmp.Or(b.Policy, ir.Anything))
		}
		if a.Returns != nil && (b.Returns == nil || !a.Returns.Is(b.Returns)) {
			a.Returns = nil
		}
		if a.Column == "" {
			a.Column = b.Column
		}
		if a.Partition != nil || b.Partition != nil {
			a.Partition = choosePartition(cond, a.Partition, b.Partition)
		}
	}
	return result
}

// hides reports whether a predicate is opaque for want of a text.
func hides(pred, text *ir.Term) bool {
	found := false
	pred.Walk(0, func(t *ir.Term) bool {
		found = found || t.Kind == ir.KindOpaque && t.Value().Contains(text.Bare())
		return !found && t.Kind != ir.KindEquals
	})
	return found && text.Mark().Boundary() == 0
}

// narrows reports whether a has all the conjuncts of b.
func narrows(a, b *ir.Term) bool {
	has := map[uint64]bool{}
	for _, conjunct := range conjuncts(a) {
		has[conjunct.Hash()] = true
	}
	return !slices.ContainsFunc(conjuncts(b), func(conjunct *ir.Term) bool { return !has[conjunct.Hash()] && !conjunct.Is(ir.Anything) })
}

func conjuncts(pred *ir.Term) []*ir.Term {
	if pred.Kind == ir.KindAnd {
		return pred.Args
	}
	return []*ir.Term{pred}
}

func choosePartition(cond, a, b *ir.Term) *ir.Term {
	one := func(list *ir.Term) *ir.Term {
		if list == nil {
			return ir.Zero
		}
		return ir.Concat(list.Items()...)
	}
	if a != nil && b != nil && a.Is(b) {
		return a
	}
	return ir.List(ir.Choice(cond, one(a), one(b)))
}

// isLostWhole reports whether none of a filter's conditions can be read, nor is it known when they apply.
func isLostWhole(filter *ir.Term) bool {
	var hasHole, hasLostChoice, hasComparison bool
	filter.Walk(0, func(t *ir.Term) bool {
		hasHole = hasHole || t.Kind == ir.KindOpaque
		hasComparison = hasComparison || t.Kind == ir.KindEquals
		hasLostChoice = hasLostChoice || t.Kind == ir.KindChoice && t.Cond().Kind == ir.KindUnknown
		return t.Kind != ir.KindOpaque && !hasComparison
	})
	return hasHole && hasLostChoice && !hasComparison
}
