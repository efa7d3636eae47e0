package facts

import (
	"slices"

	"github.com/tenantvet/tenantvet/internal/engine/budget"
	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/project/words"
)

// Level is how far a predicate restricts an access. The levels are ordered: a
// conjunction has that of its best part, a disjunction that of its worst.
type Level uint8

// The levels.
const (
	Open     Level = iota // on some path nothing restricts
	LocalKey              // only a key that is unique within a tenant
	ByID                  // only an id or a global key that nothing ties to the actor
	Misbound              // the tenant column, by a value that is not the actor's tenant
	Optional              // the tenant, unless it is empty
	Doubtful              // something that may tie it to the actor
	Tied
)

// An Outcome is a predicate's level, with the evidence for it.
type Outcome struct {
	Level Level
	// Leaves holds the Equals, Optional and Opaque nodes that decided the level.
	Leaves []*ir.Term
	// Escaped is set if a tenant restricts some alternative, but not all.
	Escaped bool
}

// RestsOn reports whether all that decided the level may be read from one access's result.
func (o Outcome) RestsOn(result *ir.Term) bool {
	isRead := func(value *ir.Term) bool { return RootOf(value).Identity() == result.Identity() }
	return result.Kind == ir.KindResult && len(o.Leaves) > 0 && !slices.ContainsFunc(o.Leaves, func(leaf *ir.Term) bool {
		return !isRead(leaf.Value()) && !slices.ContainsFunc(leaf.Value().Core().Alternatives(), isRead)
	})
}

// A Standard gives the level of a comparison, or of an unreadable part, on a path.
type Standard func(leaf *ir.Term, path *ir.Path) Level

// Restricts reports whether a tenant, trusted or not, confines a predicate on every path.
func Restricts(pred *ir.Term, b ir.Boundary) bool {
	return Restrict(pred, b, nil, func(leaf *ir.Term, _ *ir.Path) Level {
		if leaf.Kind == ir.KindEquals && HoldsTenant(leaf, b) && Keeps(leaf.Value(), b) {
			return Tied
		}
		return Open
	}).Level == Tied
}

// HoldsTenant reports whether a comparison's column can hold a tenant of the boundary.
func HoldsTenant(leaf *ir.Term, b ir.Boundary) bool {
	class := leaf.Column()
	return class.Boundary()&b != 0 || class&ir.Schemaless != 0 && Keeps(leaf.Value(), b)
}

// Restrict decides how far a predicate confines an access to one side of a boundary.
func Restrict(pred *ir.Term, b ir.Boundary, path *ir.Path, standard Standard) Outcome {
	r := restrictor{boundary: b, standard: standard, start: path}
	if pred.Span() >= large {
		r.done = map[signed]Outcome{}
	}
	return r.outcome(pred, true, path)
}

type restrictor struct {
	boundary ir.Boundary
	standard Standard
	start    *ir.Path
	done     map[signed]Outcome // nil for a small predicate
}

type signed struct {
	hash     uint64
	positive bool
}

// large predicates share their parts, and are decided once, without assumptions.
const large = 3000

func (r *restrictor) outcome(pred *ir.Term, positive bool, path *ir.Path) Outcome {
	if r.done == nil || pred.Span() < large && path != r.start {
		return r.decide(pred, positive, path)
	}
	key := signed{pred.Hash(), positive}
	o, ok := r.done[key]
	if !ok {
		o = r.decide(pred, positive, path)
		r.done[key] = o
	}
	return o
}

func (r *restrictor) decide(pred *ir.Term, positive bool, path *ir.Path) Outcome {
	switch pred.Kind {
	case ir.KindNot:
		return r.outcome(pred.Inner(), !positive, path)
	case ir.KindAnd, ir.KindOr:
		return r.junction(pred, positive, path)
	case ir.KindChoice:
		return r.either(pred, positive, path)
	case ir.KindOpaque:
		if pred.Predicate() != nil && pred.Value().Kind == ir.KindZero {
			return r.outcome(pred.Predicate(), positive, path)
		}
		return Outcome{Level: r.standard(pred, path), Leaves: []*ir.Term{pred}}
	case ir.KindOptional:
		if positive {
			return r.optional(pred, path)
		}
	case ir.KindEquals:
		if positive {
			return Outcome{Level: r.standard(pred, path), Leaves: []*ir.Term{pred}}
		}
	}
	return Outcome{}
}

func (r *restrictor) junction(pred *ir.Term, positive bool, path *ir.Path) Outcome {
	if len(pred.Args) == 0 {
		if pred.Kind == ir.KindOr && positive {
			return Outcome{Level: Tied}
		}
		return Outcome{}
	}
	combine := worst
	if (pred.Kind == ir.KindAnd) == positive {
		combine = best
	}
	var o Outcome
	for i, part := range pred.Args {
		if next := r.outcome(part, positive, path); i == 0 {
			o = next
		} else {
			o = combine(o, next)
		}
	}
	return o
}

func (r *restrictor) optional(leaf *ir.Term, path *ir.Path) Outcome {
	tested, inner := leaf.Value(), r.outcome(leaf.Predicate(), true, path)
	switch {
	case tested.IsZero():
		return Outcome{}
	case ir.Skipper(leaf.Num) == ir.Perhaps:
		return r.probablySet(tested, Outcome{}, inner, path)
	case IsSet(tested, path), inner.Level == Misbound:
		return inner
	case r.byTenant(inner), inner.Level > Optional && tested.Mark().Boundary()&r.boundary != 0:
		return Outcome{Level: Optional, Leaves: []*ir.Term{leaf}}
	case !slices.ContainsFunc(inner.Leaves, comparesWith(tested)):
		return Outcome{}
	case isFoundList(tested):
		return Outcome{}
	case ir.Skipper(leaf.Num) == ir.ByLibrary || inner.Level == Tied && SourceOf(tested) == Row:
		return inner // an id that a row has, or that nobody meant to leave out
	}
	return r.probablySet(tested, Outcome{}, inner, path)
}

// comparesWith returns the test for a leaf that is about a value.
func comparesWith(value *ir.Term) func(leaf *ir.Term) bool {
	return func(leaf *ir.Term) bool {
		return value.Contains(leaf.Value().Bare()) || leaf.Value().Contains(value.Bare())
	}
}

// byTenant reports whether an outcome rests on the tenant itself and not on an id.
func (r *restrictor) byTenant(o Outcome) bool {
	return o.Level == Optional || o.Level >= Misbound && slices.ContainsFunc(o.Leaves, func(leaf *ir.Term) bool {
		return leaf.Kind == ir.KindEquals && HoldsTenant(leaf, r.boundary)
	})
}

func (r *restrictor) either(pred *ir.Term, positive bool, path *ir.Path) Outcome {
	cond := pred.Cond()
	ifTrue, ifFalse := path, path
	if pred.Span() < large || cond.Kind == ir.KindIsEmpty && cond.Inner().IsZero() {
		var mayHold, mayFail bool
		ifTrue, mayHold = Assume(path, cond, true)
		ifFalse, mayFail = Assume(path, cond, false)
		switch {
		case !mayHold:
			return r.outcome(pred.Else(), positive, ifFalse)
		case !mayFail:
			return r.outcome(pred.Then(), positive, ifTrue)
		}
	}
	then, otherwise := r.outcome(pred.Then(), positive, ifTrue), r.outcome(pred.Else(), positive, ifFalse)
	if cond.Kind != ir.KindIsEmpty {
		return r.selected(cond, then, otherwise, path)
	}
	tested := cond.Inner()
	compares := comparesWith(tested)
	switch {
	case then.Level >= Optional, then.Level == Misbound && !slices.ContainsFunc(then.Leaves, isOfSomeTenant):
	case r.byTenant(otherwise) || otherwise.Escaped:
		isTenant := tested.Mark().Boundary()&r.boundary != 0 || slices.ContainsFunc(otherwise.Leaves, func(leaf *ir.Term) bool {
			return compares(leaf) && (leaf.Kind != ir.KindEquals || HoldsTenant(leaf, r.boundary))
		})
		if isTenant && otherwise.Level == Misbound {
			return otherwise
		}
		if isTenant {
			return Outcome{Level: Optional, Leaves: []*ir.Term{ir.Optional(ir.ByAuthor, tested, pred.Else())}, Escaped: otherwise.Escaped}
		}
	case otherwise.Level >= ByID && slices.ContainsFunc(otherwise.Leaves, compares):
		return r.probablySet(tested, then, otherwise, path)
	}
	return worst(then, otherwise)
}

// MayBeSet is the leaf by which a standard is asked what an optional id is worth.
var MayBeSet = ir.Opaque(ir.Unknown("may be set"))

// probablySet decides a part that is applied only if its own value is set. Unless
// the client can leave that out, the standard says what not knowing is worth.
func (r *restrictor) probablySet(tested *ir.Term, then, otherwise Outcome, path *ir.Path) Outcome {
	chosen := Chosen(tested)
	mayBeLeftOut := chosen != nil && OriginOf(chosen) >= ir.FromQuery && !IsSet(tested, path) && !hasFallback(tested) && !isVetted(tested, path)
	mayBeLeftOut = mayBeLeftOut || isFoundList(tested) && !IsSet(tested, path)
	if level := min(otherwise.Level, r.standard(MayBeSet, path)); level > then.Level && !mayBeLeftOut {
		return Outcome{Level: level, Leaves: otherwise.Leaves}
	}
	return worst(then, otherwise)
}

// isFoundList reports whether a value is all that a scoped statement has found, which is nothing for a tenant that has no such rows.
func isFoundList(ids *ir.Term) bool {
	rows := ids.Core()
	return rows.Kind == ir.KindResult && len(rows.Args) == 1 && !rows.IsOpen() && rows.Inner().Site().Store == ir.Table && HasTenant(rows.Inner().Site()) &&
		!slices.ContainsFunc(Required(rows.Inner().Site().Filter), func(leaf *ir.Term) bool { return leaf.Column()&(ir.RowID|ir.GlobalKey|ir.LocalKey) != 0 })
}

// hasFallback reports whether a stored value takes the place of an id that the client leaves out.
func hasFallback(id *ir.Term) bool {
	choice := id.Core()
	if choice.Kind != ir.KindChoice || choice.Cond().Kind != ir.KindIsEmpty || choice.Cond().Inner().Identity() != choice.Else().Identity() {
		return false
	}
	return choice.Then().Has(ir.HasResult) && Chosen(choice.Then()) == nil
}

// isVetted reports whether code out of sight has agreed to an id on every way through a path, which it would not to an empty one.
func isVetted(id *ir.Term, path *ir.Path) bool {
	return OnEveryPath(path, func(literal *ir.Term) bool {
		return literal.Kind == ir.KindApproved && words.Authorizes(literal.Text) && literal.Contains(id.Core())
	})
}

// selected joins two sides. The standard decides what the condition is worth that selects the
// more open one: the actor's role, a flag that lifts the tenant, or something that was not followed.
func (r *restrictor) selected(cond *ir.Term, then, otherwise Outcome, path *ir.Path) Outcome {
	joined, better := worst(then, otherwise), best(then, otherwise)
	if joined.Level >= min(better.Level, Doubtful) || better.Level < Doubtful && (better.Level != ByID || !cond.IsLibraryFailure()) {
		return joined
	}
	var kind uint32
	if len(better.Leaves) > 0 && !slices.ContainsFunc(better.Leaves, func(leaf *ir.Term) bool { return leaf.Kind != ir.KindOpaque }) {
		kind = besideUnreadable
	}
	selector := ir.Opaque(ir.New(ir.KindNot, kind, selectorName, cond))
	switch level := r.standard(selector, path); {
	case level > better.Level:
		return better
	case level > joined.Level:
		return Outcome{Level: level, Leaves: []*ir.Term{selector}}
	}
	return joined
}

const besideUnreadable = 1

// IsBesideUnreadable reports whether the restricted alternative of a selector cannot be read either.
func IsBesideUnreadable(selector *ir.Term) bool { return selector.Value().Num == besideUnreadable }

const selectorName = "selector"

// Selector returns the condition that an unreadable leaf stands for, if it is one
// that selects between a restricted and an open alternative, or nil.
func Selector(leaf *ir.Term) *ir.Term {
	if value := leaf.Value(); leaf.Kind == ir.KindOpaque && value.Kind == ir.KindNot && value.Text == selectorName {
		return value.Inner()
	}
	return nil
}

func best(a, b Outcome) Outcome {
	if a.Level < b.Level {
		a, b = b, a
	}
	if a.Level == b.Level {
		a.Leaves = union(a.Leaves, b.Leaves)
	}
	a.Escaped = a.Level < Misbound && (a.Escaped || b.Escaped) || a.Level == Optional && a.Escaped
	return a
}

func worst(a, b Outcome) Outcome {
	if a.Level > b.Level {
		a, b = b, a
	}
	switch {
	case a.Level < Misbound && b.Level == Optional:
		b.Escaped = b.Escaped || a.Escaped
		return b // skipped in more ways than one
	case a.Level == b.Level, a.Level == Doubtful:
		a.Leaves = union(a.Leaves, b.Leaves)
	}
	a.Escaped = a.Escaped || b.Escaped || a.Level < Misbound && b.Level >= Doubtful && slices.ContainsFunc(b.Leaves, isAboutTenant)
	return a
}

// isOfSomeTenant reports whether a leaf may match other rows than those of the empty tenant.
func isOfSomeTenant(leaf *ir.Term) bool { return !leaf.Value().IsZero() }

func isAboutTenant(leaf *ir.Term) bool {
	return leaf.Kind == ir.KindEquals && HoldsTenant(leaf, ^ir.Boundary(0))
}

func union(a, b []*ir.Term) []*ir.Term {
	a = slices.Clip(a)
	for _, t := range b {
		if len(a) < budget.Conjuncts && !slices.ContainsFunc(a, t.Is) {
			a = append(a, t)
		}
	}
	return a
}
