package signature

import (
	_ "embed"

	"github.com/tenantvet/tenantvet/internal/output/rule"
)

//go:embed doc.go
var doc string

// Rule returns the rule for tenantvet's own drivers. Others use analyzers.New.
func Rule() rule.Rule { return rule.New(rule.Signature, doc, word) }

func word(d rule.Defect) string {
	if d.Kind == rule.TenantOptional {
		return "method " + d.Subject + " takes its " + d.Column + " optionally, through " + d.Value + "; make it a plain parameter"
	}
	return "method " + d.Subject + " takes no " + d.Column + "; add it as a parameter or bind the receiver to one"
}
