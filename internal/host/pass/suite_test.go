package pass

import (
	"go/build"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/tenantvet/tenantvet/internal/project/config"
)

type files map[string]string

// write puts the files below root, and returns it.
func (f files) write(t *testing.T, root string) string {
	t.Helper()
	t.Setenv("TENANTVET_CACHE", "off")
	t.Setenv("GOWORK", "")
	for name, text := range f {
		path := filepath.Join(root, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	return root
}

func TestFirstParty(t *testing.T) {
	root := files{
		"app/go.mod": `module example.com/app
require example.com/app/sdk v1.0.0
require example.com/lib v1.0.0
replace example.com/lib => ../lib`,
		"app/.tenantvet.yml":      "first-party: [corp.example/shared]",
		"app/vendor/modules.txt":  "",
		"lib/go.mod":              "module example.com/lib",
		"mod/cache/download/lock": "",
	}.write(t, t.TempDir())
	unpacked := files{"app@v1.0.0/go.mod": "module other"}.write(t, t.TempDir())
	suite := NewSuite(filepath.Join(root, "app"), config.Find)

	for _, test := range []struct {
		pkgPath, dir string
		want         bool
	}{
		{"example.com/app/store", root + "/app/store", true},
		{"example.com/app/api/vendor", root + "/app/api/vendor", true},
		{"example.com/lib", root + "/lib", true},
		{"command-line-arguments", root + "/loose", true},
		{"other", unpacked + "/app@v1.0.0", true},
		{"net/http", build.Default.GOROOT + "/src/net/http", false},
		{"example.com/app/sdk/client", root + "/mod/example.com/app/sdk@v1.0.0/client", false},
		{"corp.example/shared/db", root + "/mod/corp.example/shared@v1.0.0/db", true},
		{"corp.example/sharedother", root + "/mod/corp.example/sharedother@v1.0.0", false},
		{"example.com/dep", root + "/app/vendor/example.com/dep", false},
		{"example.com/lib", root + "/app/vendor/example.com/lib", true},
		{"corp.example/shared", root + "/app/vendor/corp.example/shared", true},
	} {
		if got := suite.FirstParty(test.pkgPath, filepath.Clean(test.dir)); got != test.want {
			t.Errorf("%s in %s: got %t", test.pkgPath, test.dir, got)
		}
	}
}

func TestDigestCoversEveryReachableModule(t *testing.T) {
	root := files{
		"go.work":          "use ./app\nuse ./sibling",
		"app/go.mod":       "module app\nreplace lib => ../lib",
		"app/cmd/main.go":  "package main",
		"sibling/go.mod":   "module sibling",
		"lib/go.mod":       "module lib",
		"unrelated/go.mod": "module unrelated",
	}.write(t, t.TempDir())
	digest := func() string {
		t.Helper()
		d, err := NewSuite(filepath.Join(root, "app/cmd"), config.Find).Digest()
		if err != nil {
			t.Fatal(err)
		}
		return d
	}
	const table = "CREATE TABLE docs (id int PRIMARY KEY, tenant_id int);"
	for _, edit := range []struct {
		file, text string
		changes    bool
	}{
		{"app/.tenantvet.yml", "strict: true", true},
		{"sibling/.tenantvet.yml", "strict: true", true},
		{"lib/.tenantvet.yml", "strict: true", true},
		{"app/migrations/1.sql", table, true},
		{"sibling/migrations/1.sql", table, true},
		{"app/.tenantvet.yml", "strict: true # a comment", false},
		{"app/cmd/main.go", "package main\nfunc main() {}", false},
		{"unrelated/.tenantvet.yml", "not even valid", false},
	} {
		before := digest()
		files{edit.file: edit.text}.write(t, root)
		if changed := digest() != before; changed != edit.changes {
			t.Errorf("writing %q to %s: changed is %t", edit.text, edit.file, changed)
		}
	}

	files{"app/.tenantvet.yml": "strcit: true"}.write(t, root)
	if _, err := NewSuite(root, config.Find).Digest(); err == nil || !strings.Contains(err.Error(), "strcit") {
		t.Errorf("with a bad key got %v", err)
	}
}

func TestHold(t *testing.T) {
	root := files{"go.mod": "module m"}.write(t, t.TempDir())
	suite := NewSuite(root, config.Find)
	hold := func(since time.Time) (digest string, strict bool) {
		suite.Hold("m", root, since, func(d string) {
			digest, strict = d, suite.moduleOf("m", root).read().config.Strict
		})
		return digest, strict
	}
	start := time.Now().Add(-time.Hour)
	first, _ := hold(start)

	files{config.FileName: "strict: true"}.write(t, root)
	if digest, strict := hold(start); digest != first || strict {
		t.Error("the module was read twice in one analysis")
	}
	if digest, strict := hold(time.Now()); digest == first || !strict {
		t.Error("a later analysis did not see the edit")
	}
}
