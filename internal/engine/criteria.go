package engine

import (
	"slices"

	"github.com/tenantvet/tenantvet/internal/engine/blame"
	"github.com/tenantvet/tenantvet/internal/engine/facts"
	"github.com/tenantvet/tenantvet/internal/engine/reach"
	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/output/finding"
	"github.com/tenantvet/tenantvet/internal/output/rule"
)

// A criterion is a tenant filter that a function applies only if its caller gives one.
// That is a mistake, unless callers are seen to choose between it and another owner.
type criterion struct {
	obligation
	// replaced is set if a caller leaves it out and goes by its own person or parent instead.
	replaced bool
	// avoidable is set if a client can leave it out, and nothing takes its place.
	avoidable bool
}

// noteOptional enters the obligation of a filter that is skipped for an empty tenant, or keeps it until the callers are known.
func (j *judge) noteOptional(o obligation) {
	if o.at == nil || o.at.criterion != nil || o.access.Site.Store != ir.Table || facts.SourceOf(o.fault.Value) != facts.Given {
		j.settle(o)
		return
	}
	o.at.criterion = &criterion{obligation: o}
	j.criteria = append(j.criteria, o.at.criterion)
}

func (c *criterion) noteUse(v *reach.Visit, b *blame.Blamer) {
	if c == nil || c.avoidable {
		return
	}
	given := v.Value(c.fault.Value)
	isLeftOut := slices.ContainsFunc(given.Alternatives(), func(alt *ir.Term) bool { return alt.Core().IsZero() })
	switch isChosen := facts.Chosen(given) != nil && !facts.IsSet(given, b.Path); {
	case !isLeftOut && !isChosen:
	case b.HasOtherOwner():
		c.replaced = true
	case isChosen && b.Actor.IsTenant():
		c.avoidable = true
	}
}

// isLeftToCaller reports whether a search is blamed for an uncalled function that has no tenant, but whose parameter restricts it.
func (o obligation) isLeftToCaller() bool {
	a := o.access
	if o.at == nil || o.fault.Kind != rule.Unrestricted || o.fault.Doubt != "" || a.Actor.IsTenant() || a.Entry == nil || a.Site.Action != ir.Search {
		return false
	}
	return slices.ContainsFunc(facts.Required(a.Site.Filter), func(leaf *ir.Term) bool { return leaf.Value().FromCaller() })
}

func (j *judge) settleCriteria() {
	j.walked = true
	for _, o := range j.leftToCallers {
		if o.at.servesTenant {
			o.doubt(blame.UnknownTenant) // other callers put their tenant there
		}
		j.settle(o)
	}
	for _, o := range j.steered {
		if o.at.verdict == finding.Scoped {
			j.settle(o)
		}
	}
	for _, c := range j.criteria {
		if c.replaced && !c.avoidable {
			c.fault.Doubt = blame.MayBeEmpty
		}
		j.settle(c.obligation)
	}
}
