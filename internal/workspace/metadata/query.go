package metadata

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/tools/go/packages"
)

// mode asks for nothing that would make the go command compile or run cgo.
const mode = packages.NeedName | packages.NeedFiles | packages.NeedImports | packages.NeedDeps |
	packages.NeedModule | packages.NeedForTest

// query asks go/packages, and returns each package after those that it imports.
func query(ctx context.Context, req Request, env environment, overlay Overlay) ([]*Package, error) {
	roots, err := packages.Load(&packages.Config{
		Context:    ctx,
		Mode:       mode,
		Dir:        req.Dir,
		Env:        append(req.environ(), "GOWORK="+env["GOWORK"]),
		BuildFlags: req.buildFlags(env),
		Tests:      req.Tests,
		Overlay:    overlay.unlikeDisk(env),
	}, req.Patterns...)
	if err != nil {
		return nil, cmp.Or(ctx.Err(), explain(err))
	}
	isRoot := map[*packages.Package]bool{}
	for _, p := range roots {
		isRoot[p] = true
	}
	var pkgs []*Package
	for p := range packages.Postorder(roots) {
		if runsTests := req.Tests && p.Name == "main" && strings.HasSuffix(p.ID, ".test"); !runsTests {
			pkgs = append(pkgs, req.convert(p, isRoot[p], env))
		}
	}
	return pkgs, nil
}

func (req Request) buildFlags(env environment) []string {
	tags := req.Tags
	if len(tags) == 0 { // as on the command line, -tags replaces those of GOFLAGS
		tags = TagsIn(strings.Fields(env["GOFLAGS"]))
	}
	if tags = slices.Concat(tags, req.MoreTags); len(tags) == 0 {
		return nil
	}
	return []string{"-tags=" + strings.Join(tags, ",")}
}

// explain keeps, of an error of go/packages, what the go command said.
func explain(err error) error {
	_, stderr, ok := strings.Cut(err.Error(), "stderr: ")
	if !ok {
		return err
	}
	lines := slices.DeleteFunc(strings.Split(stderr, "\n"), func(line string) bool {
		return strings.HasPrefix(line, "go: downloading ")
	})
	return fmt.Errorf("go list: %s", cmp.Or(oneLine(strings.Join(lines, " ")), err.Error()))
}

func (req Request) convert(from *packages.Package, root bool, env environment) *Package {
	p := &Package{
		ID: from.ID, Path: from.PkgPath, Name: from.Name, Dir: from.Dir, ForTest: from.ForTest,
		Root: root,
	}
	files := from.GoFiles
	if from.Name == "" && from.Dir == "" && len(from.Errors) > 0 {
		files = nil // go/packages may give a package that cannot be found the file that imports it
	}
	if p.Dir == "" && len(files) > 0 { // a GOPACKAGESDRIVER gives no directory
		p.Dir = filepath.Dir(files[0])
	}
	p.Standard = from.Module == nil && env.standard(p.Dir)
	for _, file := range slices.Compact(slices.Sorted(slices.Values(files))) {
		if req.reads(file) {
			p.Files = append(p.Files, file)
		}
	}
	for _, path := range slices.Sorted(maps.Keys(from.Imports)) {
		p.Imports = append(p.Imports, Import{path, from.Imports[path].ID})
	}
	if m := from.Module; m != nil {
		byDirectory := m.Replace != nil && m.Replace.Version == ""
		p.Module = &Module{Path: m.Path, Dir: m.Dir, GoMod: m.GoMod, GoVersion: m.GoVersion, Local: m.Main || byDirectory}
	}
	for _, err := range from.Errors {
		if aboutTest := strings.Contains(err.Pos+err.Msg, "_test.go"); req.Tests || !aboutTest {
			p.Error = &Error{err.Pos, oneLine(err.Msg)}
			break
		}
	}
	return p
}

// hasDriver reports whether go/packages asks another build system than the go command.
func hasDriver() bool {
	if driver := os.Getenv("GOPACKAGESDRIVER"); driver != "" {
		return driver != "off"
	}
	_, err := exec.LookPath("gopackagesdriver")
	return err == nil
}
