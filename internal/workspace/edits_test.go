package workspace

import (
	"encoding/json"
	"flag"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"maps"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/diff"

	"github.com/tenantvet/tenantvet/internal/project/config"
	"github.com/tenantvet/tenantvet/internal/workspace/cache"
)

var (
	editSeed   = flag.Uint64("seed", 1, "the seed of the random edits")
	editCount  = flag.Int("edits", 30, "how many edits each module gets")
	editModule = flag.String("module", "", "the directory of a module to edit in place of the fixtures; its files stay as they are")
)

// An editTarget is a statement in a function of a file.
type editTarget struct {
	text       string
	start, end int
	// declaration is where its function starts.
	declaration int
}

func (t editTarget) with(replacement string) string {
	return t.text[:t.start] + replacement + t.text[t.end:]
}
func (t editTarget) statement() string { return t.text[t.start:t.end] }

// The first edits usually change no verdict, and the later ones often do. Some do not compile.
var edits = []func(t editTarget, n int) string{
	func(t editTarget, n int) string { return t.with(fmt.Sprintf("println(%d)\n%s", n, t.statement())) },
	func(t editTarget, _ int) string { return t.with("// moved\n\n   " + t.statement()) },
	func(t editTarget, _ int) string { return t.with("println(); " + t.statement()) },
	func(t editTarget, n int) string {
		return t.with(fmt.Sprintf("func() { println(%d) }()\n%s", n, t.statement()))
	},
	func(t editTarget, n int) string {
		return fmt.Sprintf("%sfunc added%d() {}\n\n%sadded%[2]d()\n%[4]s", t.text[:t.declaration], n, t.text[t.declaration:t.start], t.text[t.start:])
	},
	func(t editTarget, _ int) string {
		return t.with("//tenantvet:allow query,ownership,cachekey edited\n" + t.statement())
	},
	func(t editTarget, _ int) string {
		return t.text[:t.declaration] + "//tenantvet:allow query,ownership,untrusted edited\n" + t.text[t.declaration:]
	},
	func(t editTarget, _ int) string { return t.with("") },
	func(t editTarget, _ int) string { return t.with(t.statement() + "\n" + t.statement()) },
	func(t editTarget, _ int) string { return t.with(strings.Replace(t.statement(), "!=", "==", 1)) },
	func(t editTarget, _ int) string { return t.with(strings.Replace(t.statement(), `("`, `("x`, 1)) },
	func(t editTarget, _ int) string { return t.with(strings.Replace(t.statement(), " AND ", " OR ", 1)) },
	func(t editTarget, _ int) string { return t.with(strings.Replace(t.statement(), "return", "_ = 0;", 1)) },
}

func TestCachedRunsEqualFreshOnesAfterRandomEdits(t *testing.T) {
	dirs := []string{"../../testdata/people", "../../testdata/services", "../../testdata/stores"}
	if *editModule != "" {
		dirs = []string{*editModule}
	}
	for _, dir := range dirs {
		t.Run(filepath.Base(dir), func(t *testing.T) {
			t.Parallel()
			checkEdits(t, dir)
		})
	}
}

func checkEdits(t *testing.T, dir string) {
	dir, err := filepath.Abs(dir)
	if err != nil {
		t.Fatal(err)
	}
	store, overlay := cache.OpenDir(t.TempDir()), Overlay{}
	// Under another configuration, nothing of the project's own code is taken from the cache.
	analyze := func(exclude string) *Analysis {
		cfg, err := config.Find(dir)
		if err != nil {
			t.Fatal(err)
		}
		cfg.Exclude = append(cfg.Exclude, exclude)
		a, err := Analyze(t.Context(), Module{Dir: dir, Config: cfg, Cache: store}, overlay)
		if err != nil {
			t.Fatal(err)
		}
		return a
	}
	first := analyze("cached")
	var files []string
	for _, p := range first.Packages {
		files = append(files, slices.Sorted(maps.Keys(p.Files))...)
	}
	random, computed := rand.New(rand.NewPCG(*editSeed, 0)), []float64{}
	for n := 0; n < *editCount; {
		file := files[random.IntN(len(files))]
		before, err := overlay.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		targets := targetsIn(string(before))
		if len(targets) == 0 {
			continue
		}
		after := edits[random.IntN(len(edits))](targets[random.IntN(len(targets))], n)
		if after == string(before) {
			continue
		}
		overlay[file], n = []byte(after), n+1
		cached, fresh := analyze("cached"), analyze(fmt.Sprint("fresh", n))
		if changes := diff.Diff("fresh", printed(t, fresh), "cached", printed(t, cached)); changes != nil {
			t.Fatalf("edit %d:\n%s\ngives:\n%s", n, diff.Diff(file, before, file, overlay[file]), changes)
		}
		computed = append(computed, cached.computed)
		if failures(cached) > failures(first) {
			overlay[file] = before
		}
	}
	slices.Sort(computed)
	if median := computed[len(computed)/2]; median == 0 || median > 0.05 {
		t.Errorf("the edits had these shares of the steps taken again, want few but some: %.3f", computed)
	}
}

func failures(a *Analysis) int {
	return len(slices.DeleteFunc(slices.Clone(a.Packages), func(p Package) bool { return p.Failure == "" }))
}

func targetsIn(text string) (targets []editTarget) {
	file, err := parser.ParseFile(token.NewFileSet(), "", text, parser.SkipObjectResolution)
	if err != nil {
		return nil
	}
	offset := func(pos token.Pos) int { return int(pos - file.FileStart) }
	for _, decl := range file.Decls {
		for node := range ast.Preorder(decl) {
			if block, ok := node.(*ast.BlockStmt); ok {
				for _, s := range block.List {
					targets = append(targets, editTarget{text, offset(s.Pos()), offset(s.End()), offset(decl.Pos())})
				}
			}
		}
	}
	return targets
}

func printed(t *testing.T, a *Analysis) []byte {
	data, err := json.MarshalIndent(a, "", " ")
	if err != nil {
		t.Fatal(err)
	}
	return []byte(strings.ReplaceAll(string(data), "[]", "null") + "\n")
}
