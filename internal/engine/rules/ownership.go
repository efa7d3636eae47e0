package rules

import (
	"cmp"

	"github.com/tenantvet/tenantvet/internal/engine/blame"
	"github.com/tenantvet/tenantvet/internal/engine/facts"

	"github.com/tenantvet/tenantvet/internal/output/rule"
)

func isOwnership(f blame.Fault, _ *facts.Access) bool {
	return isKind(f, rule.ClientID, rule.ForeignID)
}

func wordOwnership(d rule.Defect) string {
	if d.Kind == rule.ForeignID {
		return d.Access() + " stores " + cmp.Or(d.Value, "an id") + " from " + d.Source + " unchecked; first load what it refers to within the tenant"
	}
	if d.Instead != "" {
		return wordDiverted(d)
	}
	return cmp.Or(d.Value, "an id") + " from " + d.Source + " reaches the " + d.Access() + " with no owner check" + d.Although() +
		"; filter by " + d.Column + " too, or compare the row's owner"
}

func wordDiverted(d rule.Defect) string {
	return "the " + d.Access() + " goes by the client's " + d.Value + ", but a client that also sends " + d.Instead + " has only that checked; check the value that is used"
}
