package retrieval_test

import (
	"testing"

	"github.com/tenantvet/tenantvet/internal/rule"
	"github.com/tenantvet/tenantvet/internal/ruletest"
)

func TestDefault(t *testing.T) { ruletest.Run(t, rule.Retrieval, "./plain", nil) }

func TestStrict(t *testing.T) {
	ruletest.Run(t, rule.Retrieval, "./strict", ruletest.Settings{"strict": true})
}
