package eval

import (
	"slices"

	"github.com/tenantvet/tenantvet/internal/ir"
)

// Sites returns the sites of a call, or the site that the term is.
func (ev *Evaluation) Sites(access *ir.Term) []ir.Site {
	if access.Kind == ir.KindSite {
		return []ir.Site{access.Site()}
	}
	sites, ok := ev.sites[access.Hash()]
	if !ok {
		if access.Num == ownStore {
			sites = signatureSites(ev.world.Words, access)
		} else {
			sites = ev.world.Sites(access)
		}
		for i, site := range sites {
			sites[i] = site.Term().Site() // fills in what was left nil
		}
		ev.sites[access.Hash()] = sites
	}
	return sites
}

// Awaits reports whether a site has a part that only a caller can make readable.
func Awaits(site ir.Site) bool {
	found := AwaitsName(site)
	Values(site.Filter, ir.HasParam, func(t *ir.Term) bool {
		found = found || t.Kind == ir.KindOpaque && t.Args[0].Has(ir.HasParam) && t.Args[0].Root().Kind != ir.KindDerived && t.Args[0].Root().Kind != ir.KindResult
		return !found && t.Kind != ir.KindEquals
	})
	return found
}

// resultOfCall returns what an access returns. It keeps the call itself only
// while a caller may still change what it means.
func (e *evaluator) resultOfCall(access *ir.Term) *ir.Term {
	sites := e.Sites(access)
	known := Knowledge{}
	if slices.ContainsFunc(sites, func(site ir.Site) bool { return Awaits(site) && !known.SiteScoped(site) }) {
		return ir.New(ir.KindResult, 0, "", access)
	}
	return resultOf(sites)
}

func resultOf(sites []ir.Site) *ir.Term {
	terms := make([]*ir.Term, len(sites))
	for i, site := range sites {
		site.Value = nil
		terms[i] = site.Term()
	}
	return ir.New(ir.KindResult, 0, "", terms...)
}

// reopen lowers the call of a result again, after its parameters were replaced.
func (e *evaluator) reopen(result *ir.Term) *ir.Term {
	if len(result.Args) == 1 && result.Args[0].Kind == ir.KindCall {
		return e.resultOfCall(result.Args[0])
	}
	return result
}

// IsResultOf reports whether a result is that of an access with the site.
func IsResultOf(result *ir.Term, site ir.Site) bool {
	site.Value = nil
	return slices.ContainsFunc(result.Args, site.Term().Is)
}

// AwaitsName reports whether a statement's table is named by a parameter or by the receiver.
func AwaitsName(site ir.Site) bool {
	return site.Store == ir.Table && site.Is(ir.Unlisted) && slices.ContainsFunc(site.Partition.Items(), func(name *ir.Term) bool {
		return name.Root().Kind == ir.KindParam
	})
}
