package rules

import (
	"github.com/tenantvet/tenantvet/internal/engine/blame"
	"github.com/tenantvet/tenantvet/internal/engine/facts"
	"github.com/tenantvet/tenantvet/internal/output/rule"
)

func isMemory(f blame.Fault, a *facts.Access) bool {
	return a.Remembered && !isKind(f, rule.SessionWide, rule.ClientText)
}

func wordMemory(d rule.Defect) string {
	switch d.Kind {
	case rule.SharedBuffer:
		return "conversation " + d.Subject + " is shared between requests; keep one for each " + d.Column + " and session"
	case rule.ConstantScope:
		return "memory " + d.Access() + " has the constant scope " + d.Value + "; pass the caller's own"
	case rule.KeyLacksTenant:
		return "memory " + d.Access() + " uses " + d.Named("key") + ", which lacks the " + d.Column + d.Although() + "; add it to the key"
	}
	return "memory " + d.Unscoped("its scope")
}
