package engine

import (
	"slices"

	"github.com/tenantvet/tenantvet/internal/engine/blame"
	"github.com/tenantvet/tenantvet/internal/engine/facts"
	"github.com/tenantvet/tenantvet/internal/engine/reach"
	"github.com/tenantvet/tenantvet/internal/ir"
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

func (j *judge) settleCriteria() {
	for _, c := range j.criteria {
		if c.replaced && !c.avoidable {
			c.fault.Doubt = blame.MayBeEmpty
		}
		j.settle(c.obligation)
	}
}
