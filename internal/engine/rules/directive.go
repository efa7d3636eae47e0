package rules

import (
	"github.com/tenantvet/tenantvet/internal/output/rule"
)

func wordDirective(d rule.Defect) string {
	switch {
	case d.Kind == rule.NoReason:
		return "suppression of " + d.Subject + " gives no reason, so it suppresses nothing; say why after the rule"
	case d.Kind == rule.Unused:
		return "suppression of " + d.Subject + " suppresses nothing; remove it"
	case d.Value == "":
		return "suppression names no rule, so it suppresses nothing; write the rule and the reason"
	case d.Source != "":
		return "suppression names the unknown rule " + d.Value + ", so it suppresses nothing; did you mean " + d.Source + "?"
	}
	return "suppression names the unknown rule " + d.Value + `, so it suppresses nothing; "tenantvet explain" lists the rules`
}
