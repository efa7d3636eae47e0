//go:build largelibraries

package clients_test

import (
	"testing"

	"github.com/tenantvet/tenantvet/internal/testkit/fixture"
)

// These fixtures download most of a gigabyte, so test/catalog/run runs them.
func TestLargeLibraries(t *testing.T) {
	for _, name := range []string{"libraries-large", "entries-large", "routers-large"} {
		t.Run(name, func(t *testing.T) {
			differences, err := fixture.Check(t.Context(), "../../../testdata/"+name)
			if err != nil {
				t.Fatal(err)
			}
			for _, d := range differences {
				t.Error(d)
			}
		})
	}
}
