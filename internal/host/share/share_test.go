package share

import (
	"go/build"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/tenantvet/tenantvet/internal/output/finding"
	"github.com/tenantvet/tenantvet/internal/project/config"
	"github.com/tenantvet/tenantvet/internal/testkit/treetest"
	"github.com/tenantvet/tenantvet/internal/workspace"
	"github.com/tenantvet/tenantvet/internal/workspace/metadata"
)

func messages(notes []Note) (all []string) {
	for _, note := range notes {
		before, _, _ := strings.Cut(note.Message, "; set build-tags")
		all = append(all, before)
	}
	return all
}

func TestMigrationsAreToldToPackagesThatQuery(t *testing.T) {
	migration := func(file string) finding.Problem {
		return finding.Problem{Pos: at(file, 3, 1), Kind: finding.BadMigration, Reason: "bad\nsyntax"}
	}
	pkgs := divide(&workspace.Analysis{
		Packages: []workspace.Package{{Path: "m/api"}, {Path: "m/keys"}},
		Result: finding.Result{
			Accesses: []finding.Access{{Package: "m/api", Store: "table"}, {Package: "m/api", Store: "table"}, {Package: "m/keys", Store: "cache"}},
			Problems: []finding.Problem{
				{Package: "m/api", Kind: finding.BadStatement, Reason: "no table"}, migration("/m/db/1.sql"), migration("/m/db/2.sql"),
			},
		},
	}, &config.Config{Dir: "/m"})
	want := []string{
		"statement not analysed: no table",
		"db/1.sql:3: migration not analysed: bad syntax (and 1 more; run tenantvet to list them)",
	}
	if got := messages(pkgs[0].Notes); !slices.Equal(got, want) || len(pkgs[1].Notes) > 0 {
		t.Errorf("got %q and %v", got, pkgs[1].Notes)
	}
}

func TestOtherBuildTagsAreTold(t *testing.T) {
	pkg := &Package{
		Package: workspace.Package{Files: map[string]metadata.Version{"/m/both.go": {}, "/m/ours.go": {}, "/m/clean.go": {}}},
		Notes:   []Note{{Message: "shown", Pos: at("/m/both.go", 1, 1)}, {Pos: at("/m/ours.go", 1, 1)}, {Pos: at("/m/ours.go", 2, 1)}},
	}
	got := messages(pkg.NotesFor([]string{"/m/both.go", "/m/theirs.go", "/m/mock.go"}, &config.Config{Dir: "/m", Exclude: []string{"mock.go"}}))
	want := []string{
		"file not analysed: tenantvet's build tags leave it out",
		"shown",
		"ours.go not analysed: it has findings, but this run's build tags leave it out",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got  %q\nwant %q", got, want)
	}
}

func TestDigestFollowsWhatIsShown(t *testing.T) {
	const line = "\tdb.Exec(query)\n"
	dir := t.TempDir()
	digest := func(text string, findingLine, stepLine int, traces Traces) string {
		treetest.Files{"a.go": text}.Write(t, dir)
		note := Note{Pos: at(filepath.Join(dir, "a.go"), findingLine, 2), Trace: []finding.Step{{Pos: at("b.go", stepLine, 1)}}}
		return (&Module{Packages: []*Package{{Notes: []Note{note}}}}).Digest(traces)
	}
	first := digest(line+line, 1, 1, WithoutTraces)
	if digest("\n"+line+line, 2, 5, WithoutTraces) != first {
		t.Error("moving lines changed the digest")
	}
	if digest(line+line, 2, 1, WithoutTraces) == first {
		t.Error("a finding went to its twin line, and the digest stayed")
	}
	if digest(line, 1, 1, WithTraces) == digest(line, 1, 5, WithTraces) {
		t.Error("a step moved, and the digest with traces stayed")
	}
}

func TestIsFetched(t *testing.T) {
	root := treetest.Files{"app/go.mod": "module app", "app/vendor/modules.txt": "", "mod/cache/download/lock": ""}.New(t)
	for dir, want := range map[string]bool{
		root + "/app/store":                    false,
		root + "/app/api/vendor":               false,
		root + "/unpacked@v1.0.0":              false,
		root + "/app/vendor/example.com/dep":   true,
		root + "/mod/example.com/sdk@v1.0.0/x": true,
		build.Default.GOROOT + "/src/net/http": true,
	} {
		if got := IsFetched(filepath.Clean(dir)); got != want {
			t.Errorf("%s: got %t", dir, got)
		}
	}
}
