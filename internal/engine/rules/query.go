package rules

import (
	"github.com/tenantvet/tenantvet/internal/output/rule"
)

func wordQuery(d rule.Defect) string {
	if d.Kind == rule.SessionWide {
		return "the tenant is set for the whole pooled connection and stays set for its next user; use SET LOCAL in a transaction"
	}
	return d.Unscoped("the WHERE clause")
}
