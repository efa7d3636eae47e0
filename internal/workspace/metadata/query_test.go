package metadata

import (
	"path/filepath"
	"slices"
	"testing"

	"golang.org/x/tools/go/packages"
)

// go/packages takes a file's name from an error's position, which for a missing module is in the importer.
func TestMissingPackageDoesNotGetItsImportersFile(t *testing.T) {
	dir := t.TempDir()
	files, errs := []string{filepath.Join(dir, "m.go")}, []packages.Error{{Pos: "m.go:2:8", Msg: "cannot be loaded"}}
	convert := func(from *packages.Package) *Package { return Request{Dir: dir}.convert(from, false, environment{}) }

	if p := convert(&packages.Package{ID: "example.com/sdk", GoFiles: files, Errors: errs}); !p.Missing() || p.Dir != "" || len(p.Files) > 0 {
		t.Errorf("a missing package became %+v", p)
	}
	for what, from := range map[string]*packages.Package{
		"a package whose clause is broken": {ID: "m", Dir: dir, GoFiles: files, Errors: errs},
		"a driver's package with an error": {ID: "m", Name: "m", GoFiles: files, Errors: errs},
	} {
		if p := convert(from); p.Missing() || p.Dir != dir || !slices.Equal(p.Files, files) {
			t.Errorf("%s became %+v", what, p)
		}
	}
}
