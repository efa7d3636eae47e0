package drivers

import "testing"

// The small fixture is clean, and each test breaks it in its own way.
const (
	smallFixture = "testdata/small"

	scopedQuery = `WHERE tenant_id = $1 AND status = $2", tenantID, status`
	leakyQuery  = `WHERE status = $1", status`
	scopedKey   = `scope + ":" + name`
	leakyKey    = `"v1:" + name`
	// migration makes tenant data of a table that the fixture reads without a tenant.
	migration = "ALTER TABLE articles ADD COLUMN tenant_id text NOT NULL;\n"
)

// Each run leaves the driver's cache warm for the next.
func TestNoStaleResults(t *testing.T) {
	forEachDriver(t, fixture(smallFixture), func(p *project, check func() report) {
		const key, query = "counts/counts.go cachekey", "store/store.go query"
		p.expect("at first", check())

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
