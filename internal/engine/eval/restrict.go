// Package eval evaluates function bodies to summaries, and decides whether a
// predicate tree restricts an access to one tenant. It works on ir alone.
package eval

import (
	"slices"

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
	ByID                  // only an id or a global key, of unproved origin
	Optional              // the tenant, unless it is empty
	Opaque                // a filter that cannot be read
	Claimed               // the tenant column, by a value that is not known to be a tenant
	Scoped
)

// An Outcome is a predicate's level, with the evidence for it.
type Outcome struct {
	Level Level
	// Leaves holds the Equals, Optional and Opaque nodes that decided the level.
	Leaves []*ir.Term
	// Escaped is set if a tenant restricts some alternative, but not all.
	Escaped bool
}

// Restricts reports whether a predicate confines an access to one tenant on every path.
func Restricts(pred *ir.Term, b ir.Boundary) bool {
	return new(Knowledge).Restrict(pred, b).Level == Scoped
}

// Restrict decides how far a predicate confines an access to one side of a boundary.
func (k *Knowledge) Restrict(pred *ir.Term, b ir.Boundary) Outcome {
	r := restrictor{Knowledge: k, boundary: b}
	return r.outcome(pred, true)
}

type restrictor struct {
	*Knowledge
	boundary ir.Boundary
	done     map[signed]Outcome
}

type signed struct {
	hash     uint64
	positive bool
}

func (r *restrictor) outcome(pred *ir.Term, positive bool) Outcome {
	const worthRemembering = 64
	if pred.Size() < worthRemembering {
		return r.decide(pred, positive)
	}
	key := signed{pred.Hash(), positive}
	o, ok := r.done[key]
	if !ok {
		o = r.decide(pred, positive)
		if r.done == nil {
			r.done = map[signed]Outcome{}
		}
		r.done[key] = o
	}
	return o
}

func (r *restrictor) decide(pred *ir.Term, positive bool) Outcome {
	switch pred.Kind {
	case ir.KindNot:
		return r.outcome(pred.Args[0], !positive)
	case ir.KindAnd, ir.KindOr:
		if len(pred.Args) == 0 {
			if pred.Kind == ir.KindOr && positive {
				return Outcome{Level: Scoped}
			}
			return Outcome{}
		}
		combine := worst
		if (pred.Kind == ir.KindAnd) == positive {
			combine = best
		}
		o := r.outcome(pred.Args[0], positive)
		for _, arg := range pred.Args[1:] {
			o = combine(o, r.outcome(arg, positive))
		}
		return o
	case ir.KindChoice:
		return r.either(pred, positive)
	case ir.KindOpaque:
		if len(pred.Args) > 1 && pred.Args[0].Kind == ir.KindZero {
			return r.outcome(pred.Args[1], positive)
		}
		return Outcome{Level: Opaque, Leaves: []*ir.Term{pred}}
	case ir.KindOptional:
		if positive {
			return r.optional(pred)
		}
	case ir.KindEquals:
		if positive {
			return Outcome{Level: r.equals(pred), Leaves: []*ir.Term{pred}}
		}
	}
	return Outcome{}
}

func (r *restrictor) equals(leaf *ir.Term) Level {
	class, value := ir.Column(leaf.Num), leaf.Args[0]
	keeps := Keeps(value, r.boundary)
	switch {
	case class.Boundary()&r.boundary != 0:
		if keeps == Yes || r.Owns(value) && !value.IsZero() {
			return Scoped
		}
		return Claimed
	case class&ir.Schemaless != 0 && keeps == Yes:
		return Scoped
	case class.Boundary() != 0:
		// Another boundary. One inside the tenant is a parent of sorts.
		if r.boundary == ir.Outer && class&ir.Schemaless == 0 && r.Owns(value) {
			return Scoped
		}
		return Open
	case class&(ir.RowID|ir.ParentID|ir.GlobalKey) != 0:
		if r.Owns(value) || keeps == Yes {
			return Scoped
		}
		return ByID
	case keeps == Yes && (value.Mark().Boundary()&r.boundary != 0 || words.IsKey(leaf.Text)), class&ir.Schemaless != 0 && value.Bare().Kind != ir.KindConst && (leaf.Text == "" || keeps == Maybe):
		return Claimed
	case words.IsID(leaf.Text) && value.Has(ir.HasResult) && r.Owns(value):
		return Claimed // an id that the schema does not know as one, from a scoped row
	case class&ir.LocalKey != 0:
		return LocalKey
	}
	return Open
}

func (r *restrictor) optional(leaf *ir.Term) Outcome {
	inner := r.outcome(leaf.Args[1], true)
	switch {
	case ir.Skipper(leaf.Num) == ir.ByAuthor && r.NonEmpty(leaf.Args[0]):
		return inner
	case !r.byTenant(inner):
		if ir.Skipper(leaf.Num) == ir.ByLibrary && !leaf.Args[0].IsZero() {
			return inner // an id that is probably set
		}
		return Outcome{}
	}
	return Outcome{Level: Optional, Leaves: []*ir.Term{leaf}}
}

// byTenant reports whether an outcome rests on the tenant itself and not on an id.
func (r *restrictor) byTenant(o Outcome) bool {
	return o.Level == Optional || o.Level >= Claimed && slices.ContainsFunc(o.Leaves, func(leaf *ir.Term) bool {
		return ir.Column(leaf.Num).Boundary()&r.boundary != 0 || Keeps(leaf.Args[0], r.boundary) == Yes
	})
}

func (r *restrictor) either(pred *ir.Term, positive bool) Outcome {
	cond := pred.Args[0]
	then, otherwise := r.outcome(pred.Args[1], positive), r.outcome(pred.Args[2], positive)
	if cond.Kind != ir.KindIsEmpty {
		return worst(then, otherwise)
	}
	tested := cond.Args[0]
	switch {
	case r.NonEmpty(tested):
		return otherwise
	case then.Level == Open && otherwise.Level == Opaque && slices.ContainsFunc(otherwise.Leaves, func(leaf *ir.Term) bool { return tested.Contains(leaf.Args[0].Bare()) }):
		return otherwise // an unreadable filter, applied if there is one
	case then.Level >= Optional || !r.byTenant(otherwise) && !otherwise.Escaped:
	case tested.Mark().Boundary()&r.boundary != 0,
		slices.ContainsFunc(otherwise.Leaves, func(leaf *ir.Term) bool {
			return ir.Column(leaf.Num).Boundary()&r.boundary != 0 && leaf.Args[0].Bare().Is(tested.Bare())
		}):
		return Outcome{Level: Optional, Leaves: []*ir.Term{ir.Optional(ir.ByAuthor, tested, pred.Args[2])}}
	}
	return worst(then, otherwise)
}

func best(a, b Outcome) Outcome {
	if a.Level < b.Level {
		a, b = b, a
	}
	if a.Level == b.Level {
		a.Leaves = union(a.Leaves, b.Leaves)
	}
	a.Escaped = a.Level < Optional && (a.Escaped || b.Escaped)
	return a
}

func worst(a, b Outcome) Outcome {
	if a.Level > b.Level {
		a, b = b, a
	}
	switch {
	case a.Level < Optional && b.Level == Optional:
		return b // skipped in more ways than one
	case a.Level == b.Level, a.Level == Claimed:
		a.Leaves = union(a.Leaves, b.Leaves)
	}
	a.Escaped = a.Escaped || b.Escaped || a.Level < Optional && b.Level >= Claimed && len(b.Leaves) > 0
	return a
}

func union(a, b []*ir.Term) []*ir.Term {
	const maxLeaves = 16
	a = slices.Clip(a)
	for _, t := range b {
		if len(a) < maxLeaves && !slices.ContainsFunc(a, t.Is) {
			a = append(a, t)
		}
	}
	return a
}
