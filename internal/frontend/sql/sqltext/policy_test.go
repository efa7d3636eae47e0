package sqltext_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/tenantvet/tenantvet/internal/frontend/sql/sqltext"
	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/project/config"
	"github.com/tenantvet/tenantvet/internal/project/schema"
	"github.com/tenantvet/tenantvet/internal/project/words"
)

// migrated returns a Lowerer for two tables and whatever a migration does to them.
func migrated(t *testing.T, migration string) *sqltext.Lowerer {
	t.Helper()
	const tables = `CREATE TABLE cards (id int PRIMARY KEY, org_id int, author text, gone bool);
		CREATE TABLE notes (id int PRIMARY KEY, card_id int REFERENCES cards);
		CREATE TABLE seats (org_id int, login text, PRIMARY KEY (org_id, login));`
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "schema.sql"), []byte(tables+migration), 0o644); err != nil {
		t.Fatal(err)
	}
	s, err := schema.Scan(dir, new(config.Config), nil)
	if err != nil || len(s.Problems) > 0 {
		t.Fatal(err, s.Problems)
	}
	return sqltext.New(s, words.New(nil, nil))
}

func describePolicies(sites []ir.Site) string {
	lines := make([]string, len(sites))
	for i, site := range sites {
		lines[i] = "-"
		if site.Policy != nil {
			lines[i] = show(site.Policy)
		}
	}
	return strings.Join(lines, "; ")
}

const (
	enable = "ALTER TABLE cards ENABLE ROW LEVEL SECURITY;"
	isOwn  = "(org_id = current_setting('app.org')::int)"
	secure = enable + "CREATE POLICY own ON cards USING " + isOwn + ";"

	own   = "org_id/Tenant=session:app.org"
	doubt = "opaque(the session)"
)

func TestPolicyConditions(t *testing.T) {
	const functions = `CREATE FUNCTION me() RETURNS int LANGUAGE sql AS $$ SELECT nullif(current_setting('app.org', true), '')::int $$;
		CREATE FUNCTION safely() RETURNS int AS $$ BEGIN RETURN me(); EXCEPTION WHEN others THEN RETURN NULL; END $$ LANGUAGE plpgsql;
		CREATE FUNCTION mine(int) RETURNS bool LANGUAGE sql RETURN $1 = me();
		CREATE FUNCTION current_org() RETURNS int AS $$ DECLARE v int; BEGIN v := me(); RETURN v; END $$ LANGUAGE plpgsql;
		CREATE FUNCTION default_org() RETURNS int LANGUAGE sql AS 'SELECT 7';
		CREATE FUNCTION seated(o int) RETURNS bool LANGUAGE sql AS $$ SELECT EXISTS (SELECT FROM seats WHERE org_id = o AND login = current_user) $$;
		CREATE FUNCTION set(o int) RETURNS bool LANGUAGE sql AS $$ SELECT o IS NOT NULL $$;
		CREATE FUNCTION ${NAME}() RETURNS int LANGUAGE sql RETURN 1;
		CREATE FUNCTION forever() RETURNS int LANGUAGE sql AS $$ SELECT forever() + forever() $$;`
	for condition, want := range map[string]string{
		isOwn:                                 own,
		"cards.org_id = (SELECT safely())":    own,
		"mine(org_id) AND NOT gone":           own,
		"org_id = coalesce(me(), 0)":          own,
		"org_id = current_org()":              "org_id/Tenant=session:current_org",
		"org_id::text = current_user":         "org_id/Tenant=session:role",
		"org_id = me() OR org_id IS NULL":     "or(" + own + ", none)",
		"org_id = me() OR NOT gone":           "or(" + own + ", any)",
		"me() IS NULL OR org_id = me()":       "optional(session:app.org, " + own + ")",
		"org_id = coalesce(me(), org_id)":     "optional(session:app.org, " + own + ")",
		"org_id = me() OR me() IS NOT NULL":   "or(" + own + ", any)",
		"org_id = coalesce(me(), 7)":          doubt,
		"author = current_user":               doubt,
		"seated(org_id)":                      doubt,
		"ext.allows(org_id) = true":           doubt,
		"org_id = me() OR ext.is_root()":      "or(" + own + ", " + doubt + ")",
		"org_id = default_org()":              "-",
		"org_id = forever()":                  "-",
		"org_id <> me()":                      "-",
		"set(org_id)":                         "-",
		"now() > '2020-01-01'":                "-",
		"me() IS NOT NULL":                    "-",
		"current_setting('app.mode') = 'all'": "-",
		"org_id = = 1":                        "opaque(policy)",

		"org_id = ANY (string_to_array(current_setting('app.orgs'), ',')::int[])":                   "org_id/Tenant=session:app.orgs",
		"org_id = (current_setting('jwt')::json ->> 'org_id')::int":                                 "org_id/Tenant=session:jwt.org_id",
		"org_id = me() OR current_setting('app.mode') = 'all'":                                      "or(" + own + ", " + doubt + ")",
		"org_id IN (SELECT org_id FROM seats WHERE login = current_user)":                           doubt,
		"EXISTS (SELECT FROM seats s WHERE s.org_id = org_id AND s.login = current_user)":           "-",
		"org_id = me() OR EXISTS (SELECT FROM seats WHERE login = current_user AND org_id IS NULL)": "or(" + own + ", " + doubt + ")",
	} {
		l := migrated(t, functions+enable+"CREATE POLICY p ON cards USING ("+condition+");")
		if got := describePolicies(l.Sites(ir.Const("SELECT id FROM cards c WHERE id = $1"), ir.List(x))); got != want {
			t.Errorf("%s\n got %s\nwant %s", condition, got, want)
		}
	}
}

func TestPolicies(t *testing.T) {
	const (
		read     = "SELECT 1 FROM cards"
		commands = read + "; INSERT INTO cards (id) VALUES (1); UPDATE cards SET gone = true; DELETE FROM cards"
		loop     = `LOOP EXECUTE format('ALTER TABLE %I ENABLE ROW LEVEL SECURITY', t.table_name);
			EXECUTE format('CREATE POLICY %I ON %I USING (%I = current_setting(%L)::int)', t.table_name || '_own', t.table_name, 'org_id', 'app.org'); END LOOP; END $$;`
		catalog = "DO $$ DECLARE t record; BEGIN FOR t IN SELECT table_name FROM information_schema.columns WHERE column_name = 'org_id' "
		both    = read + "; SELECT 1 FROM seats"
	)
	for name, test := range map[string]struct{ migration, statement, want string }{
		"all commands":  {secure, commands, own + "; " + own + "; " + own + "; " + own},
		"one command":   {enable + "CREATE POLICY a ON cards USING (true); CREATE POLICY b ON cards AS RESTRICTIVE FOR DELETE USING " + isOwn, commands, "-; -; -; " + own},
		"open check":    {enable + "CREATE POLICY a ON cards USING " + isOwn + " WITH CHECK (true)", commands, own + "; -; " + own + "; " + own},
		"nothing works": {enable + "CREATE POLICY a ON cards AS RESTRICTIVE USING " + isOwn + "; CREATE POLICY b ON cards USING (false)", read, "-"},
		"permissive":    {secure + "CREATE POLICY b ON cards FOR SELECT USING (NOT gone)", read, "or(" + own + ", any)"},
		"restrictive":   {secure + "CREATE POLICY b ON cards AS RESTRICTIVE USING (NOT gone)", read, own},
		"disabled":      {secure + "ALTER TABLE cards DISABLE ROW LEVEL SECURITY", read, "-"},
		"altered":       {secure + "ALTER POLICY own ON cards USING (true)", read, "-"},
		"truncate":      {secure, "TRUNCATE cards", "-"},
		"renamed":       {secure + "ALTER TABLE cards RENAME org_id TO tenant_id", read, "tenant_id/Tenant=session:app.org"},
		"namesake":      {secure + "CREATE TABLE old.cards (org_id int)", read, "opaque(policy)"},
		"shared rows": {enable + "CREATE POLICY a ON cards USING (org_id IS NOT DISTINCT FROM current_org())", read + "; DELETE FROM cards",
			"or(org_id/Tenant=session:current_org, none); or(org_id/Tenant=session:current_org, any)"},
		"own filter": {secure, read + " WHERE org_id = $1 AND ($2 = '' OR id = 1)", own},

		"operator's role": {secure + "CREATE POLICY b ON cards TO db_admin USING (true)", read, own},
		"other role":      {secure + "CREATE POLICY b ON cards TO reports USING (true)", read, "or(" + own + ", and(or(" + own + ", any), opaque(policy)))"},
		"same role":       {enable + "CREATE POLICY a ON cards TO app USING " + isOwn + "; CREATE POLICY b ON cards TO app USING (true)", read, "or(" + own + ", any)"},

		"joined child":   {secure, "SELECT 1 FROM notes JOIN cards c ON c.id = card_id", own + "; " + own},
		"optional child": {secure, "SELECT 1 FROM notes LEFT JOIN cards c ON c.id = card_id", "-; " + own},
		"child's policy": {secure + "ALTER TABLE notes ENABLE ROW LEVEL SECURITY; CREATE POLICY p ON notes USING (EXISTS (SELECT FROM cards WHERE id = notes.card_id))",
			"SELECT 1 FROM notes n; INSERT INTO notes VALUES (1, $1)", own + "; " + own},
		"recursive policy": {enable + "CREATE POLICY p ON cards USING (id IN (SELECT id FROM cards))", read, "opaque(policy)"},

		"owner's view":   {secure + "CREATE VIEW v AS SELECT id FROM cards", "TABLE v", "-"},
		"forced":         {secure + "ALTER TABLE cards FORCE ROW LEVEL SECURITY; CREATE VIEW v AS SELECT id FROM cards", "TABLE v", own},
		"invoker's view": {secure + "CREATE VIEW v WITH (security_invoker) AS SELECT id FROM cards", "TABLE v; DELETE FROM v", own + "; opaque(policy)"},
		"view reset":     {secure + "CREATE VIEW v WITH (security_invoker = on) AS TABLE cards; ALTER VIEW v RESET (security_invoker)", "TABLE v", "-"},
		"half a view":    {secure + "CREATE VIEW v WITH (security_invoker) AS SELECT id FROM cards, seats", "TABLE v", "-"},
		"filtering view": {"CREATE VIEW z AS SELECT id FROM cards WHERE " + isOwn + " WITH LOCAL CHECK OPTION; CREATE VIEW v AS SELECT * FROM z", "TABLE v", own},
		"materialized":   {"CREATE MATERIALIZED VIEW v AS SELECT id FROM cards WHERE " + isOwn, "TABLE v", "-"},

		"catalog loop":    {catalog + "AND table_schema = 'public' AND table_name <> 'seats' " + loop, both, own + "; -"},
		"unreadable loop": {catalog + "AND table_name LIKE 'c%' " + loop, both, "opaque(policy); opaque(policy)"},
		"listed loop": {`DO $$ DECLARE t text; ts text[] := ARRAY['seats']; BEGIN FOREACH t IN ARRAY ts ` + strings.ReplaceAll(loop, ".table_name", ""),
			both, "-; " + own},
		"routine": {`CREATE PROCEDURE confine(t regclass) AS $$ BEGIN EXECUTE 'ALTER TABLE ' || t || ' ENABLE ROW LEVEL SECURITY';
			EXECUTE format($f$CREATE POLICY p ON %s USING ` + isOwn + `$f$, t); END $$ LANGUAGE plpgsql; CALL confine('cards')`, both, own + "; -"},
	} {
		if got := describePolicies(migrated(t, test.migration).Sites(ir.Const(test.statement), ir.List(tenant, x))); got != test.want {
			t.Errorf("%s:\n got %s\nwant %s", name, got, test.want)
		}
	}
}

func TestSessionTenant(t *testing.T) {
	l := migrated(t, `CREATE FUNCTION me() RETURNS int LANGUAGE sql AS $$ SELECT current_setting('app.firm')::int $$;
		ALTER TABLE cards ALTER org_id SET DEFAULT me(); ALTER TABLE seats ALTER org_id SET DEFAULT 1;
		CREATE TABLE keys (id int PRIMARY KEY); ALTER TABLE cards ADD key_id int UNIQUE REFERENCES keys;
		CREATE TABLE logs (org_id int) PARTITION BY HASH (org_id);
		CREATE FUNCTION everything() RETURNS SETOF int LANGUAGE sql AS $$ SELECT id FROM cards $$;
		CREATE FUNCTION total() RETURNS int LANGUAGE sql AS $$ SELECT count(*) FROM everything() $$;
		CREATE FUNCTION purge(t text) RETURNS void LANGUAGE plpgsql AS $$ BEGIN EXECUTE 'DELETE FROM ' || t; END $$;`)
	const bySession = "org_id/Tenant=session:app.firm"
	for statement, want := range map[string]string{
		`SELECT 1 FROM cards WHERE org_id = me()`:             "read cards: " + bySession,
		`INSERT INTO cards (id) VALUES ($2)`:                  "insert cards: " + bySession,
		`INSERT INTO cards (org_id) VALUES (DEFAULT)`:         "insert cards: " + bySession,
		`INSERT INTO cards (org_id) VALUES (DEFAULT), (NULL)`: "insert cards: any",
		`INSERT INTO seats (login) VALUES ($2)`:               "insert seats: any",
		`SELECT set_config('app.firm', $2, true)`:             "update app.firm: app.firm/Tenant=x",
		`SELECT set_config('app.mode', $2, true)`:             "",

		`SELECT total()`:   "read total+unlisted: opaque(the function's body)",
		`SELECT purge($2)`: "read purge+unlisted: opaque(the function's body)",
		`SELECT * FROM match_cards($2), generate_series(1, 9), me()`:                       "read match_cards+unlisted: opaque(the function's body)",
		`INSERT INTO keys VALUES ($2)`:                                                     "insert keys: none",
		`SELECT 1 FROM keys k JOIN cards ON key_id = k.id WHERE org_id = $1`:               "read keys: org_id/Tenant=T; read cards: org_id/Tenant=T",
		`DELETE FROM logs WHERE ctid IN (SELECT ctid FROM logs WHERE org_id = $1 LIMIT 9)`: "delete logs: any; read logs: org_id/Tenant=T",
	} {
		if got := describe(l.Sites(ir.Const(statement), ir.List(tenant, x))); got != want {
			t.Errorf("%s\n got %s\nwant %s", statement, got, want)
		}
	}
}
