package ir

import "sync/atomic"

// A Path is what is known at one point: a formula, after those of an earlier
// point. Nil knows nothing.
type Path struct {
	Before *Path
	Fact   *Term
	// hash identifies all formulas of the path, and checks those with a check.
	hash, checks uint64
	// traits holds those of all its formulas.
	traits Trait
	// subject is the identity of the condition of Fact, or 0 until that is needed.
	subject atomic.Uint64
}

// HashOfChecks identifies a path by the formulas that have a check.
func (p *Path) HashOfChecks() uint64 {
	if p == nil {
		return 0
	}
	return p.checks
}

// Has reports whether any formula has one of the traits.
func (p *Path) Has(traits Trait) bool { return p != nil && p.traits&traits != 0 }

// Hash identifies a path by its formulas.
func (p *Path) Hash() uint64 {
	if p == nil {
		return 0
	}
	return p.hash
}

// PathOf returns the path on which only a formula is known.
func PathOf(formula *Term) *Path { return (*Path)(nil).And(formula) }

// And returns the path on which a formula holds too.
func (p *Path) And(formula *Term) *Path {
	switch {
	case formula.Is(True):
		return p
	case formula.Kind == KindAll:
		for _, part := range formula.Args {
			p = p.And(part)
		}
		return p
	}
	next := &Path{Before: p, Fact: formula, hash: Mix(p.Hash(), formula.hash), checks: p.HashOfChecks(), traits: formula.traits}
	if p != nil {
		next.traits |= p.traits
	}
	if formula.Has(HasCheck) {
		next.checks = Mix(next.checks, formula.hash)
	}
	return next
}

// Facts yields the formulas of a path, the latest first.
func (p *Path) Facts(yield func(*Term) bool) {
	for ; p != nil && yield(p.Fact); p = p.Before {
	}
}

// Denies reports whether one of the latest so many formulas of a path is the opposite of a literal.
func (p *Path) Denies(literal *Term, latest int) bool {
	cond, truth := literal.Atom()
	var subject uint64
	for ; p != nil && latest > 0; p, latest = p.Before, latest-1 {
		other, holds := p.Fact.Atom()
		if holds == truth || other.Kind != cond.Kind {
			continue
		}
		if subject == 0 {
			subject = cond.Identity()
		}
		if p.subject.Load() == 0 {
			p.subject.Store(other.Identity())
		}
		if p.subject.Load() == subject {
			return true
		}
	}
	return false
}
