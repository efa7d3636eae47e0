package drivers

import (
	"slices"
	"testing"
)

// The small fixture is clean, and each test breaks it in its own way.
const (
	smallFixture = "testdata/small"

	scopedQuery = `WHERE tenant_id = $1 AND status = $2", tenantID, status`
	leakyQuery  = `WHERE status = $1", status`
	scopedKey   = `scope + ":" + name`
	leakyKey    = `"v1:" + name`
	// With the one table for the other in store/plans.go, there is a finding in
	// a package that does not import the store.
	sharedTable, tenantTable = "FROM plans", "FROM tickets"
	distantLeak              = "api/api.go query"
	// migration makes tenant data of a table that the fixture reads without a tenant.
	migration = "ALTER TABLE articles ADD COLUMN tenant_id text NOT NULL;\n"
)

// Each run leaves the driver's cache warm for the next.
func TestNoStaleResults(t *testing.T) {
	forEachDriver(t, fixture(smallFixture), func(p *project, check func() report) {
		const key, query = "counts/counts.go cachekey", "store/store.go query"
		p.expect("at first", check())

		p.replace("store/plans.go", sharedTable, tenantTable)
		p.expect("after an edit to an implementation", check(), distantLeak)
		p.replace("store/plans.go", tenantTable, sharedTable)

		p.replace("keys/keys.go", scopedKey, leakyKey)
		p.expect("after an edit to the key helper", check(), key)

		p.write(".tenantvet.yml", "rules:\n  disable: [cachekey]\n")
		p.expect("after adding a configuration", check())
		p.replace(".tenantvet.yml", "cachekey", "memory")
		p.expect("after an edit to the configuration", check(), key)

		p.write("migrations/002_articles.sql", migration)
		p.expect("after adding a migration", check(), key, query)
		p.replace("migrations/002_articles.sql", "tenant_id", "author_id")
		p.expect("after an edit to a migration", check(), key)

		p.succeed("tenantvet", "baseline")
		p.expect("after recording a baseline", check())
		p.remove(".tenantvet-baseline.json")
		p.expect("after removing the baseline", check(), key)
	})
}

func TestBuildTags(t *testing.T) {
	forEachDriver(t, func(t *testing.T) *project {
		p := newProject(t, smallFixture)
		p.replace("store/plans.go", sharedTable, tenantTable)
		p.replace("store/plans.go", "package store", "//go:build extra\n\npackage store")
		p.write(".tenantvet.yml", "build-tags: [extra]\n")
		return p
	}, func(p *project, check func() report) {
		if r := check(); !slices.ContainsFunc(r.findings, func(f finding) bool { return f.File+" "+f.Rule == distantLeak }) {
			p.t.Errorf("got %v", r)
		}
	})
}
