package rules

import (
	"cmp"

	"github.com/tenantvet/tenantvet/internal/engine/blame"
	"github.com/tenantvet/tenantvet/internal/engine/facts"

	"github.com/tenantvet/tenantvet/internal/output/rule"
)

func isAllTenants(f blame.Fault, _ *facts.Access) bool {
	return isKind(f, rule.SkippedWhenEmpty, rule.GuardSkipped, rule.EmptyTenant, rule.DefaultTenant, rule.Wildcard, rule.Bypass, rule.AllTenantsFlag)
}

func wordAllTenants(d rule.Defect) string {
	switch d.Kind {
	case rule.SkippedWhenEmpty:
		if d.ByID != "" {
			return d.Access() + " goes by " + d.ByID + " alone when " + cmp.Or(d.Value, d.Column) + " is empty; reject the empty value and always apply it"
		}
		return d.Access() + " covers all tenants when " + cmp.Or(d.Value, d.Column) + " is empty; reject the empty value and always apply it"
	case rule.GuardSkipped:
		return "the check before the " + d.Access() + " passes when " + cmp.Or(d.Value, d.Column) + " is empty; refuse a missing tenant"
	case rule.AllTenantsFlag:
		if d.Source != "" {
			return d.Access() + " covers all tenants when " + d.Value + " from " + d.Source + " is set; let only an operator set it"
		}
		return d.Subject + " is set" + d.Although() + ", which covers all tenants; leave it unset"
	case rule.DefaultTenant:
		return d.Access() + " falls back to the default tenant " + d.Value + "; fail when there is no tenant"
	case rule.Wildcard:
		return d.Access() + " is given " + d.Value + " for its " + d.Column + "; pass the caller's own"
	case rule.Bypass:
		return d.Subject + " switches the privacy policy off" + d.Although() + "; keep the policy or filter by the tenant"
	}
	if d.Source != "" {
		return d.Access() + " covers all tenants when " + cmp.Or(d.Value, d.Column) + " is empty, and " + d.Source + "; stop when there is no tenant"
	}
	if d.ByParent {
		return d.Access() + " is given no value for " + d.Column + d.Although() + "; pass the caller's own"
	}
	return d.Access() + " is given an empty " + d.Column + d.Although() + ", which covers all tenants; pass the caller's own"
}
