// Package all gathers the rules.
package all

import "github.com/tenantvet/tenantvet/internal/rule"

// Rules returns every rule, the most specific first.
func Rules() []rule.Rule {
	var rules []rule.Rule
	for _, name := range rule.Names() {
		rules = append(rules, rule.Rule{Name: name, Doc: string(name)})
	}
	return rules
}
