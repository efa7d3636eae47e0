package engine

import (
	"cmp"
	"slices"

	"github.com/tenantvet/tenantvet/internal/engine/eval"
	"github.com/tenantvet/tenantvet/internal/engine/facts"
	"github.com/tenantvet/tenantvet/internal/ir"
)

// premises are what a hearing has asked of the ledger and the background, with the answers.
type premises struct {
	coverage []coverage
	families []facts.Family
	guards   []guardVersion
	// middleware identifies that which obligations have crossed, or is 0.
	middleware uint64
}

type coverage struct {
	at        targetID
	isCovered bool
}

type guardVersion struct {
	name    string
	version uint64
}

func (j *judge) stillHolds(p *premises, middleware uint64) bool {
	return (p.middleware == 0 || p.middleware == middleware) &&
		!slices.ContainsFunc(p.coverage, func(was coverage) bool { return j.isCovered(was.at) != was.isCovered }) &&
		!slices.ContainsFunc(p.families, func(was facts.Family) bool { return j.familyNamed(was.Name) != was }) &&
		!slices.ContainsFunc(p.guards, func(was guardVersion) bool { return versionOf(j.program.Function(was.name)) != was.version })
}

func versionOf(f *eval.Function) uint64 {
	if f == nil {
		return 0
	}
	return f.Version
}

// isCovered reports whether another doubt about an access, which may be nil, can add nothing. One that a suppression lifts shows that to be needed.
func (h *hearing) isCovered(at *target, isSuppressed bool) bool {
	if at == nil || isSuppressed || h.visit.IsSuppressed {
		return false
	}
	answer := coverage{at.id, h.covered(at.id)}
	if n := len(h.coverage); n == 0 || h.coverage[n-1] != answer {
		h.coverage = append(h.coverage, answer)
	}
	return answer.isCovered
}

// family returns what the program writes to the entries of a cache that have a name.
func (h *hearing) family(name string) facts.Family {
	family := h.familyNamed(name)
	h.premises.families = append(h.premises.families, family)
	return family
}

func (b *background) familyNamed(name string) facts.Family {
	family := b.families[name]
	family.Name = name
	return family
}

// guardAt returns the place of the test that a literal marks, if that is known.
func (h *hearing) guardAt(literal *ir.Term) (place, bool) {
	f := h.program.Function(literal.Text)
	if h.guards = append(h.guards, guardVersion{literal.Text, versionOf(f)}); f == nil {
		return place{}, false
	}
	return place{Package: f.Package, Func: f.Func, Pos: cmp.Or(f.Func.Body().Branch(ir.ID(literal.Num)), f.Func.Pos)}, true
}
