// Package all gathers the rules.
package all

import (
	"github.com/tenantvet/tenantvet/analyzers/alltenants"
	"github.com/tenantvet/tenantvet/analyzers/cachekey"
	"github.com/tenantvet/tenantvet/analyzers/directive"
	"github.com/tenantvet/tenantvet/analyzers/handoff"
	"github.com/tenantvet/tenantvet/analyzers/memory"
	"github.com/tenantvet/tenantvet/analyzers/namespace"
	"github.com/tenantvet/tenantvet/analyzers/ownership"
	"github.com/tenantvet/tenantvet/analyzers/promptcache"
	"github.com/tenantvet/tenantvet/analyzers/query"
	"github.com/tenantvet/tenantvet/analyzers/retrieval"
	"github.com/tenantvet/tenantvet/analyzers/signature"
	"github.com/tenantvet/tenantvet/analyzers/untrusted"
	"github.com/tenantvet/tenantvet/internal/output/rule"
)

// Rules returns every rule, the most specific first.
func Rules() []rule.Rule {
	return []rule.Rule{
		untrusted.Rule(),
		handoff.Rule(),
		alltenants.Rule(),
		ownership.Rule(),
		promptcache.Rule(),
		memory.Rule(),
		retrieval.Rule(),
		cachekey.Rule(),
		query.Rule(),
		namespace.Rule(),
		signature.Rule(),
		directive.Rule(),
	}
}
