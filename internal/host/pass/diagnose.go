package pass

import (
	"cmp"
	"errors"
	"fmt"
	"go/ast"
	"os"
	"path/filepath"
	"slices"

	"golang.org/x/tools/go/analysis"

	"github.com/tenantvet/tenantvet/internal/host/share"
	"github.com/tenantvet/tenantvet/internal/output/finding"
	"github.com/tenantvet/tenantvet/internal/project/gomod"
	"github.com/tenantvet/tenantvet/internal/workspace"
	"github.com/tenantvet/tenantvet/internal/workspace/metadata"
)

// namedFiles is the path of a package that is made of files named on a command line.
const namedFiles = "command-line-arguments"

// A unit is the package of one pass.
type unit struct {
	*analysis.Pass
	// files holds those that the user wrote, without tests, and names their paths.
	files []*ast.File
	names []string
	dir   string
	// moduleDir is "" unless the package is part of a module that the user can edit.
	moduleDir string
}

func (s *Suite) diagnose(pass *analysis.Pass) []analysis.Diagnostic {
	u := unit{Pass: pass, files: userFiles(pass)}
	if len(u.files) == 0 {
		return nil
	}
	for _, file := range u.files {
		u.names = append(u.names, share.FileName(pass.Fset, file))
	}
	if u.dir = filepath.Dir(u.names[0]); filepath.IsAbs(u.dir) && !share.IsFetched(u.dir) {
		u.moduleDir = workspace.ModuleOf(u.dir)
	}
	notes, err := s.notes(u)
	if err != nil {
		notes = append(notes, share.NotAnalysed("package", finding.Position{}, err.Error()))
	}
	return share.Diagnostics(notes, pass.Fset, u.files, os.ReadFile)
}

// notes returns the share of a unit and, if that is not whole, the reason.
func (s *Suite) notes(u unit) (_ []share.Note, err error) {
	m := s.Pinned.find(u.moduleDir, u.names)
	if m == nil && u.moduleDir != "" {
		m, err = s.module(u.moduleDir, u.Fset, nil)
	}
	if m != nil && u.differsIn(m) != "" { // it was saved after the analysis began
		m, err = s.module(m.Dir, u.Fset, m)
	}
	switch {
	case err != nil && !errors.Is(err, metadata.ErrNoGo):
		return nil, err
	case m == nil || u.Pkg.Path() == namedFiles && m.Find(u.names) == nil:
		return s.alone(u)
	}
	if file := u.differsIn(m); file != "" {
		return nil, fmt.Errorf("%s is not as it is on the disk; save it and run again", filepath.Base(file))
	}
	cfg, err := s.configure(m.Dir)
	if err != nil {
		return nil, err
	}
	pkg := m.Find(u.names)
	if pkg != nil && u.Pkg.Path() == namedFiles {
		pkg = only(pkg, u.names)
	}
	if pkg != nil && pkg.Failure != "" {
		err = errors.New(pkg.Failure)
	}
	return pkg.NotesFor(u.names, cfg), err
}

// only returns a package without the notes in its other files.
func only(pkg *share.Package, files []string) *share.Package {
	part := *pkg
	part.Notes = slices.DeleteFunc(slices.Clone(pkg.Notes), func(note share.Note) bool {
		return pkg.Has(note.Pos.File) && !slices.Contains(files, note.Pos.File)
	})
	return &part
}

// alone analyses a package for which no module can be loaded.
func (s *Suite) alone(u unit) ([]share.Note, error) {
	modulePath := ""
	if u.Module != nil {
		modulePath = u.Module.Path
	}
	src := withoutTests(u.Pass)
	src.FirstParty = func(path string) bool { return modulePath != "" && gomod.Under(modulePath, path) }
	m, err := s.read(workspace.Module{Dir: cmp.Or(u.moduleDir, u.dir), Checked: &src})
	if err != nil {
		return nil, err
	}
	return m.Packages[0].Notes, nil
}

// differsIn returns a file that the driver holds otherwise than it was analysed, or "".
func (u unit) differsIn(m *share.Module) string {
	pkg := m.Find(u.names)
	if pkg == nil {
		return ""
	}
	for i, file := range u.files {
		name := u.names[i]
		analysed, parsed := pkg.Files[name], u.Fset.File(file.Package)
		if analysed == (metadata.Version{}) || parsed.Name() != name { // it cannot be edited, or is cgo's rewrite
			continue
		}
		if parsed.Size() != analysed.Size {
			return name
		}
		if u.ReadFile == nil {
			continue
		}
		if data, err := u.ReadFile(name); err == nil && metadata.VersionOf(data) != analysed {
			return name
		}
	}
	return ""
}
