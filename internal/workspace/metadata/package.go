package metadata

import (
	"strings"
)

// A Package is what go/packages says of a package, as plain data.
type Package struct {
	// ID is unique: a variant that is built for a test has a suffix to its Path.
	ID, Path, Name, Dir, ForTest string
	// Files holds the sorted paths of the Go files that are built.
	Files []string
	// Imports is sorted by path. It lacks "C", and one import of each cycle.
	Imports []Import
	// Root is set if a pattern of the request matched the package.
	Root, Standard bool
	Module         *Module
	Error          *Error
}

// An Import gives the ID of the package that the source calls Path.
type Import struct{ Path, ID string }

// Missing reports whether no files were found for the package.
func (p *Package) Missing() bool { return p.Error != nil && len(p.Files) == 0 }

// HasTests reports whether the package is a variant that holds test files.
func (p *Package) HasTests() bool {
	return p.ForTest != "" && (p.Path == p.ForTest || p.Path == p.ForTest+"_test")
}

// Cause returns the package's error without what it says of that very package,
// so that it is the same for all that are missing for one reason.
func (p *Package) Cause() string {
	if before, _, _ := strings.Cut(p.Error.Message, " package "+p.Path); before != "" {
		return before
	}
	return p.Error.Message
}

// A Module is the module of a package.
type Module struct {
	Path, Dir, GoMod, GoVersion string
	// Local is set for a main module, and for one that is replaced by a directory.
	Local bool
}

// IsLocal reports whether there is a module, and it is local.
func (m *Module) IsLocal() bool { return m != nil && m.Local }

// An Error says why a package could not be loaded.
type Error struct{ Pos, Message string }

func (e *Error) Error() string {
	if e.Pos == "" {
		return e.Message
	}
	return e.Pos + ": " + e.Message
}
