package rules

import (
	"github.com/tenantvet/tenantvet/internal/output/rule"
)

func wordSignature(d rule.Defect) string {
	if d.Kind == rule.TenantOptional {
		return "method " + d.Subject + " takes its " + d.Column + " optionally, through " + d.Value + "; make it a plain parameter"
	}
	return "method " + d.Subject + " takes no " + d.Column + "; add it as a parameter or bind the receiver to one"
}
