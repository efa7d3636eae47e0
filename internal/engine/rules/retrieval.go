package rules

import (
	"github.com/tenantvet/tenantvet/internal/output/rule"
)

func wordRetrieval(d rule.Defect) string {
	return d.Unscoped("the filter")
}
