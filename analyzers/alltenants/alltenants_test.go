package alltenants_test

import (
	"testing"

	"github.com/tenantvet/tenantvet/internal/output/rule"
	"github.com/tenantvet/tenantvet/internal/testkit/ruletest"
)

func TestDefault(t *testing.T) { ruletest.Run(t, rule.AllTenants, "./plain", nil) }

func TestStrict(t *testing.T) {
	ruletest.Run(t, rule.AllTenants, "./strict", ruletest.Settings{"strict": true})
}
