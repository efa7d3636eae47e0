package catalog_test

import (
	"bytes"
	"encoding/json"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"strings"
	"testing"

	"github.com/tenantvet/tenantvet/internal/project/catalog"
)

// A module is the source of one version of a library.
type module struct {
	Path, Version, Dir, Error string

	packages map[string]string // import path to directory
	parsed   map[string]declarations
}

// download fetches modules, given as path@version, into the module cache.
func download(t *testing.T, versions []string) map[string]*module {
	cmd := exec.Command("go", append([]string{"mod", "download", "-json"}, versions...)...)
	cmd.Dir = t.TempDir()
	cmd.Stderr = os.Stderr
	out, runErr := cmd.Output()
	modules := map[string]*module{}
	for decoder := json.NewDecoder(bytes.NewReader(out)); decoder.More(); {
		m := new(module)
		if err := decoder.Decode(m); err != nil {
			t.Fatal(err)
		}
		if m.Error != "" {
			t.Errorf("%s@%s: %s", m.Path, m.Version, m.Error)
		}
		modules[m.Path+"@"+m.Version] = m
	}
	if runErr != nil {
		t.Fatalf("go mod download: %v", runErr)
	}
	return modules
}

func standardLibrary(t *testing.T) *module {
	out, err := exec.Command("go", "env", "GOROOT").Output()
	if err != nil {
		t.Fatal(err)
	}
	return &module{Dir: filepath.Join(strings.TrimSpace(string(out)), "src")}
}

// matching returns the declarations of the packages that a pattern matches, by import path.
func (m *module) matching(t *testing.T, pattern string) map[string]declarations {
	if m.packages == nil {
		m.packages, m.parsed = map[string]string{}, map[string]declarations{}
		err := fs.WalkDir(os.DirFS(m.Dir), ".", func(dir string, d fs.DirEntry, err error) error {
			if err == nil && d.IsDir() {
				m.packages[path.Join(m.Path, dir)] = filepath.Join(m.Dir, dir)
			}
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	found := map[string]declarations{}
	for importPath, dir := range m.packages {
		if catalog.MatchPackage(pattern, importPath) {
			if m.parsed[importPath] == nil {
				m.parsed[importPath] = parsePackage(t, dir)
			}
			found[importPath] = m.parsed[importPath]
		}
	}
	return found
}

// declarations maps Func, Type.Method and Type.Field to the number of
// parameters that are not contexts. A type counts as a function.
type declarations map[string]int

func parsePackage(t *testing.T, dir string) declarations {
	entries, err := os.ReadDir(dir)
	if err != nil {
		t.Fatal(err)
	}
	found := declarations{}
	for _, entry := range entries {
		if name := entry.Name(); entry.IsDir() || !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go") {
			continue
		}
		file, err := parser.ParseFile(token.NewFileSet(), filepath.Join(dir, entry.Name()), nil, parser.SkipObjectResolution)
		if err != nil {
			t.Fatal(err)
		}
		ast.Inspect(file, found.add)
	}
	return found
}

func (d declarations) add(node ast.Node) bool {
	switch node := node.(type) {
	case *ast.FuncDecl:
		name := node.Name.Name
		if node.Recv != nil {
			name = typeName(node.Recv.List[0].Type) + "." + name
		}
		d[name] = parameters(node.Type)
		return false
	case *ast.TypeSpec:
		switch t := node.Type.(type) {
		case *ast.FuncType:
			d[node.Name.Name] = parameters(t)
		case *ast.StructType:
			d[node.Name.Name] = 0
			d.addMembers(node.Name.Name, t.Fields)
		case *ast.InterfaceType:
			d[node.Name.Name] = 0
			d.addMembers(node.Name.Name, t.Methods)
		case *ast.MapType, *ast.ArrayType:
			d[node.Name.Name] = 0
		}
		return false
	}
	return true
}

func (d declarations) addMembers(owner string, members *ast.FieldList) {
	for _, member := range members.List {
		for _, name := range member.Names {
			d[owner+"."+name.Name] = parameters(member.Type)
		}
		if len(member.Names) == 0 {
			d[owner+"."+typeName(member.Type)] = 0
		}
	}
}

func typeName(expr ast.Expr) string {
	name, _, _ := strings.Cut(types.ExprString(expr), "[")
	return name[strings.LastIndexAny(name, "*.")+1:]
}

func parameters(expr ast.Expr) int {
	fn, ok := expr.(*ast.FuncType)
	if !ok {
		return 0
	}
	n := 0
	for _, param := range fn.Params.List {
		if !strings.HasSuffix(types.ExprString(param.Type), "context.Context") {
			n += max(1, len(param.Names))
		}
	}
	return n
}
