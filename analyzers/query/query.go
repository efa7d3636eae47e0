package query

import (
	_ "embed"

	"github.com/tenantvet/tenantvet/internal/output/rule"
)

//go:embed doc.go
var doc string

// Rule returns the rule for tenantvet's own drivers. Others use analyzers.New.
func Rule() rule.Rule { return rule.New(rule.Query, doc, word) }

func word(d rule.Defect) string {
	if d.Kind == rule.SessionWide {
		return "the tenant is set for the whole pooled connection and stays set for its next user; use SET LOCAL in a transaction"
	}
	return d.Unscoped("the WHERE clause")
}
