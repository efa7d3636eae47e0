package directive_test

import (
	"testing"

	"github.com/tenantvet/tenantvet/internal/output/rule"
	"github.com/tenantvet/tenantvet/internal/testkit/fixture"
	"github.com/tenantvet/tenantvet/internal/testkit/ruletest"
)

func TestDefault(t *testing.T) { ruletest.Run(t, rule.Directive, "./plain", nil) }

func TestUnused(t *testing.T) {
	t.Setenv("TENANTVET_CACHE", "off")
	differences, err := fixture.Check(t.Context(), "testdata/unused")
	if err != nil {
		t.Fatal(err)
	}
	for _, difference := range differences {
		t.Error(difference)
	}
}
