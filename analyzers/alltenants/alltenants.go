package alltenants

import (
	_ "embed"

	"github.com/tenantvet/tenantvet/internal/engine/rules"
	"github.com/tenantvet/tenantvet/internal/output/rule"
)

//go:embed doc.go
var doc string

// Rule returns the rule for tenantvet's own drivers. Others use analyzers.New.
func Rule() rule.Rule { return rule.New(rule.AllTenants, doc, rules.Wording(rule.AllTenants)) }
