package rules

import (
	"github.com/tenantvet/tenantvet/internal/engine/blame"
	"github.com/tenantvet/tenantvet/internal/engine/facts"
	"github.com/tenantvet/tenantvet/internal/output/rule"
)

func isNamespace(f blame.Fault, _ *facts.Access) bool {
	return isKind(f, rule.MetadataOnly)
}

func wordNamespace(d rule.Defect) string {
	return d.Access() + " is scoped by metadata only; use a namespace or collection for each " + d.Column + `, or declare "isolation: filter"`
}
