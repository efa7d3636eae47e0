package facts

import (
	"iter"
	"slices"

	"github.com/tenantvet/tenantvet/internal/engine/budget"
	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/project/words"
)

// Standing is what a formula says of a question, such as who owns an id.
type Standing uint8

// The standings, in order.
const (
	Silent Standing = iota
	// Excused means that the question need not be asked on this path.
	Excused
	Answered
)

// OnEveryPath reports whether every way through a path that can be taken has a literal that passes a test.
func OnEveryPath(path *ir.Path, test func(literal *ir.Term) bool) bool {
	of := func(literal *ir.Term) Standing {
		if test(literal) {
			return Answered
		}
		return Silent
	}
	seen := 0
	for fact := range path.Facts {
		if seen++; seen > maxScanned {
			return false
		}
		if standing(fact, path, of) == Answered {
			return true
		}
	}
	return false
}

const maxScanned = 4 * budget.Facts

// IsCut reports whether a path is longer than is looked at.
func IsCut(path *ir.Path) bool {
	seen := 0
	for range path.Facts {
		if seen++; seen > maxScanned {
			return true
		}
	}
	return false
}

func standing(formula *ir.Term, path *ir.Path, of func(*ir.Term) Standing) Standing {
	result := Silent
	switch formula.Kind {
	case ir.KindZero:
		return Excused
	case ir.KindAll:
		return bestStanding(formula.Args, path, of)
	case ir.KindAny:
		if isIdleFork(formula, of) {
			return behindFork(formula, path, of)
		}
		for _, way := range formula.Args {
			s := standing(way, path, of)
			if s == Silent && !refutes(path, way) {
				return Silent
			}
			result = max(result, s, Excused)
		}
	default:
		return of(formula)
	}
	return result
}

func bestStanding(parts []*ir.Term, path *ir.Path, of func(*ir.Term) Standing) Standing {
	result := Silent
	for _, part := range parts {
		if result = max(result, standing(part, path, of)); result == Answered {
			break
		}
	}
	return result
}

// isIdleFork reports whether two ways part at a condition that excuses either, as a setting does. Nothing hangs on it.
func isIdleFork(either *ir.Term, of func(*ir.Term) Standing) bool {
	if len(either.Args) != 2 {
		return false
	}
	first := func(way *ir.Term) *ir.Term {
		if way.Kind == ir.KindAll {
			return way.Inner()
		}
		return way
	}
	one, other := first(either.Left()), first(either.Right())
	return ir.Not(one).Is(other) && of(one) == Excused && of(other) == Excused
}

// behindFork weighs the ways of an idle fork without its condition. Each is weighed once, as forks nest deeply.
func behindFork(either *ir.Term, path *ir.Path, of func(*ir.Term) Standing) Standing {
	result := Silent
	for _, way := range either.Args {
		if way.Kind == ir.KindAll {
			result = max(result, bestStanding(way.Args[1:], path, of))
		}
	}
	if result == Silent && slices.ContainsFunc(either.Args, func(way *ir.Term) bool { return refutes(path, way) }) {
		return Excused
	}
	return result
}

// refutes reports whether the literals that hold on a path rule a formula out.
func refutes(path *ir.Path, formula *ir.Term) bool {
	switch formula.Kind {
	case ir.KindZero:
		return true
	case ir.KindAll:
		return slices.ContainsFunc(formula.Args, func(part *ir.Term) bool { return refutes(path, part) })
	case ir.KindAny:
		return !slices.ContainsFunc(formula.Args, func(way *ir.Term) bool { return !refutes(path, way) })
	}
	return path.Denies(formula, maxScanned)
}

// Assume returns the path on which a condition has a truth, and whether it can have that.
func Assume(path *ir.Path, cond *ir.Term, truth bool) (_ *ir.Path, possible bool) {
	implied := ir.Implied(cond, truth)
	if implied.IsConstant() {
		return path, !implied.IsZero()
	}
	if refutes(path, implied) {
		return path, false
	}
	assumed := path.And(implied)
	seen := 0
	for fact := range path.Facts {
		if seen++; seen > budget.Facts {
			break
		}
		if fact.Kind == ir.KindAny && fact.Size() < budget.Disjunction*4 && refutes(assumed, fact) && !refutes(path, fact) {
			return assumed, false
		}
	}
	return assumed, true
}

// IsSet reports whether a value is known not to be empty.
func IsSet(value *ir.Term, path *ir.Path) bool {
	if bare := value.Bare(); bare.Kind != ir.KindRecord && ir.IsEmpty(bare).IsZero() || isValid(value) {
		return true
	}
	if choice := value.Bare(); choice.Kind == ir.KindChoice && choice.Span() < budget.Disjunction && value.Mark().Boundary() == 0 && isSetOnEachSide(choice, path) {
		return true
	}
	id := value.Identity()
	return OnEveryPath(path, func(literal *ir.Term) bool {
		cond, truth := literal.Atom()
		return !truth && cond.Kind == ir.KindIsEmpty && cond.Inner().Identity() == id
	})
}

// isSetOnEachSide reports whether an id is set however it was made, as one is that gets a default or comes from its row.
func isSetOnEachSide(choice *ir.Term, path *ir.Path) bool {
	for side, path := range Sides(choice, path) {
		column, ok := ColumnOf(side)
		isInserted := ok && column.Class&ir.RowID != 0 && column.Site.Action == ir.Insert
		if !isInserted && SourceOf(side) != New && !IsSet(side, path) {
			return false
		}
	}
	return true
}

// isValid reports whether a value is a struct such as sql.NullString that is certainly not NULL.
func isValid(value *ir.Term) bool {
	for field, valid := range value.Fields {
		if field.Name() == "Valid" {
			return valid.Is(ir.True)
		}
	}
	return false
}

// Sides yields the sides of a choice that can be taken, each with its path.
func Sides(choice *ir.Term, path *ir.Path) iter.Seq2[*ir.Term, *ir.Path] {
	return func(yield func(*ir.Term, *ir.Path) bool) {
		for i, side := range choice.Sides() {
			if assumed, possible := Assume(path, choice.Cond(), i == 0); possible && !yield(side, assumed) {
				return
			}
		}
	}
}

// SaysEmpty reports whether a literal says that a value, or what it is a part
// of, is empty. Then there is nothing to check.
func SaysEmpty(literal, value *ir.Term) bool {
	if literal.Kind != ir.KindIsEmpty {
		return false
	}
	empty := literal.Inner().Identity()
	for part := range Prefixes(value) {
		if part.Identity() == empty {
			return true
		}
	}
	return false
}

// RoleIn returns the names in a literal that tests the actor's role, and whether it says that the actor has it.
func RoleIn(literal *ir.Term) (names string, has bool) {
	cond, truth := literal.Atom()
	switch cond = cond.Bare(); cond.Kind {
	case ir.KindApproved:
		names = cond.Text
	case ir.KindSame:
		value, constant := cond.Left(), cond.Right()
		if value.IsConstant() || value.Bare().Kind == ir.KindGlobal {
			value, constant = constant, value
		}
		if holdsPlatformKey(value, constant) || holdsPlatformKey(constant, value) {
			names = "system admin"
		} else if kind := constant.Bare().Kind; (kind == ir.KindConst || kind == ir.KindGlobal) && !isClaimed(value) {
			// What is compared says which role it is. A filter has an operator too.
			if names = constant.Bare().Text; !words.IsOperator(Describe(value)) {
				names = roleNames(value) + " " + names
			}
			if value.Has(ir.HasContext) && words.IsMachine(constant.Bare().Text) {
				names = "is " + constant.Bare().Text
			}
		}
	case ir.KindField, ir.KindParam, ir.KindElem, ir.KindResult:
		if !isClaimed(cond) {
			names = roleNames(cond)
		}
	}
	if !words.IsRole(names) {
		return "", false
	}
	return names, truth
}

// holdsPlatformKey reports whether a header that is named for admins is compared with a secret of the service's own.
func holdsPlatformKey(sent, own *ir.Term) bool {
	header := sent.Core()
	isHeader := header.Kind == ir.KindField && header.Inner().Bare().Is(headers)
	return isHeader && (words.IsAdmin(header.Text) || words.IsOperator(header.Text)) && !own.IsConstant() && !own.Has(ir.HasInput|ir.HasResult|ir.HasContext)
}

// Outranks is the literal that the actor's role is at least some rank.
var Outranks = ir.Approved("role")

// IsRank reports whether a value is, by its name, a role that the client does not choose.
func IsRank(value *ir.Term) bool {
	return Chosen(value) == nil && slices.ContainsFunc(value.Alternatives(), func(alt *ir.Term) bool { return words.IsRank(Describe(alt)) })
}

// isClaimed reports whether a value is the client's word. A header that is one way among others to sign in is not.
func isClaimed(value *ir.Term) bool {
	chosen := Chosen(value)
	return chosen != nil && (OriginOf(chosen) != ir.FromHeader || !value.Has(ir.HasContext))
}

func roleNames(value *ir.Term) string {
	column, isRow := ColumnOf(value)
	if site := column.Site; site.Is(ir.Shared) && site.Name == "users" && column.Name == "role" {
		return "system" // the table has no tenant, so the role is none within one
	}
	names := NamesIn(value) + " " + column.Name
	if isRow && (column.Name == "" || isOfOneTenant(column.Site)) {
		names += " member"
	}
	for part := range Prefixes(value) {
		if part.Kind == ir.KindElem && part.Under() != nil && !isClaimed(part.Under()) {
			names += " " + NamesIn(part.Under()) // a table of what each role may do
		}
	}
	return names
}

// isOfOneTenant reports whether each row of a site's table says something of a person within one tenant, as a membership does.
func isOfOneTenant(site ir.Site) bool {
	return site.Store == ir.Table && site.Column != "" && !site.Is(ir.Shared|ir.Root|ir.Unlisted) && !words.IsPeople(site.Name)
}

// IsOperator reports whether every way through a path passes a test of a platform-wide role.
func (p *Project) IsOperator(path *ir.Path) bool {
	return OnEveryPath(path, func(literal *ir.Term) bool {
		names, has := RoleIn(literal)
		return has && p.NamesOperator(names)
	})
}

// NamesOperator reports whether names are those of a platform-wide role. Where each
// person is a tenant, no tenant has an admin of its own. Where a person can belong
// to several, an admin is a tenant's only by a role there.
func (p *Project) NamesOperator(names string) bool {
	isOwnRole := p.PeopleHaveRoles && words.IsUsersRole(names)
	isOfPerson := p.People != "" && (isOwnRole || !words.IsPlaceInGroup(names)) && p.Words.Mentions(names) == 0
	return words.IsOperator(names) || words.IsAdmin(names) && (p.Words.Tenant("user") == ir.Outer || isOfPerson)
}

// SaysPublic reports whether a literal is a row's own flag that opens it to everyone.
func SaysPublic(literal *ir.Term) bool {
	if literal.Bare().Kind != ir.KindField {
		return false
	}
	column, ok := ColumnOf(literal)
	return ok && words.IsPublic(column.Name)
}
