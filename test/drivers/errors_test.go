package drivers

import (
	"strings"
	"testing"
)

func TestBadInputIsVisible(t *testing.T) {
	forEachDriver(t, fixture(smallFixture), func(p *project, check func() report) {
		p.expect("at first", check())
		for _, bad := range []struct {
			file, text string
			words      []string
		}{
			{".tenantvet.yml", "tenant:\n  nmaes: [account]\n", []string{".tenantvet.yml:2", "nmaes", "names"}},
			{".tenantvet.yml", "isolation: [\n", []string{".tenantvet.yml", "not valid YAML"}},
			{".tenantvet-baseline.json", "{", []string{".tenantvet-baseline.json"}},
			{"migrations/002_bad.sql", "ALTER TABLE articles ADD COLUMN COLUMN ((;\n", []string{"002_bad.sql", "migration"}},
		} {
			p.write(bad.file, bad.text)
			p.expectComplaint("with a bad "+bad.file, check(), bad.words...)
			p.expectComplaint("again with a bad "+bad.file, check(), bad.words...)
			p.remove(bad.file)
		}
		p.expect("once all is mended", check())

		p.replace("store/store.go", "FROM tickets WHERE", "FROM tickets WHERE WHERE")
		p.expectComplaint("with SQL that does not parse", check(), "store/store.go", "statement")
	})
}

func TestUnsupportedGoplsVersion(t *testing.T) {
	p := emptyProject(t)
	p.env = []string{"TENANTVET_GOPLS_VERSION=v0.22.0"}
	if out := p.run("tenantvet", "gopls", "-o", "gopls"); out.status != 2 || !strings.Contains(out.stderr, "gopls v0.22.0 is not supported") {
		t.Error(out)
	}
}
