package eval

import (
	"slices"

	"github.com/tenantvet/tenantvet/internal/ir"
)

// Certainty is a three-valued answer.
type Certainty uint8

// The answers, in order.
const (
	No Certainty = iota
	Maybe
	Yes
)

// Keeps reports whether a value keeps a tenant of the boundary on every path,
// so that it differs between tenants.
func Keeps(t *ir.Term, b ir.Boundary) Certainty {
	k := keeper{boundary: b}
	return k.keeps(t)
}

type keeper struct {
	boundary ir.Boundary
	done     map[uint64]Certainty
}

func (k *keeper) keeps(t *ir.Term) Certainty {
	const worthRemembering = 32
	if t.Size() < worthRemembering {
		return k.decide(t)
	}
	c, ok := k.done[t.Hash()]
	if !ok {
		c = k.decide(t)
		if k.done == nil {
			k.done = map[uint64]Certainty{}
		}
		k.done[t.Hash()] = c
	}
	return c
}

func (k *keeper) decide(t *ir.Term) Certainty {
	switch t.Kind {
	case ir.KindMarked:
		if ir.Mark(t.Num).Boundary()&k.boundary != 0 {
			switch t.Args[0].Bare().Kind {
			case ir.KindZero, ir.KindLost:
				return No
			case ir.KindConst:
				return Maybe
			}
			return Yes
		}
		if ir.Mark(t.Num).Boundary() != 0 && t.Args[0].Kind == ir.KindField {
			return No // known to be something else
		}
		return k.keeps(t.Args[0])
	case ir.KindChoice:
		if t.IsEachItem() {
			return k.any(t.Args[1:])
		}
		return min(k.keeps(t.Args[1]), k.keeps(t.Args[2]))
	case ir.KindTyped:
		return k.keeps(t.Args[0])
	case ir.KindField:
		return k.field(t)
	case ir.KindResult:
		return k.result(t)
	case ir.KindDerived:
		if t.Num != 0 {
			return max(Maybe, k.any(t.Args))
		}
		return k.any(t.Args)
	case ir.KindApplied, ir.KindAfter:
		return Maybe
	case ir.KindClosure:
		return k.any(t.Args[1:])
	case ir.KindRecord, ir.KindEntry, ir.KindOverlay, ir.KindList, ir.KindSpread, ir.KindConcat, ir.KindJoin, ir.KindElem, ir.KindCall:
		return k.any(t.Args)
	}
	return No
}

func (k *keeper) any(terms []*ir.Term) Certainty {
	c := No
	for _, t := range terms {
		if c = max(c, k.keeps(t)); c == Yes {
			break
		}
	}
	return c
}

func (k *keeper) field(t *ir.Term) Certainty {
	if ir.IsContextKey(t.Text) {
		return Maybe
	}
	switch base := t.Args[0]; base.Kind {
	case ir.KindField:
		if ir.IsContextKey(base.Text) {
			return No // a named part of what the context holds
		}
		return k.keeps(base)
	case ir.KindDerived:
		if base.Num&ir.Unseen != 0 {
			return min(Maybe, k.any(base.Args)) // a field of something loaded out of sight
		}
	}
	return k.keeps(t.Args[0])
}

// result lets what was cached under a tenant, such as its own cache, keep that tenant.
func (k *keeper) result(t *ir.Term) Certainty {
	for _, arg := range t.Args {
		if arg.Kind != ir.KindSite {
			continue
		}
		if site := arg.Site(); site.Store == ir.Cache || site.Is(ir.Keyed) {
			return max(k.keeps(site.Key), k.keeps(site.Partition))
		}
	}
	return No
}

// Values calls visit for the subterms that can flow into a value, which leaves
// out the conditions of choices. It descends where visit returns true.
func Values(t *ir.Term, traits ir.Trait, visit func(*ir.Term) bool) {
	var seen map[uint64]bool
	if t.Size() > 24 {
		seen = map[uint64]bool{}
	}
	var walk func(*ir.Term)
	walk = func(t *ir.Term) {
		if traits != 0 && !t.Has(traits) || seen[t.Hash()] || t.Kind == ir.KindLambda || t.Kind == ir.KindShape {
			return
		}
		if seen != nil {
			seen[t.Hash()] = true
		}
		if !visit(t) {
			return
		}
		args := t.Args
		if t.Kind == ir.KindChoice {
			args = args[1:]
		}
		for _, arg := range args {
			walk(arg)
		}
	}
	walk(t)
}

// Results returns the results of accesses that flow into a value.
func Results(t *ir.Term) []*ir.Term {
	var results []*ir.Term
	Values(t, ir.HasResult, func(s *ir.Term) bool {
		if s.Kind == ir.KindResult {
			results = append(results, s)
		}
		return s.Kind != ir.KindResult && s.Kind != ir.KindStatus
	})
	return results
}

// Sites returns the sites of a result, or none while its call is still open.
func Sites(result *ir.Term) []ir.Site {
	var sites []ir.Site
	for _, arg := range result.Args {
		if arg.Kind == ir.KindSite {
			sites = append(sites, arg.Site())
		}
	}
	return sites
}

// Chosen returns a part of a value that the client or the model chose, and the
// least trusted origin, or nil. What a store returned for such a choice is not chosen.
func Chosen(t *ir.Term) (part *ir.Term, origin ir.Origin) {
	Values(t, ir.HasInput|ir.HasResult, func(s *ir.Term) bool {
		root := s
		for root = root.Root(); root.Kind == ir.KindDerived && root.Num == 0 && len(root.Args) == 1; {
			root = root.Args[0].Root()
		}
		var from ir.Origin
		switch root.Kind {
		case ir.KindInput:
			from = ir.Origin(root.Num)
		case ir.KindResult:
			if sites := Sites(root); len(sites) == 1 && sites[0].Store == ir.Model && !sites[0].Is(ir.Explicit) {
				from = ir.FromModel
			}
		case ir.KindDerived:
			// With anything else mixed in, the choice may have been looked up or checked.
			return root.Num == 0 && !slices.ContainsFunc(root.Args, func(atom *ir.Term) bool { return !atom.Has(ir.HasInput) })
		default:
			return (s.Kind != ir.KindElem || len(s.Args) == 1) && s.Kind != ir.KindField && s.Kind != ir.KindRecord || s.Kind == ir.KindRecord && len(s.Args) == 2
		}
		if from > origin {
			part, origin = s, from
		}
		return false
	})
	return part, origin
}
