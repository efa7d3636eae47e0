package blame

import (
	"cmp"
	"slices"

	"github.com/tenantvet/tenantvet/internal/engine/budget"
	"github.com/tenantvet/tenantvet/internal/engine/facts"
	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/output/rule"
	"github.com/tenantvet/tenantvet/internal/project/words"
)

// checked reports whether something on every way through a path may have checked
// a subject, but for the ways that the actor's role or the row's own attributes
// select. If a missing tenant opens one more, that test is left in b.skipped.
func (b *Blamer) checked(wanted facts.Subject, path *ir.Path) bool {
	vouches := func(literal *ir.Term) bool { return b.mayVouch(literal, wanted, path) }
	excuses := func(literal *ir.Term) bool {
		return facts.SaysEmpty(literal, wanted.Value) || b.excuses(literal) && !isOfSibling(literal, wanted)
	}
	if b.Passed(facts.Check{Of: wanted.Value, Vouches: vouches, Excuses: excuses}, path) {
		return true
	}
	if b.comparesLostValue(path) {
		return true
	}
	// Binders differ in whether they read the body of a request that as a rule has none.
	if inQuery := facts.InQuery(wanted.Value); inQuery != nil && b.IsBodyless && b.checked(facts.Subject{Value: inQuery, Table: wanted.Table}, path) {
		return true
	}
	for fact := range path.Facts {
		var missing *ir.Term
		orMissing := func(literal *ir.Term) bool {
			excused := excuses(literal)
			if !excused && literal.Kind == ir.KindMissing {
				missing, excused = cmp.Or(missing, literal), true
			}
			return excused
		}
		lenient := facts.Check{Of: wanted.Value, Vouches: vouches, Excuses: orMissing}
		if fact.Has(ir.HasMissing) && b.Settles(lenient, fact, path) && missing != nil {
			b.skipped = missing
			break
		}
	}
	return false
}

func (b *Blamer) mayVouch(literal *ir.Term, wanted facts.Subject, path *ir.Path) bool {
	switch literal.Kind {
	case ir.KindSame:
		return b.compared(literal.Left(), literal.Right(), wanted, path) || b.compared(literal.Right(), literal.Left(), wanted, path)
	case ir.KindFound:
		return b.found(literal, wanted, path)
	case ir.KindApproved:
		return b.approved(literal, wanted, path)
	}
	return false
}

// mayCover is Covers for each value that the checked one may be.
func (b *Blamer) mayCover(checked, wanted facts.Subject, path *ir.Path) bool {
	if areVersions(checked.Table, wanted.Table) {
		checked.Table = wanted.Table
	}
	if b.Covers(checked, wanted) {
		return true
	}
	core := checked.Value.Core()
	if core.Kind != ir.KindChoice && core.Kind != ir.KindDerived && core.Kind != ir.KindConcat {
		return facts.SourceOf(core) == facts.Unknown && slices.ContainsFunc(facts.RootOf(core).Args, func(arg *ir.Term) bool {
			return b.Covers(facts.Subject{Value: arg}, wanted)
		})
	}
	var parts []*ir.Term
	if core.Kind == ir.KindChoice {
		parts = slices.DeleteFunc(core.Alternatives(), func(alt *ir.Term) bool { return b.preferredTo(alt, core, path) != nil })
	} else {
		parts = facts.Atoms(core)
	}
	return slices.ContainsFunc(parts, func(part *ir.Term) bool { return b.Covers(facts.Subject{Value: part, Table: checked.Table}, wanted) })
}

// areVersions reports whether, by their names, two tables hold the same things at different stages.
func areVersions(a, b string) bool { return a != "" && words.WithoutStage(a) == words.WithoutStage(b) }

// isActors reports whether a value may be the actor's tenant, person or id.
func (b *Blamer) isActors(value *ir.Term, path *ir.Path) bool {
	switch {
	case value.IsConstant():
		return false
	case isSignedIn(value):
		return true
	case facts.IsSwept(value):
		return false
	case value.Mark().Boundary() != 0 || facts.Keeps(value, ^ir.Boundary(0)):
		f := b.tenantValue(value, path)
		return f.Doubt != "" || f.Kind == rule.DefaultTenant || f.Kind == rule.FirstTenant
	}
	switch facts.SourceOf(value) {
	case facts.Row, facts.Composite, facts.Client:
		return b.id(facts.Subject{Value: value}, path).Doubt != ""
	case facts.Unknown:
		return true
	}
	return false
}

// compared reports whether a comparison may show that a subject is the actor's.
func (b *Blamer) compared(value, against *ir.Term, wanted facts.Subject, path *ir.Path) bool {
	column, isColumn := facts.ColumnOf(value)
	if isColumn && facts.RootOf(against).Is(facts.RootOf(value)) {
		return false
	}
	if core := value.Core(); core.Kind == ir.KindChoice && core.Span() < budget.Value && slices.ContainsFunc(core.Alternatives(), func(alt *ir.Term) bool {
		return facts.SourceOf(alt) == facts.Row && b.compared(alt, against, wanted, path)
	}) {
		return true
	}
	switch length := value.Core(); {
	case length.Kind == ir.KindLen && facts.SourceOf(length.Inner()) == facts.Row:
		if column, isColumn = facts.ColumnOf(length.Inner()); !isColumn {
			return false
		}
		fallthrough
	case isColumn && column.IsCount():
		return against.Core().Kind == ir.KindLen && b.CoversRow(facts.RootOf(column.Row), wanted) && b.row(facts.RootOf(column.Row), path).Doubt != ""
	case isColumn && words.IsNamespace(column.Name) && !column.TellsOwner() && b.mayBeOwnNamespace(against):
		return b.CoversRow(column.Row, wanted)
	case isColumn && isCredentialOf(column, against):
		return b.CoversRow(column.Row, wanted)
	case isColumn && !column.TellsOwner():
		mayBeOwner := !column.Known || facts.IsPersonColumn(column.Name) || column.Site.Store != ir.Table || column.Site.Is(ir.Variable)
		return mayBeOwner && b.CoversRow(column.Row, wanted) && b.isActors(against, path)
	case facts.Keeps(against, ir.Outer) && parsedFrom(value) != nil && b.mayCover(facts.Subject{Value: parsedFrom(value)}, wanted, path):
		return b.isActors(against, path)
	case isColumn && isEachRow(column.Row) && b.CoversRow(facts.RootOf(column.Row), wanted):
		return b.isActors(against, path) // the ids that found no row may be missing for another reason
	case b.mayCover(facts.Subject{Value: value}, wanted, path):
		return b.isActors(against, path) || isColumn && column.Class.Boundary() == 0 && facts.SourceOf(against) == facts.Given
	}
	return false
}

// isCredentialOf reports whether a row's secret, or its digest, is compared with one that was presented.
func isCredentialOf(column facts.Column, presented *ir.Term) bool {
	return words.IsSecret(column.Name) && slices.ContainsFunc(facts.Atoms(presented), func(part *ir.Term) bool {
		return facts.SourceOf(part) != facts.Row && facts.IsSecret(part)
	})
}

func isEachRow(row *ir.Term) bool {
	return row.Has(ir.HasElem) && row.Identity() == row.IdentityOfEach()
}

// parsedFrom returns the one value that another is a piece of, as the tenant may be of an id, or nil.
func parsedFrom(piece *ir.Term) *ir.Term {
	if choice := piece.Bare(); choice.Kind == ir.KindChoice && choice.Then().IsZero() != choice.Else().IsZero() {
		return cmp.Or(parsedFrom(choice.Then()), parsedFrom(choice.Else())) // it is empty if it does not parse
	}
	for t := piece.Bare(); t.IsStep() || t.Kind == ir.KindDerived && len(t.Args) == 1; t = t.Inner().Bare() {
		if t.Kind == ir.KindDerived && t != piece.Bare() || t.Kind == ir.KindDerived && t.Num == ir.Lossy {
			return t.Inner()
		}
	}
	return nil
}

// found reports whether finding a row may show that a subject is the actor's.
func (b *Blamer) found(literal *ir.Term, wanted facts.Subject, path *ir.Path) bool {
	result := facts.RootOf(literal.Inner())
	if result.IsOpen() {
		return b.mentions(result.Inner(), wanted, path) // a statement that cannot be read
	}
	for site := range result.Sites {
		if testsOwner(site) && b.CoversRow(result, wanted) {
			return true
		}
		if site.Is(ir.Unreadable) || !facts.Finds(literal, site) && !site.Is(ir.Shared) || addsNothing(site, result) || !b.goesBy(site, wanted, path) {
			continue
		}
		isInsert := site.Action == ir.Insert // writing the person's name in a row makes them no member
		isTied := b.ask(ir.List(literal, facts.RootOf(wanted.Value)), site.Name, path, func() Fault {
			if isInsert && site.Is(ir.Root) || !isInsert && mayGoByPerson(site) && !b.followsLookUp(site) || b.MayEnforce(site) {
				return doubted(CheckedOutOfSight)
			}
			if outcome := b.restrict(site, ir.Outer, path); outcome.Level >= facts.Optional && !b.restsOn(outcome, wanted) {
				return doubted(CheckedOutOfSight)
			}
			return Fault{}
		}).Doubt != ""
		if isTied {
			return true
		}
	}
	return false
}

// addsNothing reports whether a result says nothing of one of its tables: that need have no row, and none of its columns is returned.
func addsNothing(site ir.Site, result *ir.Term) bool {
	columns := site.Returns.Items()
	return site.Is(ir.Incidental) && len(columns) > 0 && !slices.ContainsFunc(columns, func(column *ir.Term) bool { return column.Text != "" }) &&
		slices.ContainsFunc(slices.Collect(result.Sites), func(other ir.Site) bool { return !other.Is(ir.Incidental) })
}

// restsOn reports whether all that decided an outcome is read from a subject's own row, which says nothing for itself.
func (b *Blamer) restsOn(outcome facts.Outcome, wanted facts.Subject) bool {
	isOfOtherRow := func(leaf *ir.Term) bool {
		column, ok := facts.ColumnOf(leaf.Value())
		return !ok || facts.HasTenant(column.Site) || !b.CoversRow(column.Row, wanted)
	}
	isGiven := facts.SourceOf(wanted.Value) == facts.Given && len(outcome.Leaves) > 0
	return outcome.RestsOn(facts.RootOf(wanted.Value)) || isGiven && !slices.ContainsFunc(outcome.Leaves, isOfOtherRow)
}

// goesBy reports whether a site's every row is selected by one value that may cover a subject.
func (b *Blamer) goesBy(site ir.Site, wanted facts.Subject, path *ir.Path) bool {
	required := facts.Required(b.Predicate(site))
	if site.Filter.Span() > budget.Value {
		required = slices.Collect(facts.Leaves(site.Filter)) // which of them every row has is not known
	}
	if filter := site.Filter; filter.Kind == ir.KindOpaque && filter.Predicate() != nil && facts.Chosen(filter.Value()) == nil {
		required = slices.Concat(required, facts.Required(filter.Predicate())) // beside a part that cannot be read, and may be the tenant's
	}
	return slices.ContainsFunc(required, func(leaf *ir.Term) bool {
		if column, ok := facts.ColumnOf(leaf.Value()); ok && site.Reads() && b.CoversRow(column.Row, wanted) {
			return true // a look-up of a permission, by something of the row
		}
		return !facts.IsList(leaf.Value()) && !facts.IsStoredReference(site, leaf) && b.mayCover(facts.Subject{Value: leaf.Value(), Table: b.TableOf(site, leaf)}, wanted, path)
	})
}

func (b *Blamer) mentions(t *ir.Term, wanted facts.Subject, path *ir.Path) bool {
	return slices.ContainsFunc(facts.Atoms(t), func(atom *ir.Term) bool {
		if facts.SourceOf(atom) == facts.Row {
			if column, ok := facts.ColumnOf(atom); ok && b.CoversRow(column.Row, wanted) {
				return true
			}
		}
		return b.mayCover(facts.Subject{Value: atom}, wanted, path) || b.mayBeMadeOf(atom, wanted, path)
	})
}

// mayBeMadeOf reports whether one of the structs that a choice is between was filled from a subject's row.
func (b *Blamer) mayBeMadeOf(choice *ir.Term, wanted facts.Subject, path *ir.Path) bool {
	return choice.Bare().Kind == ir.KindChoice && slices.ContainsFunc(choice.Alternatives(), func(alt *ir.Term) bool {
		return alt.Bare().Kind == ir.KindRecord && b.mentions(alt.Bare(), wanted, path)
	})
}

// approved reports whether code out of sight was given a subject with something of the actor.
func (b *Blamer) approved(literal *ir.Term, wanted facts.Subject, path *ir.Path) bool {
	if len(literal.Args) == 0 || !b.mentions(literal.Inner(), wanted, path) {
		return false
	}
	given := ir.Derived(0, literal.Inner())
	// A credential that was cached is presented to such code, and does not vouch for itself.
	isPresented := facts.IsHit(wanted.Value) && !words.MayGuard(literal.Text)
	mayLackActor := given.Num&ir.Collapsed != 0 && len(given.Args) >= budget.Atoms
	if facts.IsDeclared(literal) || mayLackActor || given.Num&ir.Ambient != 0 && !isPresented {
		return true
	}
	return slices.ContainsFunc(given.Args, func(atom *ir.Term) bool {
		isKnown := facts.IsActors(atom) || facts.Keeps(atom, ir.Outer) || facts.IsSecret(atom) || facts.SourceOf(atom) == facts.Row
		isSameRow := facts.SourceOf(atom) == facts.Row && (facts.RootOf(atom).Identity() == facts.RootOf(wanted.Value).Identity() || facts.IsHit(atom) && b.CoversRow(facts.RootOf(atom), wanted))
		return isKnown && !isSameRow && !b.Covers(facts.Subject{Value: atom}, wanted) && (facts.IsSecret(atom) || b.isActors(atom, path))
	})
}

// comparesLostValue reports whether a path has compared the actor with a value that could have been loaded by any id.
func (b *Blamer) comparesLostValue(path *ir.Path) bool {
	isOwnerTest := func(lost, actor *ir.Term) bool {
		return lost.Core().IsStep() && facts.IsCollapsed(lost) && facts.IsActors(actor)
	}
	found := false
	for fact := range path.Facts {
		fact.Walk(ir.HasCheck, func(t *ir.Term) bool {
			found = found || t.Kind == ir.KindSame && (isOwnerTest(t.Left(), t.Right()) || isOwnerTest(t.Right(), t.Left()))
			return !found && (t.Kind == ir.KindAll || t.Kind == ir.KindAny)
		})
	}
	return found
}
