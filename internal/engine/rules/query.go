package rules

import (
	"github.com/tenantvet/tenantvet/internal/engine/blame"
	"github.com/tenantvet/tenantvet/internal/engine/facts"
	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/output/rule"
)

func isQuery(_ blame.Fault, a *facts.Access) bool {
	return a.Site.Store == ir.Table
}

func wordQuery(d rule.Defect) string {
	if d.Kind == rule.SessionWide {
		return "the tenant is set for the whole pooled connection and stays set for its next user; use SET LOCAL in a transaction"
	}
	if d.Kind == rule.ClientText {
		return d.Named("text") + " from " + d.Source + " is spliced into the " + d.Access() + ", where it can undo " + d.Column + "; bind it as a parameter, or pick it from a fixed list"
	}
	if d.InMemory {
		return d.Unscoped("the loop's test")
	}
	return d.Unscoped("the WHERE clause")
}
