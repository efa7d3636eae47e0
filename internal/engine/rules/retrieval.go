package rules

import (
	"github.com/tenantvet/tenantvet/internal/engine/blame"
	"github.com/tenantvet/tenantvet/internal/engine/facts"
	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/output/rule"
)

func isRetrieval(f blame.Fault, a *facts.Access) bool {
	return a.Site.Store == ir.Index || a.Site.Action == ir.Search || a.Site.Is(ir.Like) && a.Site.Reads() && a.Actor.IsTenant() && !isKind(f, rule.ClientText)
}

func wordRetrieval(d rule.Defect) string {
	return d.Unscoped("the filter")
}
