package rules

import (
	"cmp"

	"github.com/tenantvet/tenantvet/internal/engine/blame"
	"github.com/tenantvet/tenantvet/internal/engine/facts"

	"github.com/tenantvet/tenantvet/internal/output/rule"
)

func isUntrusted(f blame.Fault, _ *facts.Access) bool {
	return isKind(f, rule.ClientTenant, rule.ClientFilter, rule.SplicedTenant, rule.FirstTenant)
}

func wordUntrusted(d rule.Defect) string {
	switch d.Kind {
	case rule.ClientFilter:
		return d.Named("filter") + " from " + d.Source + " can undo " + d.Column + " in the " + d.Access() + "; build the filter from checked values and apply the tenant last"
	case rule.SplicedTenant:
		return d.Named("tenant") + " is spliced unescaped into the filter of the " + d.Access() + "; bind it as a parameter or quote it"
	case rule.FirstTenant:
		return "the first of " + cmp.Or(d.Value, "several tenants") + " is picked silently for the " + d.Access() + "; have the caller choose one and check the membership"
	}
	if d.Instead != "" {
		return wordDiverted(d)
	}
	tenant := "the tenant"
	if d.Value != "" {
		tenant += " in " + d.Value
	}
	use := "scopes the " + d.Access()
	if d.Action == "job" {
		use = "is queued in " + d.Subject
	}
	return tenant + " comes from " + d.Source + " and " + use + " unchecked; use the authenticated tenant or compare the two"
}
