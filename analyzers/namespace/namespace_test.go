package namespace_test

import (
	"testing"

	"github.com/tenantvet/tenantvet/internal/output/rule"
	"github.com/tenantvet/tenantvet/internal/testkit/ruletest"
)

func TestIsolation(t *testing.T) {
	for _, test := range []struct {
		name, pkg string
		settings  ruletest.Settings
	}{
		{"default", "./accepted", nil},
		{"namespace", "./shared", ruletest.Settings{"isolation": "namespace"}},
		{"strict", "./shared", ruletest.Settings{"strict": true}},
		{"strict with filter", "./accepted", ruletest.Settings{"strict": true, "isolation": "filter"}},
	} {
		t.Run(test.name, func(t *testing.T) { ruletest.Run(t, rule.Namespace, test.pkg, test.settings) })
	}
}
