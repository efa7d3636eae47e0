package rules

import (
	"github.com/tenantvet/tenantvet/internal/engine/blame"
	"github.com/tenantvet/tenantvet/internal/engine/facts"
	"github.com/tenantvet/tenantvet/internal/output/rule"
)

func isHandoff(f blame.Fault, _ *facts.Access) bool {
	return isKind(f, rule.FreshContext, rule.EmptyField, rule.Transcript)
}

func wordHandoff(d rule.Defect) string {
	switch {
	case d.Kind == rule.FreshContext:
		return d.Access() + " reads its tenant from a fresh context" + d.Although() + "; derive the context with context.WithoutCancel or pass the tenant"
	case d.Kind == rule.Transcript:
		return "the whole transcript of " + d.Subject + " is passed to the parent's model; pass only its result"
	case d.Action == "job":
		return "job is queued with " + d.Subject + " empty" + d.Although() + "; set it"
	}
	return d.Access() + " is started with an empty " + d.Column + d.Although() + "; pass the tenant on"
}
