package reach

import (
	"slices"

	"github.com/tenantvet/tenantvet/internal/engine/budget"
	"github.com/tenantvet/tenantvet/internal/engine/eval"
	"github.com/tenantvet/tenantvet/internal/engine/facts"
	"github.com/tenantvet/tenantvet/internal/ir"
)

// subjects holds the things that a term is about: rows, inputs and the entry's parameters.
type subjects struct {
	// parts identifies rows and the first selections from a root, wholes the
	// roots that occur as they are, and roots all of them.
	parts, wholes, roots []uint64
	// anyInput is set if all that the client sent is among them.
	anyInput bool
}

func (s subjects) isEmpty() bool { return len(s.parts)+len(s.roots) == 0 }

// An interest is the subjects that can bear on a call.
type interest struct{ parts, wholes, roots map[uint64]bool }

func (in interest) meets(s subjects) bool {
	share := func(set map[uint64]bool, ids []uint64) bool {
		return len(set) > 0 && slices.ContainsFunc(ids, func(id uint64) bool { return set[id] })
	}
	return share(in.parts, s.parts) || share(in.wholes, s.roots) || share(in.roots, s.wholes)
}

func (in interest) add(s subjects) {
	add := func(set map[uint64]bool, ids []uint64) {
		for _, id := range ids {
			set[id] = true
		}
	}
	add(in.parts, s.parts)
	add(in.wholes, s.wholes)
	add(in.roots, s.roots)
}

// subjectsOf leaves out the authenticated tenant, which nearly everything is about.
func (p *program) subjectsOf(t *ir.Term) subjects {
	s, ok := p.subjects[t.Hash()]
	if ok {
		return s
	}
	note := func(ids *[]uint64, id uint64) {
		if !slices.Contains(*ids, id) {
			*ids = append(*ids, id)
		}
	}
	t.Walk(ir.HasParam|ir.HasInput|ir.HasResult, func(t *ir.Term) bool {
		isRoot := func(t *ir.Term) bool { return t.Kind == ir.KindInput || t.Kind == ir.KindParam }
		if inQuery := facts.InQuery(t); inQuery != nil {
			note(&s.parts, inQuery.Identity())
		}
		switch {
		case t.Kind == ir.KindField && ir.IsContextKey(t.Text), t.Mark().Boundary() != 0 && t.Bare().Kind == ir.KindParam && t.Mark()&ir.Holder == 0:
			return false
		case t.Kind == ir.KindResult:
			note(&s.parts, t.Identity())
		case t.Kind == ir.KindField && isRoot(t.Inner().Bare()):
			note(&s.parts, t.Identity())
			note(&s.roots, t.Inner().Identity())
			return false
		case t.Is(facts.AnyInput):
			s.anyInput = true
		case isRoot(t) && !t.Is(eval.Request):
			note(&s.wholes, t.Identity())
			note(&s.roots, t.Identity())
		}
		return true
	})
	p.subjects[t.Hash()] = s
	return s
}

// relevant returns the facts of a path that can bear on a callee with the arguments, the latest first.
func (p *program) relevant(path *ir.Path, args []*ir.Term, callee *function) (kept []*ir.Term) {
	about := interest{map[uint64]bool{}, map[uint64]bool{}, map[uint64]bool{}}
	for _, arg := range args {
		about.add(p.subjectsOf(arg))
	}
	hasInput := slices.ContainsFunc(args, func(arg *ir.Term) bool { return arg.Has(ir.HasInput) })
	seen := 0
	for fact := range path.Facts {
		if seen++; seen > 4*budget.Facts || len(kept) == budget.Facts {
			break
		}
		s := p.subjectsOf(fact)
		cond, _ := fact.Atom()
		switch {
		case fact.Has(ir.HasCheck):
			isOfRequest := fact.Has(ir.HasInput) && (p.demandOf(callee).Get().input || hasInput && s.anyInput)
			if !isOfRequest && !about.meets(s) {
				continue
			}
			about.add(s) // an earlier check may be what this one rests on
		case cond.Kind == ir.KindIsEmpty && (about.meets(s) || s.isEmpty() && fact.Has(ir.HasTenant)):
		case fact.Kind == ir.KindAny && about.meets(s) && !fact.Has(ir.HasResult):
		default:
			continue
		}
		if !slices.ContainsFunc(kept, fact.Is) {
			kept = append(kept, fact)
		}
	}
	return kept
}
