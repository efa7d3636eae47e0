package blame

import (
	"slices"

	"github.com/tenantvet/tenantvet/internal/engine/facts"
	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/project/words"
)

// excuses reports whether a literal selects a path by the actor's role, by the
// row's own attributes, or by which implementation runs.
func (b *Blamer) excuses(literal *ir.Term) bool {
	if _, has := facts.RoleIn(literal); has || isOtherCheck(literal) {
		return true
	}
	cond, truth := literal.Atom()
	subject := cond
	switch cond.Kind {
	case ir.KindIsEmpty:
		subject = cond.Inner()
	case ir.KindSame:
		if subject = cond.Left(); subject.IsConstant() {
			subject = cond.Right()
		} else if !cond.Right().IsConstant() {
			return false
		}
	case ir.KindMissing:
		return facts.SourceOf(cond.Inner()) == facts.Row && !facts.IsActors(cond.Inner())
	}
	switch source := facts.SourceOf(subject); {
	case cond.IsImplementation():
		return !b.knowsImplementation
	case source == facts.Held, source == facts.Given && facts.RootOf(subject).IsReceiver():
		return subject.Mark().Boundary() == 0 // the service is set up without the check
	case source != facts.Row, subject.Mark().Boundary() != 0 && facts.IsActors(subject):
		return false
	}
	column, ok := facts.ColumnOf(subject)
	if !ok {
		return false
	}
	isAbsent := cond.Kind == ir.KindIsEmpty && truth && (column.Name == "" || column.Class&ir.RowID != 0 && column.Class.Boundary() == 0)
	if isAbsent {
		return !b.isScopedProbe(column) && !isWithheld(subject) // a row that is not there has nothing to hide
	}
	if column.TellsOwner() {
		hasNoOwner := cond.Kind == ir.KindIsEmpty && truth || cond.Kind != ir.KindIsEmpty && cond.Kind != ir.KindSame && !truth
		return hasNoOwner || isNobodys(literal)
	}
	return words.IsVisibility(column.Name + " " + facts.NamesIn(subject))
}

// isScopedProbe reports whether a row may be absent because it is another tenant's.
func (b *Blamer) isScopedProbe(column facts.Column) bool {
	return column.Site.Filter.Has(ir.HasTenant | ir.HasContext)
}

// isWithheld reports whether a row may be absent because a loader's own check has failed.
func isWithheld(row *ir.Term) bool {
	isComparison := func(t *ir.Term) bool { return t.Kind == ir.KindSame && t.Has(ir.HasCheck) && t.Has(ir.HasTenant) }
	guarded := row.Find(ir.HasGuard, func(t *ir.Term) bool { return t.Kind == ir.KindGuarded })
	return guarded != nil && guarded.Guard().Find(ir.HasCheck, isComparison) != nil
}

// isOtherCheck reports whether a literal says that something of the actor was found, matched or approved.
// Beside a way that checks the subject, such a way is another ground for access.
func isOtherCheck(literal *ir.Term) bool {
	switch literal.Kind {
	case ir.KindSame:
		left, right := literal.Left(), literal.Right()
		return isSignedIn(left) && facts.SourceOf(right) == facts.Row || isSignedIn(right) && facts.SourceOf(left) == facts.Row
	case ir.KindFound:
		return !literal.OnlySucceeded() && slices.ContainsFunc(slices.Collect(facts.RootOf(literal.Inner()).Sites), func(site ir.Site) bool {
			listsTenants := !site.Is(ir.Single) && len(facts.Required(site.Filter)) == 1 && len(site.Returns.Items()) == 1 && ir.At(site.Returns, 0).Column().Boundary() != 0
			return facts.ByPerson(site) && !listsTenants
		})
	}
	return false
}

// isOfSibling reports whether a literal compares the tenant of another row of the subject's table, which the client chose too.
func isOfSibling(literal *ir.Term, wanted facts.Subject) bool {
	return literal.Kind == ir.KindSame && slices.ContainsFunc(literal.Args, func(side *ir.Term) bool {
		column, ok := facts.ColumnOf(side)
		byClient := func(leaf *ir.Term) bool {
			return leaf.Column()&ir.RowID != 0 && facts.SourceOf(leaf.Value()) == facts.Client
		}
		return ok && column.Class.Boundary() != 0 && column.Site.Name == wanted.Table && slices.ContainsFunc(facts.Required(column.Site.Filter), byClient)
	})
}

// IsShownPublic reports whether a path has found that a row is open to everyone.
func IsShownPublic(part *ir.Term, path *ir.Path) bool {
	return facts.OnEveryPath(path, func(literal *ir.Term) bool {
		isOfPart := func(t *ir.Term) bool { return facts.RootOf(t).Identity() == facts.RootOf(part).Identity() }
		return facts.SaysPublic(literal) && isOfPart(literal) || isNobodys(literal) && slices.ContainsFunc(literal.Args, isOfPart)
	})
}

// isNobodys reports whether a literal says that a row's tenant is empty or a constant, as that of a template is.
func isNobodys(literal *ir.Term) bool {
	isRowsTenant := func(t *ir.Term) bool {
		column, ok := facts.ColumnOf(t)
		return ok && column.Class.Boundary()&ir.Outer != 0 && !facts.IsActors(t)
	}
	switch literal.Kind {
	case ir.KindIsEmpty, ir.KindMissing:
		return isRowsTenant(literal.Inner())
	case ir.KindSame:
		return literal.Left().IsConstant() && isRowsTenant(literal.Right()) || literal.Right().IsConstant() && isRowsTenant(literal.Left())
	}
	return false
}
