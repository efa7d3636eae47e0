package signature_test

import (
	"testing"

	"github.com/tenantvet/tenantvet/internal/output/rule"
	"github.com/tenantvet/tenantvet/internal/testkit/ruletest"
)

func TestDefault(t *testing.T) { ruletest.Run(t, rule.Signature, "./plain", nil) }

func TestStrict(t *testing.T) {
	ruletest.Run(t, rule.Signature, "./strict", ruletest.Settings{"strict": true})
}
