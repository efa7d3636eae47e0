package editor

import (
	"context"
	"errors"
	"go/token"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/tenantvet/tenantvet/internal/output/finding"
	"github.com/tenantvet/tenantvet/internal/output/fix"
	"github.com/tenantvet/tenantvet/internal/testkit/treetest"
	"github.com/tenantvet/tenantvet/internal/workspace"
)

// A window has the files of a project open, and never saves them.
type window struct {
	*testing.T
	session *Session
	dir     string
	buffers treetest.Files
	tags    string
}

func open(t *testing.T, saved treetest.Files) *window {
	t.Setenv("TENANTVET_CACHE", t.TempDir())
	return &window{T: t, session: NewSession(), dir: saved.New(t), buffers: saved}
}

// request takes each file for a package, which compiles unless it has the word "broken".
func (w *window) request() Request {
	req := Request{Overlay: workspace.Overlay{}, BuildFlags: []string{"-tags", w.tags}}
	for name, text := range w.buffers {
		if path := filepath.Join(w.dir, name); strings.HasSuffix(name, ".go") {
			req.Overlay[path] = []byte(text)
			req.Packages = append(req.Packages, Package{Files: []string{path}, Compiles: func() bool { return !strings.Contains(text, "broken") }})
		}
	}
	return req
}

func (w *window) expect(when string, categories ...string) {
	w.Helper()
	found, err := w.session.Diagnose(w.Context(), token.NewFileSet(), w.request())
	var got []string
	for _, d := range found {
		got = append(got, d.Category)
	}
	if slices.Sort(got); err != nil || !slices.Equal(got, categories) {
		w.Fatalf("%s: got %v, %v; want %q", when, found, err, categories)
	}
}

func TestUnsavedEdits(t *testing.T) {
	w := open(t, treetest.Linked(treetest.ScopedKey))
	w.expect("at first")
	w.buffers["keys/keys.go"] = treetest.LeakyKey
	w.expect("with an unsaved leak", "cachekey")

	w.buffers["keys/keys.go"] = strings.Replace(treetest.ScopedKey, "\n\n", "\n\nimport \"m/text\"\n\nvar _ = text.Separator\n\n", 1)
	treetest.Files{"text/text.go": "package text\n\nconst Separator = \":\"\n"}.Write(t, w.dir)
	w.expect("with an unsaved import")

	w.buffers["api/new.go"] = "package api\n\n//tenantvet:allow query\nfunc New() {}\n"
	found, err := w.session.Diagnose(t.Context(), token.NewFileSet(), Request{
		Overlay:  w.request().Overlay,
		Packages: []Package{{Files: []string{filepath.Join(w.dir, "api/api.go"), filepath.Join(w.dir, "api/new.go")}}},
	})
	if err != nil || len(found) != 1 || found[0].Category != "directive" {
		t.Errorf("with a file that was never saved got %v, %v", found, err)
	}
}

func TestLastGoodFormStandsIn(t *testing.T) {
	w := open(t, treetest.Linked(treetest.ScopedKey))
	w.buffers["keys/keys.go"] = treetest.LeakyKey
	w.buffers["other/other.go"] = "package other\n\n//tenantvet:allow query there is none\nfunc Idle() {}\n"
	treetest.Files{"other/other.go": w.buffers["other/other.go"]}.Write(t, w.dir)
	// An unused suppression shows only if every package was analysed.
	w.expect("with an unsaved leak", "cachekey", "directive")
	shown := func() (categories []string) {
		req := w.request()
		req.Packages = slices.DeleteFunc(req.Packages, func(p Package) bool { return filepath.Base(p.Files[0]) != "other.go" })
		found, _ := w.session.Diagnose(t.Context(), token.NewFileSet(), req)
		for _, d := range found {
			categories = append(categories, d.Category)
		}
		return categories
	}
	for _, typing := range []string{"func broken(", "var _ = broken"} {
		w.buffers["keys/keys.go"] = treetest.LeakyKey + typing
		if got := shown(); !slices.Equal(got, []string{"directive"}) {
			t.Errorf("while typing %q another package shows %q", typing, got)
		}
	}
	if got := string(w.session.good[filepath.Join(w.dir, "keys/keys.go")]); got != treetest.LeakyKey {
		t.Errorf("the form that stood in is %q", got)
	}

	w.buffers["keys/keys.go"] = treetest.LeakyKey
	w.buffers["other/other.go"] = "\n\n" + w.buffers["other/other.go"] + "func broken("
	w.expect("with a finding whose place is no longer known", "cachekey")
}

func TestWhatTheEditorCannotSeeIsTold(t *testing.T) {
	w := open(t, treetest.Linked(treetest.ScopedKey))
	w.buffers["keys/keys.go"] += "var _ = onlyTheEditorKnows"
	w.expect("where the editor shows no error", "unchecked")

	w.buffers["keys/keys.go"] = "//go:build extra\n\n" + treetest.LeakyKey
	w.expect("without the tag", "unchecked")
	w.tags = "extra"
	w.expect("with the editor's tag", "cachekey")

	treetest.Files{".tenantvet.yml": "strcit: true"}.Write(t, w.dir)
	w.expect("with a bad configuration", "unchecked", "unchecked")
}

func TestQuickFixes(t *testing.T) {
	const source = "package m\n\nvar greetings = map[string]string{}\n\nfunc Greet(tenantID, name string) {\n\tgreetings[name] = \"hello \" + tenantID\n}\n"
	w := open(t, treetest.Files{"go.mod": "module m\n\ngo 1.26\n", "m.go": "package m\n"})
	w.buffers["m.go"] = source
	w.expect("at first", "cachekey")
	file, req := filepath.Join(w.dir, "m.go"), w.request()
	if fixes, err := w.session.QuickFixes(t.Context(), req, file, 5); err != nil || len(fixes) != 0 {
		t.Errorf("a line with no finding got %v, %v", fixes, err)
	}
	fixes, err := w.session.QuickFixes(t.Context(), req, file, 6)
	if err != nil || len(fixes) != 2 {
		t.Fatalf("got %v, %v", fixes, err)
	}
	apply := func(f finding.Fix) {
		draft, err := fix.NewDraft(req.Overlay.ReadFile).With(f.Edits)
		if err != nil {
			t.Fatal(err)
		}
		w.buffers["m.go"] = string(draft.Edited()[file])
	}
	apply(fixes[0])
	w.expect("with the tenant added")
	apply(fixes[1])
	w.expect("with a suppression that has no reason yet", "cachekey", "directive")
	w.buffers["m.go"] = strings.Replace(w.buffers["m.go"], "\t//tenantvet:allow cachekey ", "\t//tenantvet:allow cachekey greetings are public", 1)
	w.expect("with a reason")
}

func TestCancellationLeavesNoTrace(t *testing.T) {
	w := open(t, treetest.Linked(treetest.LeakyKey))
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if found, err := w.session.Diagnose(ctx, token.NewFileSet(), w.request()); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, %v", found, err)
	}
	w.expect("after it", "cachekey")
}
