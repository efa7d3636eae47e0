package catalog

import (
	"strings"
	"testing"
)

func TestEmbeddedEntriesAreValid(t *testing.T) {
	libraries, err := Libraries()
	if err != nil {
		t.Fatal(err)
	}
	for _, library := range libraries {
		if library.Name == "" || library.Module == "" || len(library.Calls) == 0 {
			t.Errorf("library %q of module %q lacks a name, a module or calls", library.Name, library.Module)
		}
		for _, entry := range library.Calls {
			if err := entry.Validate(); err != nil {
				t.Errorf("%s: %s: %v", entry.Package, strings.Join(entry.Symbols, ", "), err)
			}
		}
	}
}

func BenchmarkLoad(b *testing.B) {
	for b.Loop() {
		c, err := Load(nil)
		if err != nil {
			b.Fatal(err)
		}
		c.Lookup("database/sql#DB.Query")
	}
}
