package engine

import (
	"slices"

	"github.com/tenantvet/tenantvet/internal/engine/eval"
	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/output/rule"
)

// handOn leaves an event of generated code to the caller.
func (j *judge) handOn(event *eval.Event) {
	if event.Kind <= ir.OwnBuffer {
		a := j.begin(event, ir.Site{})
		a.flags |= ir.FromGenerated
		a.leave(event.Kind, event.Term)
		a.end()
	}
}

// awaitsCaller leaves a whole call to the callers if they supply a part of its
// filter, and the rest does not scope it.
func (j *judge) awaitsCaller(event *eval.Event, sites []ir.Site) bool {
	k := j.know(event.Facts).sure
	i := slices.IndexFunc(sites, func(site ir.Site) bool {
		if !eval.Awaits(site) || site.Is(ir.Shared) || k.SiteScoped(site) {
			return false
		}
		outcome := k.Restrict(site.Filter, ir.Outer)
		return (outcome.Level == eval.Opaque || eval.AwaitsName(site)) && !overwritable(site, outcome) &&
			!slices.ContainsFunc(outcome.Leaves, func(leaf *ir.Term) bool { return clientFilter(leaf) != nil })
	})
	if i < 0 {
		return false
	}
	a := j.begin(event, sites[i])
	a.unknown("its filter comes from the caller")
	a.delegates = true
	if !sites[i].Partition.FromCaller() && !slices.ContainsFunc(k.Restrict(sites[i].Filter, ir.Outer).Leaves, func(leaf *ir.Term) bool { return leaf.Args[0].FromCaller() }) {
		a.unproved(rule.Unproved, nil).held = held
	}
	a.leave(ir.Relower, event.Term)
	a.end()
	return true
}

// withPlainHandle takes the handle that a chain starts from to carry no filter.
// A function that is given the tenant beside the handle is meant to apply it.
func withPlainHandle(call *ir.Term, sites []ir.Site) []ir.Site {
	handle := call
	for handle.Kind == ir.KindCall || handle.Kind == ir.KindChoice {
		if handle.Kind == ir.KindChoice {
			handle = handle.Args[2].Bare()
		} else {
			handle = handle.Args[0].Bare()
		}
	}
	if handle.Kind != ir.KindParam {
		return sites
	}
	plain := &ir.Substitution{Traits: ir.HasParam, Leaf: func(t *ir.Term) *ir.Term {
		switch {
		case t.Kind == ir.KindOpaque && len(t.Args) == 1 && t.Args[0].Bare().Is(handle):
			return ir.Anything
		case t.Kind == ir.KindOpaque || t.Kind == ir.KindEquals:
			return t
		}
		return nil
	}}
	sites = slices.Clone(sites)
	for i := range sites {
		sites[i].Filter = plain.Apply(sites[i].Filter)
	}
	return sites
}
