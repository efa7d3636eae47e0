// Package prove decides whether an access is confined to one tenant. Its standard
// is strict: only the rules below count, on every path. It never says that an
// access is wrong, and nothing that merely excuses one is known here.
package prove

import (
	"slices"

	"github.com/tenantvet/tenantvet/internal/engine/facts"
	"github.com/tenantvet/tenantvet/internal/ir"
)

// A Proof is the reason why an access is scoped. The empty one is none.
type Proof string

// The proofs.
const (
	ByTenant   Proof = "a trusted tenant restricts it"
	ByOwnedIDs Proof = "it goes only by ids that are the tenant's"
	ByCheck    Proof = "its result passes an owner check before any use"
	ByRollback Proof = "it is rolled back unless a scoped statement on the same row succeeds"
)

// A Prover answers the questions that one access raises.
type Prover struct {
	*facts.Access
	inquiry facts.Inquiry[bool]
}

// Memory is what the provers of one program share.
type Memory struct{ answers facts.Answers[bool] }

// NewMemory returns an empty memory. A proof may rest on anything in its path.
func NewMemory() *Memory {
	return &Memory{facts.Answers[bool]{Ties: func(proved bool) bool { return proved }, Exact: func(proved bool) bool { return proved }}}
}

// Prover returns the prover of an access.
func (m *Memory) Prover(a *facts.Access) *Prover {
	return &Prover{Access: a, inquiry: facts.Inquiry[bool]{Answers: &m.answers}}
}

// Proof returns the proof of the access by a trusted tenant or by owned ids.
func (p *Prover) Proof() Proof { return p.proofOn(p.Path) }

func (p *Prover) proofOn(path *ir.Path) Proof {
	outcome := p.restrict(p.Site, ir.Outer, path)
	if outcome.Level != facts.Tied {
		return ""
	}
	for b := range (p.Site.Needs &^ ir.Outer).Each {
		if p.restrict(p.Site, b, path).Level != facts.Tied {
			return ""
		}
	}
	if len(outcome.Leaves) == 0 || slices.ContainsFunc(outcome.Leaves, func(leaf *ir.Term) bool { return facts.HoldsTenant(leaf, ir.Outer) }) {
		return ByTenant
	}
	return ByOwnedIDs
}

// OnCommit returns the proof of a write that lasts only where a formula holds.
func (p *Prover) OnCommit(committed *ir.Term) Proof {
	if p.Site.Reads() || p.IsEnforced() || p.proofOn(p.Path.And(committed)) == "" {
		return ""
	}
	return ByRollback
}

// Owns reports whether a part of an access's result is the tenant's on a path.
// If that holds wherever the result is used, the access is proved ByCheck.
func (p *Prover) Owns(part *ir.Term, path *ir.Path) bool {
	for inner := range (p.Site.Needs &^ ir.Outer).Each {
		if p.restrict(p.Site, inner, path).Level != facts.Tied && !p.Compares(part, inner, path) {
			return false
		}
	}
	return p.owned(facts.Subject{Value: part}, path)
}

// IsEnforced reports whether something below the query restricts the access.
func (p *Prover) IsEnforced() bool { return p.enforced(p.Site) }

func (p *Prover) enforced(site ir.Site) bool {
	if site.Store != ir.Table || site.Is(ir.Variable) {
		return false
	}
	return site.Is(ir.Enforced) || p.Declares(site) || facts.Restrict(site.Policy, ir.Outer, nil, p.standard(site, ir.Outer)).Level == facts.Tied
}

func (p *Prover) restrict(site ir.Site, b ir.Boundary, path *ir.Path) facts.Outcome {
	return facts.Restrict(p.ExactPredicate(site), b, path, p.standard(site, b))
}

// scoped reports whether a site holds only the tenant's data.
func (p *Prover) scoped(site ir.Site, path *ir.Path) bool {
	return p.enforced(site) || p.restrict(site, ir.Outer, path).Level == facts.Tied
}

// standard accepts a comparison with a trusted tenant, or with an owned id.
func (p *Prover) standard(site ir.Site, b ir.Boundary) facts.Standard {
	return func(leaf *ir.Term, path *ir.Path) facts.Level {
		if leaf.Kind == ir.KindEquals && p.confines(site, leaf, b, path) {
			return facts.Tied
		}
		return facts.Open
	}
}

func (p *Prover) confines(site ir.Site, leaf *ir.Term, b ir.Boundary, path *ir.Path) bool {
	class, value := leaf.Column(), leaf.Value()
	id := facts.Subject{Value: value, Table: p.TableOf(site, leaf)}
	switch {
	case class&ir.Spliced != 0 && facts.Chosen(value) != nil:
		return false
	case facts.HoldsTenant(leaf, b):
		return p.trusted(value, b, path)
	case class.Boundary() != 0:
		// A boundary inside the tenant is a parent of sorts.
		return b == ir.Outer && class&ir.Schemaless == 0 && p.owned(id, path)
	case class&(ir.RowID|ir.ParentID|ir.GlobalKey) != 0:
		return p.owned(id, path)
	}
	return false
}

func (p *Prover) ask(about *ir.Term, topic string, path *ir.Path, answer func() bool) bool {
	return p.inquiry.Ask(facts.Question{About: about.Hash(), Topic: topic}, path, answer)
}
