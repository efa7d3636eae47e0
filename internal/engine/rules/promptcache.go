package rules

import (
	"github.com/tenantvet/tenantvet/internal/engine/blame"
	"github.com/tenantvet/tenantvet/internal/engine/facts"
	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/output/rule"
)

func isPromptCache(f blame.Fault, a *facts.Access) bool {
	return a.Site.Store == ir.Model || isKind(f, rule.ProviderCache)
}

func wordPromptCache(d rule.Defect) string {
	const risk = "timing can reveal another tenant's prompt prefix"
	switch {
	case d.Kind == rule.NoPromptKey:
		return "model call sets no prompt-cache key, so " + risk + "; set one that has the " + d.Column
	case d.Action != "model call":
		return "the provider's cache of one tenant's content is kept in " + d.Subject + " for all tenants; keep one for each " + d.Column
	case d.Kind == rule.Unproved:
		return d.Named("prompt-cache key") + " is not proved to have the " + d.Column + ", so " + risk + "; add it or allow it with a reason"
	}
	return d.Named("prompt-cache key") + " lacks the " + d.Column + d.Although() + ", so " + risk + "; add it to the key"
}
