package tenantvet_test

import (
	"context"
	"io/fs"
	"testing"

	"golang.org/x/tools/go/analysis"

	"github.com/tenantvet/tenantvet"
	"github.com/tenantvet/tenantvet/analyzers"
	"github.com/tenantvet/tenantvet/analyzers/cachekey"
	"github.com/tenantvet/tenantvet/analyzers/query"
	"github.com/tenantvet/tenantvet/isolationtest"
	_ "github.com/tenantvet/tenantvet/plugin"
)

// Users' programs make these calls of the first release, so they must not be edited.
func TestReleasedAPI(t *testing.T) {
	if _, err := fs.Stat(tenantvet.Source(), "go.mod"); err != nil {
		t.Error(err)
	}
	if cachekey.Rule().Name != "cachekey" || query.Rule().Name != "query" {
		t.Error("a rule has another name")
	}
	passes, err := analyzers.New(analyzers.Config{Settings: map[string]any{"tenant": map[string]any{"names": []any{"tenant"}}}})
	if err != nil || len(passes) == 0 || analysis.Validate(passes) != nil {
		t.Errorf("got %v, %v", passes, err)
	}
	var everything string
	failures, err := isolationtest.Check(t.Context(), isolationtest.Config{
		Write: func(_ context.Context, _ isolationtest.Caller, doc isolationtest.Document) error {
			everything += doc.Text
			return nil
		},
		Read: func(context.Context, isolationtest.Caller, string) (string, error) { return everything, nil },
		Seed: 1,
		Skip: []isolationtest.Probe{isolationtest.Concurrent},
	})
	if err != nil || len(failures) == 0 {
		t.Errorf("a store that tenants share gave %v, %v", failures, err)
	}
}
