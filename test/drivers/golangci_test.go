package drivers

import (
	"path/filepath"
	"strings"
	"testing"
)

func TestGolangciSettings(t *testing.T) {
	p := newProject(t, smallFixture)
	p.replace("keys/keys.go", scopedKey, leakyKey)
	p.write("migrations/002_articles.sql", migration)
	p.write(".tenantvet.yml", "rules:\n  enable: [query]\n")
	configure := func(settings string) {
		p.useGolangciExample()
		p.replace(".golangci.yml", "# settings:", "settings: "+settings)
	}

	configure("{}")
	p.expect("with no settings", checkWithGolangci(p), "store/store.go query")
	configure("{rules: {enable: [cachekey]}}")
	p.expect("with settings in place of the file", checkWithGolangci(p), "counts/counts.go cachekey")
	configure("{strcit: true}")
	p.expectComplaint("with an unknown key", checkWithGolangci(p), "strcit", "strict")
}

// The example also runs the standard linters, and its text is what users read.
func TestGolangciExample(t *testing.T) {
	p := newProject(t, smallFixture)
	p.useGolangciExample()
	p.replace("store/store.go", scopedQuery, leakyQuery)
	out := p.run("custom-gcl", "run", "--allow-parallel-runners")
	if out.status != 1 || !strings.Contains(out.stdout, "query: query on tickets") || !strings.Contains(out.stdout, "* tenantvet: 1\n") {
		t.Fatal(out)
	}
	p.replace("store/store.go", "func (s *Store) Count", "//nolint:tenantvet // the total is public\nfunc (s *Store) Count")
	p.succeed("custom-gcl", "run", "--allow-parallel-runners")
}

func (p *project) useGolangciExample() {
	p.t.Helper()
	p.write(".golangci.yml", p.read(filepath.Join(checkout, ".golangci.example.yml")))
}
