package engine

import (
	"cmp"

	"github.com/tenantvet/tenantvet/internal/engine/blame"
	"github.com/tenantvet/tenantvet/internal/engine/facts"
	"github.com/tenantvet/tenantvet/internal/engine/rules"
	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/output/rule"
)

// A mistake is an obligation that nothing has discharged, at its final place, as plain data.
type mistake struct {
	// at is nil for what is no access.
	at    *target
	place place
	// call is that of the function which makes the access, or else the place.
	call    place
	rule    rule.Name
	kind    rule.Kind
	anchor  blame.Anchor
	doubt   blame.Doubt
	defect  rule.Defect
	message string
	causes  causes
	allow   suppression
	evidence
	// guards names the code out of sight whose answer stops the way to the access.
	guards []string
	// isAdvice is set if it says nothing of a verdict.
	isAdvice bool
	// onlyFollows is set if the statement has its tenant, and is wrong only because that is from a row which nobody checked.
	onlyFollows bool
	// takesClientsWord is set if the tenant is one that the client, and no model, has named.
	takesClientsWord bool
	isOnTable        bool
}

// settle reports an obligation that nothing has discharged.
func (h *hearing) settle(o obligation) {
	r := ruling{mistake: h.mistakeOf(o)}
	if o.isLeftToCaller() {
		o.doubt(blame.UnknownTenant)
		r.when, r.doubted = unlessServed, h.mistakeOf(o)
	}
	h.rulings = append(h.rulings, r)
}

func (h *hearing) mistakeOf(o obligation) *mistake {
	if o.place = h.finalPlace(o); !o.allow.isSet() {
		o.allow = h.suppressionOf(&o, o.place)
	}
	site, written, fault := o.access.Site, o.access.Written, o.fault
	return &mistake{
		at: o.at, place: o.place, call: cmp.Or(o.trail.beforeLast(), &step{place: o.place}).spot(),
		rule: o.rule, kind: fault.Kind, anchor: fault.At, doubt: fault.Doubt, defect: o.defect, message: message(o),
		causes: h.causesOf(o), allow: o.allow, evidence: o.evidence(), guards: awaitedGuards(o), isAdvice: o.advice,
		onlyFollows:      fault.Kind == rule.ClientID && written.Filter != nil && facts.HasTenant(written),
		takesClientsWord: fault.Kind == rule.ClientTenant && facts.OriginOf(fault.Value) != ir.FromModel,
		isOnTable:        site.Store == ir.Table && o.at != nil && !site.Is(ir.BySignature|ir.Variable),
	}
}

// finalPlace returns where an obligation's finding stands.
func (h *hearing) finalPlace(o obligation) place {
	if o.fault.At == blame.AtGuard {
		if guard, ok := h.guardAt(o.fault.Guard); ok {
			return guard
		}
	}
	// What no tenant's code asked for is reported where it is written.
	isOfClient := o.fault.Kind == rule.ClientID || o.fault.Kind == rule.ForeignID || o.fault.At == blame.AtOrigin
	if o.at != nil && (o.fault.Doubt != "" && !isOfClient || o.fault.At == blame.AtTenant && !o.placed && h.visit.Entry.Func != nil && !isOfClient && o.place.Tenant == "") {
		return o.at.place
	}
	return o.place
}

func message(o obligation) string {
	defect := o.defect
	if o.place.Tenant != "" || o.at != nil && !o.place.is(o.at.place) || o.fault.At == blame.AtGuard {
		defect.Tenant = cmp.Or(o.place.Tenant, defect.Tenant)
	}
	if o.fault.At == blame.AtGuard {
		defect.Via = ""
	}
	return rules.Wording(o.rule)(defect.Printable())
}
