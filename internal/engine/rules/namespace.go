package rules

import (
	"github.com/tenantvet/tenantvet/internal/output/rule"
)

func wordNamespace(d rule.Defect) string {
	return d.Access() + " is scoped by metadata only; use a namespace or collection for each " + d.Column + `, or declare "isolation: filter"`
}
