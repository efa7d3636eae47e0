package pass

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/tenantvet/tenantvet/internal/host/share"
	"github.com/tenantvet/tenantvet/internal/project/config"
	"github.com/tenantvet/tenantvet/internal/testkit/treetest"
)

func pin(t *testing.T, dir string) *Pinned {
	t.Helper()
	pinned, err := NewSuite(config.Find).Pin(dir)
	if err != nil {
		t.Fatal(err)
	}
	return pinned
}

func TestDigestCoversTheFindingsOfEveryMainModule(t *testing.T) {
	t.Setenv("TENANTVET_CACHE", t.TempDir())
	t.Setenv("GOWORK", "")
	root := treetest.Files{
		"go.work":          "go 1.26\nuse ./app\nuse ./sibling",
		"app/go.mod":       "module app\ngo 1.26",
		"app/cmd/main.go":  "package main",
		"unrelated/go.mod": "module unrelated",
	}.New(t)
	treetest.Linked(treetest.ScopedKey).Write(t, filepath.Join(root, "sibling"))
	digest := func() string { return pin(t, filepath.Join(root, "app/cmd")).Digest(share.WithoutTraces) }
	before := digest()
	for _, edit := range []struct {
		file, text string
		changes    bool
	}{
		{"sibling/keys/keys.go", treetest.LeakyKey, true},
		{"sibling/keys/keys.go", "\n\n" + treetest.LeakyKey, false},
		{"sibling/api/api.go", "\n\n" + treetest.Linked("")["api/api.go"], false},
		{"app/cmd/main.go", "package main\nfunc main() {}", false},
		{"app/.tenantvet.yml", "strict: true", true},
		{"app/.tenantvet.yml", "strict: true # a comment", false},
		{"unrelated/.tenantvet.yml", "not even valid", false},
	} {
		treetest.Files{edit.file: edit.text}.Write(t, root)
		after := digest()
		if changed := after != before; changed != edit.changes {
			t.Errorf("writing %q to %s: changed is %t", edit.text, edit.file, changed)
		}
		before = after
	}

	treetest.Files{"sibling/.tenantvet.yml": "strcit: true"}.Write(t, root)
	if _, err := NewSuite(config.Find).Pin(root); err == nil || !strings.Contains(err.Error(), "strcit") {
		t.Errorf("with a bad key got %v", err)
	}
}

func TestNothingIsCachedWithoutAModule(t *testing.T) {
	dir := t.TempDir()
	first, second := pin(t, dir), pin(t, dir)
	if first.Digest(share.WithTraces) == second.Digest(share.WithTraces) {
		t.Error("two runs have one digest")
	}
}

func TestProjectWithoutATenantIsNotClean(t *testing.T) {
	t.Setenv("TENANTVET_CACHE", "off")
	dir := treetest.Files{"go.mod": "module m\ngo 1.26", "m.go": "package m\nfunc Get(accountID string) {}"}.New(t)
	if notes := pin(t, dir).Modules[0].Packages[0].Notes; len(notes) != 1 || !strings.Contains(notes[0].Message, "no tenant word") {
		t.Errorf("got %v", notes)
	}
	treetest.Files{config.FileName: "tenant: {names: [account]}"}.Write(t, dir)
	if notes := pin(t, dir).Modules[0].Packages[0].Notes; len(notes) > 0 {
		t.Errorf("with the word configured got %v", notes)
	}
}
