package signature

import (
	_ "embed"

	"github.com/tenantvet/tenantvet/internal/engine/rules"
	"github.com/tenantvet/tenantvet/internal/host/pass"
	"github.com/tenantvet/tenantvet/internal/output/rule"
)

//go:embed doc.go
var doc string

// Analyzer reports the rule's findings, by each module's .tenantvet.yml.
var Analyzer = pass.Standalone(Rule())

// Rule returns the rule for tenantvet's own drivers.
func Rule() rule.Rule { return rule.New(rule.Signature, doc, rules.Wording(rule.Signature)) }
