package sqltext_test

import (
	"testing"

	"github.com/tenantvet/tenantvet/internal/frontend/sql/dialect"
	"github.com/tenantvet/tenantvet/internal/frontend/sql/sqltext"
	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/project/words"
)

// Each statement is bound to the tenant T, then x and y.
func TestStatements(t *testing.T) {
	const scoped = "org_id/Tenant=T"
	groups := map[string][][2]string{
		"conditions": {
			{`SELECT 1 FROM cards`, "read cards: any"},
			{`SELECT 1 FROM PUBLIC."Cards" c WHERE $1::uuid = C."ORG_ID"`, "read cards: " + scoped},
			{"SELECT 1 FROM cards WHERE true -- AND org_id = $1\n/* a /* nested */ AND org_id = $1 */", "read cards: any"},
			{`SELECT 1 FROM cards WHERE org_id = $1 AND title = 'a' OR title = $2`, "read cards: or(" + scoped + ", title=x)"},
			{`SELECT 1 FROM cards WHERE NOT (org_id <> $1 OR title > $2)`, "read cards: " + scoped},
			{`SELECT 1 FROM cards WHERE org_id NOT IN ($1, $2)`, "read cards: not(org_id/Tenant=list(T, x))"},
			{`SELECT 1 FROM cards WHERE org_id IN ($1, $2)`, "read cards: or(" + scoped + ", org_id/Tenant=x)"},
			{`SELECT 1 FROM cards WHERE org_id = ANY($1)`, "read cards: " + scoped},
			{`SELECT 1 FROM cards WHERE (org_id, id) IN (($1, $2))`, "read cards: and(" + scoped + ", id/Row=x)"},
			{`SELECT 1 FROM cards WHERE (org_id, id) > ($1, $2)`, "read cards: any"},
			{`SELECT 1 FROM cards WHERE org_id = org_id`, "read cards: any"},
			{`SELECT 1 FROM cards WHERE 1 = 0 OR org_id = $1`, "read cards: or(none, " + scoped + ")"},
			{`SELECT 1 FROM cards WHERE org_id = $1 OR org_id IS NULL`, "read cards: or(" + scoped + ", none)"},
			{`DELETE FROM cards WHERE org_id = $1 OR org_id IS NULL`, "delete cards: or(" + scoped + ", any)"},
			{`DELETE FROM cards WHERE org_id = $1 OR ($1 IS NULL AND org_id IS NULL)`, "delete cards: or(" + scoped + ", none)"},
			{`DELETE FROM cards WHERE org_id IS NOT DISTINCT FROM $1`, "delete cards: " + scoped},
			{`SELECT 1 FROM stars WHERE user_id IS NULL`, "read stars: user_id/Inner=NULL"},
			{`SELECT 1 FROM cards WHERE meta->>'org_id' = $1`, "read cards: meta.org_id/Tenant=T"},
			{`SELECT 1 FROM cards WHERE meta @> $1`, "read cards: meta/Schemaless=T"},
			{`SELECT 1 FROM cards WHERE meta ? 'k' AND meta ?| $2 AND org_id = $1`, "read cards: " + scoped},
			{`SELECT org_id FROM cards GROUP BY org_id HAVING org_id = $1`, "read cards: " + scoped},
		},
		"optional": {
			{`SELECT 1 FROM cards WHERE $1 = '' OR org_id = $1`, "read cards: optional(T, " + scoped + ")"},
			{`SELECT 1 FROM cards WHERE org_id = $1 OR $1::uuid IS NULL OR $1 = 0`, "read cards: optional(T, " + scoped + ")"},
			{`SELECT 1 FROM cards WHERE cardinality($1) = 0 OR org_id = ANY($1)`, "read cards: optional(T, " + scoped + ")"},
			{`SELECT 1 FROM cards WHERE org_id = COALESCE(NULLIF($1, ''), org_id)`, "read cards: optional(T, " + scoped + ")"},
			{`SELECT 1 FROM cards WHERE CASE WHEN $1 <> '' THEN org_id = $1 ELSE true END`, "read cards: optional(T, " + scoped + ")"},
			{`SELECT 1 FROM cards WHERE org_id = CASE WHEN $1 = '' THEN org_id ELSE $1 END`, "read cards: optional(T, " + scoped + ")"},
			{`SELECT 1 FROM cards WHERE org_id = COALESCE($1, 0)`, "read cards: " + scoped},
		},
		"keys": {
			{`SELECT 1 FROM boards WHERE token = ''`, "read boards: any"},
			{`SELECT 1 FROM orgs WHERE id = $1`, "read orgs+root: id/Tenant=T"},
			{`SELECT 1 FROM boards WHERE slug = $2 AND token = $3`, "read boards: and(slug/Local=x, token/Global=y)"},
			{`SELECT 1 FROM cards WHERE board_id = $2 AND color_id = $3`, "read cards: and(board_id/Parent=x, color_id=y)"},
			{`SELECT 1 FROM rules WHERE kind = $2`, "read rules: kind=x"},
			{`SELECT 1 FROM rules WHERE kind = $2 AND ref = $3`, "read rules: and(kind/Local=x, ref/Local=y)"},
			{`SELECT @@VERSION AS v, collation_name FROM sys.databases WHERE name = 'a'`, "read databases+shared: any"},
			{`SELECT 1 FROM master.SYS.Columns, sys.dm_exec_sessions, sys.schema_table_statistics`,
				"read columns+shared: any; read dm_exec_sessions+shared: any; read schema_table_statistics+shared: any"},
			{`SELECT 1 FROM sys.cards, sys.payslips, databases`, "read cards: any; read payslips+unlisted: any; read databases+unlisted: any"},
			{`SELECT 1 FROM pg_locks, information_schema.tables, tables`, "read pg_locks+shared: any; read tables+shared: any; read tables+unlisted: any"},
			{`SELECT 1 FROM logs WHERE org_id = $1 AND id = $2`, "read logs+unlisted: and(" + scoped + ", id/Row=x)"},
		},
		"joins": {
			{`SELECT 1 FROM stars a JOIN stars b USING (card_id) WHERE a.org_id = $1 AND a.user_id = $2`,
				"read stars: and(" + scoped + ", user_id/Inner=x); read stars: " + scoped},
			{`SELECT 1 FROM notes n JOIN cards c ON c.id = n.card_id JOIN boards b ON b.id = c.board_id WHERE b.org_id = $1`,
				"read notes: " + scoped + "; read cards: " + scoped + "; read boards: " + scoped},
			{`SELECT 1 FROM cards c, boards b WHERE b.name = c.title AND c.org_id = $1`, "read cards: " + scoped + "; read boards: any"},
			{`SELECT 1 FROM cards c JOIN boards b USING (org_id) WHERE c.org_id = $1`, "read cards: " + scoped + "; read boards: " + scoped},
			{`SELECT 1 FROM cards c LEFT JOIN boards b ON b.id = c.board_id AND b.org_id = $1`, "read cards: any; read boards: " + scoped},
			{`SELECT 1 FROM cards c LEFT JOIN boards b ON b.id = c.board_id WHERE b.org_id = $1`, "read cards: " + scoped + "; read boards: " + scoped},
			{`SELECT 1 FROM cards c FULL JOIN boards b ON b.id = c.board_id AND b.org_id = $1`, "read cards: any; read boards: any"},
			{`SELECT 1 FROM cards a JOIN colors k ON k.id = a.color_id JOIN cards b ON b.color_id = k.id WHERE a.org_id = $1`,
				"read cards: " + scoped + "; read colors+shared: any; read cards: any"},
			{`SELECT 1 FROM rules r JOIN lanes l ON l.id = r.lane_id WHERE r.org_id = $1`, "read rules: " + scoped + "; read lanes: any"},
			{`SELECT 1 FROM stars s JOIN cards c ON c.id = s.card_id WHERE c.org_id = $1`, "read stars: " + scoped + "; read cards: " + scoped},
			{`SELECT 1 FROM stars a JOIN stars b ON a.org_id = b.org_id WHERE a.org_id = $1 AND a.user_id = $2`,
				"read stars: and(" + scoped + ", user_id/Inner=x); read stars: " + scoped},
			{`SELECT 1 FROM cards c JOIN boards b ON b.id = c.board_id OR b.name = c.title WHERE c.org_id = $1`,
				"read cards: " + scoped + "; read boards: or(" + scoped + ", any)"},
			{`SELECT 1 FROM cards c JOIN boards b ON b.id = c.board_id WHERE b.org_id = $1 OR b.org_id IS NULL`,
				"read cards: or(" + scoped + ", any); read boards: or(" + scoped + ", none)"},
		},
		"subqueries": {
			{`SELECT 1 FROM (SELECT b.name FROM cards c LEFT JOIN boards b ON b.id = c.board_id AND b.org_id = $1) q WHERE q.name IS NULL`,
				"read cards: any; read boards: " + scoped},
			{`DELETE FROM notes WHERE card_id IN (SELECT id FROM cards WHERE org_id = $1)`, "delete notes: " + scoped + "; read cards: " + scoped},
			{`DELETE FROM notes WHERE card_id NOT IN (SELECT id FROM cards WHERE org_id = $1)`, "delete notes: any; read cards: " + scoped},
			{`DELETE FROM notes n WHERE EXISTS (SELECT 1 FROM cards WHERE id = n.card_id AND org_id = $1)`, "delete notes: " + scoped + "; read cards: " + scoped},
			{`DELETE FROM notes n WHERE EXISTS (SELECT count(*) FROM cards WHERE id = n.card_id AND org_id = $1)`, "delete notes: any; read cards: " + scoped},
			{`SELECT 1 FROM notes WHERE card_id = (SELECT max(id) FROM cards WHERE org_id = $1)`, "read notes: " + scoped + "; read cards: " + scoped},
			{`SELECT (SELECT count(*) FROM notes WHERE card_id = c.id), (SELECT count(*) FROM boards) FROM cards c WHERE org_id = $1`,
				"read notes: " + scoped + "; read boards: any; read cards: " + scoped},
			{`SELECT 1 FROM cards c, LATERAL (SELECT * FROM notes WHERE card_id = c.id LIMIT 1) n WHERE c.org_id = $1`, "read cards: " + scoped + "; read notes: " + scoped},
			{`SELECT * FROM (SELECT * FROM cards) c WHERE org_id = $1`, "read cards: " + scoped},
			{`SELECT * FROM (SELECT * FROM cards LIMIT 5) c WHERE org_id = $1`, "read cards: any"},
			{`SELECT * FROM (SELECT org_id, rank() OVER (ORDER BY title) FROM cards) c WHERE org_id = $1`, "read cards: any"},
			{`SELECT * FROM (SELECT org_id o FROM cards UNION SELECT org_id FROM boards) u WHERE o = $1`, "read cards: " + scoped + "; read boards: " + scoped},
			{`SELECT name FROM boards UNION SELECT title FROM cards WHERE org_id = $1`, "read boards: any; read cards: " + scoped},
			{`WITH cards AS (SELECT id FROM cards WHERE org_id = $1) SELECT 1 FROM notes JOIN cards ON cards.id = card_id`, "read cards: " + scoped + "; read notes: " + scoped},
			{`WITH c AS (SELECT * FROM cards) SELECT 1 FROM c a, c b WHERE a.org_id = $1`, "read cards: or(" + scoped + ", any)"},
			{`WITH RECURSIVE r AS (SELECT id FROM boards WHERE org_id = $1 UNION SELECT c.id FROM cards c JOIN r ON c.board_id = r.id) SELECT * FROM r`,
				"read boards: " + scoped + "; read cards: " + scoped},
			{`UPDATE cards c SET title = '' FROM unnest($1, $2) AS i(o, id) WHERE c.org_id = i.o`, "update cards: " + scoped},
			{`WITH gone AS (DELETE FROM cards RETURNING *) SELECT 1 FROM gone WHERE org_id = $1`, "delete cards: any"},
		},
		"writes": {
			{`UPDATE cards SET org_id = $1 WHERE id = $2`, "update cards: id/Row=x; update cards: org_id/Tenant=T"},
			{`DELETE FROM notes USING cards c WHERE c.id = card_id AND c.org_id = $1`, "delete notes: " + scoped + "; read cards: " + scoped},
			{`INSERT INTO cards (id, org_id, board_id, title) VALUES ($2, $1, $3, $2)`, "insert cards: and(" + scoped + ", board_id/Parent=y)"},
			{`INSERT INTO cards (org_id) SELECT org_id FROM boards`, "insert cards: opaque(org_id); read boards: any"},
			{`INSERT INTO cards (id, title) VALUES ($2, $1)`, "insert cards: any"},
			{`INSERT INTO lanes VALUES ($1, $2, $3)`, "insert lanes: " + scoped},
			{`INSERT INTO lanes (org_id) VALUES ($1), ($2)`, "insert lanes: or(" + scoped + ", org_id/Tenant=x)"},
			{`WITH batch AS (SELECT unnest($1::int[]) AS org_id) INSERT INTO cards (org_id) SELECT org_id FROM batch`, "insert cards: " + scoped},
			{`INSERT INTO cards (org_id, board_id) SELECT $1, id FROM boards`, "insert cards: " + scoped + "; read boards: any"},
			{`INSERT INTO notes (card_id) SELECT id FROM cards WHERE org_id = $1`, "insert notes: " + scoped + "; read cards: " + scoped},
			{`INSERT INTO boards (id, org_id) VALUES ($2, $1) ON CONFLICT (id) DO UPDATE SET name = ''`, "insert boards: " + scoped + "; update boards+upsert: id/Row=x"},
			{`INSERT INTO boards (id, org_id) VALUES ($2, $1) ON CONFLICT (id) DO UPDATE SET name = '' WHERE boards.org_id = excluded.org_id`,
				"insert boards: " + scoped + "; update boards+upsert: and(id/Row=x, " + scoped + ")"},
			{`INSERT INTO boards (org_id) VALUES ($1) ON CONFLICT (id) DO UPDATE SET name = ''`, "insert boards: " + scoped},
			{`INSERT INTO boards (id, org_id) VALUES ($2, $1) ON CONFLICT DO NOTHING`, "insert boards: " + scoped},
			{`MERGE INTO boards b USING (VALUES ($1, $2)) v(o, id) ON b.id = v.id WHEN MATCHED THEN DELETE WHEN NOT MATCHED THEN INSERT (org_id) VALUES (v.o)`,
				"insert boards: " + scoped + "; delete boards: id/Row=x"},
			{`DELETE FROM cards WHERE ctid IN (SELECT ctid FROM cards WHERE org_id = $1 LIMIT 9)`, "delete cards: " + scoped + "; read cards: " + scoped},
			{`DELETE FROM cards WHERE ctid IN (SELECT ctid FROM boards WHERE org_id = $1)`, "delete cards: any; read boards: " + scoped},
			{`TRUNCATE cards`, "delete cards: any"},
			{`COPY cards (org_id) FROM STDIN`, "insert cards: opaque(org_id)"},
		},
		"dialects": {
			{"SELECT SQL_NO_CACHE IF(a, 1, 2), GROUP_CONCAT(title SEPARATOR ',') FROM `cards` FORCE INDEX (i) WHERE `org_id` = ? AND t > NOW() - INTERVAL ? DAY LIMIT ?, 5", "read cards: " + scoped},
			{`SELECT 1 FROM cards WHERE title <> 'it\'s ?' AND org_id <=> ?`, "read cards: " + scoped},
			{`DELETE n FROM notes n JOIN cards c ON c.id = n.card_id WHERE c.org_id = ?`, "delete notes: " + scoped + "; read cards: " + scoped},
			{`UPDATE cards c JOIN notes n ON c.id = n.card_id SET n.body = '' WHERE c.org_id = ?`, "read cards: " + scoped + "; update notes: " + scoped},
			{`DELETE FROM cards WHERE org_id = ? ORDER BY id LIMIT 10`, "delete cards: " + scoped},
			{`INSERT IGNORE INTO boards SET org_id = ?, slug = ?`, "insert boards: " + scoped},
			{`INSERT INTO boards (org_id, slug, token) VALUES (?, ?, ?) ON DUPLICATE KEY UPDATE name = VALUES(name)`,
				"insert boards: " + scoped + "; update boards+upsert: or(and(" + scoped + ", slug/Local=x), token/Global=y)"},
			{`INSERT OR REPLACE INTO boards (id, org_id) VALUES (?2, ?1)`, "insert boards: " + scoped + "; update boards+upsert: id/Row=x"},
			{`SELECT 1 FROM user JOIN json_each(user.tags) WHERE user.org_id == ? AND name GLOB 'a*'`, "read user+unlisted: " + scoped},
			{`SELECT quantile(0.5)(n), arrayMap(v -> v, a) FROM db.events FINAL PREWHERE org_id = ? WHERE a = 1 OR a = 2 LIMIT 1 BY id SETTINGS max_threads = 2`, "read events+unlisted: " + scoped},
			{`WITH toUUID(?) AS org, recent AS (SELECT * FROM events WHERE org_id = org), 0.5 AS half SELECT half FROM recent`, "read events+unlisted: " + scoped},
			{`WITH (SELECT max(n) FROM cards) AS most SELECT n FROM events WHERE org_id = ? AND n = most`, "read events+unlisted: " + scoped + "; read cards: any"},
			{"SELECT groupUniqArray(9)(v) AS values, n AS end FROM events\n// WHERE false\nWHERE org_id = ?", "read events+unlisted: " + scoped},
			{`WITH ('a', 'b') AS step SELECT n FROM events WHERE org_id = ? AND name = step.1`, "read events+unlisted: " + scoped},
			{`SELECT CASE WHEN n THEN end_at END FROM events WHERE org_id = ? AND start < end`, "read events+unlisted: " + scoped},
			{`SELECT id FROM cards WHERE org_id = ? UNION ALL BY NAME SELECT id FROM boards`, "read cards: " + scoped + "; read boards: any"},
			{`ALTER TABLE events DELETE WHERE org_id = ?`, "delete events+unlisted: " + scoped},
			{`DELETE FROM cards WHERE rowid IN (SELECT rowid FROM cards WHERE org_id = ?)`, "delete cards: " + scoped + "; read cards: " + scoped},
			{`UPDATE OR REPLACE boards SET token = ?2 WHERE org_id = ?1`, "update boards: " + scoped + "; update boards+upsert: token/Global=x"},
			{`UPDATE OR REPLACE boards SET slug = ?2 WHERE org_id = ?1`, "update boards: " + scoped + "; update boards+upsert: and(slug/Local=x, " + scoped + ")"},
			{`UPDATE OR REPLACE boards SET name = ?2 WHERE org_id = ?1`, "update boards: " + scoped},
			{`SELECT [end] FROM [cards] c CROSS JOIN notes ON card_id = c.id WHERE title IS NOT 'a' AND emb NOT NULL AND [org_id] IS ?`, "read cards: " + scoped + "; read notes: " + scoped},
			{`SELECT 1 FROM cards c, notes n ON n.card_id = c.id WHERE org_id = ?`, "read cards: " + scoped + "; read notes: " + scoped},
			{`SELECT 1 FROM cards WHERE NOT (org_id <> ? XOR emb)`, "read cards: any"},
			{`SELECT 1 FROM cards WHERE org_id = ? AND title = ? AND emb > ?1 AND id = ?`, "read cards: and(" + scoped + ", title=x, id/Row=y)"},
			{`SELECT 1 FROM cards WHERE org_id = ?1 AND id = ?`, "read cards: and(" + scoped + ", id/Row=x)"},
			{`INSERT INTO lanes VALUES (?, ?) ON CONFLICT (name) DO NOTHING ON CONFLICT (org_id, id) DO UPDATE SET name = ''`,
				"insert lanes: " + scoped + "; update lanes+upsert: and(" + scoped + ", id/Local=x)"},
			{`SELECT DISTINCTROW @n := @n + 1 AS 'a b', offset, 1 FROM cards PARTITION (p) WHERE BINARY org_id = ? AND title SOUNDS LIKE _utf8mb4'a' INTO @x`, "read cards: " + scoped},
			{`INSERT INTO lanes (org_id) VALUES ROW(?), ROW(?)`, "insert lanes: or(" + scoped + ", org_id/Tenant=x)"},
			{`LOAD DATA LOCAL INFILE 'f' INTO TABLE cards FIELDS TERMINATED BY ',' (title)`, "insert cards: any"},
			{`LOAD DATA LOCAL INFILE 'f' INTO TABLE cards (title) SET org_id = ?`, "insert cards: opaque(org_id)"},
			{`INSERT INTO cards (org_id, title)`, "insert cards: opaque(org_id)"},
		},
		"searches": {
			{`SELECT 1 FROM cards c, boards ORDER BY c.emb <=> $2`, "search cards: any; read boards: any"},
			{`SELECT 1 FROM (SELECT * FROM cards) c WHERE title @@ to_tsquery($2)`, "search cards: any"},
			{`SELECT 1 FROM cards WHERE title@@to_tsquery($2)`, "search cards: any"},
			{`SELECT 1 FROM cards WHERE to_tsquery($2) @@title`, "search cards: any"},
			{`SELECT @@version, @@SESSION.time_zone, title FROM cards WHERE org_id = ?`, "read cards: " + scoped},
			{`SELECT 1 FROM cards WHERE @@ROWCOUNT > 0 AND title=@@hostname`, "read cards: any"},
			{`SELECT 1 FROM cards WHERE @@org_id = ?`, "read cards: any"},
			{`SELECT 1 FROM cards WHERE MATCH (title) AGAINST (? IN BOOLEAN MODE)`, "search cards: any"},
			{`SELECT VEC_COSINE_DISTANCE(emb, ?) FROM cards`, "search cards: any"},
			{`SELECT 1 FROM cards WHERE lower(title) LIKE '%' || $2`, "read cards+like: any"},
			{`SELECT 1 FROM cards WHERE title LIKE 'a%'`, "read cards: any"},
		},
		"sessions": {
			{`SELECT set_config('app.org_id', $1, false)`, "update app.org_id+session: app.org_id/Tenant=T"},
			{`SET app.current_org = $1`, "update app.current_org+session: app.current_org/Tenant=T"},
			{`SET LOCAL app.org_id = $2`, "update app.org_id: app.org_id/Tenant=x"},
			{`SET app.user_id = $2`, "update app.user_id+session: any"},
			{`SET app.org_id = ''; SET timezone TO $2; SET LOCAL app.user_id = $2; SET LOCAL ROLE app`, ""},
			{`SELECT 1 FROM cards WHERE org_id = current_setting('app.org')::uuid`, "read cards: org_id/Tenant=session:app.org"},
			{`SELECT 1 FROM cards WHERE org_id = current_setting('app.user_id')::uuid`, "read cards: opaque(the session)"},
		},
		"scripts": {
			{`BEGIN; DELETE FROM cards WHERE org_id = ?; DELETE FROM boards WHERE id = ?; COMMIT;`, "delete cards: " + scoped + "; delete boards: id/Row=x"},
			{`PRAGMA foreign_keys = ON; CREATE TRIGGER t AFTER INSERT ON cards BEGIN DELETE FROM notes; DELETE FROM cards; END; DROP TABLE x`, ""},
			{`CREATE TEMP TABLE export AS SELECT * FROM cards WHERE org_id = $1 WITH DATA`, "read cards: " + scoped},
			{`CREATE TABLE export (id int) ENGINE = InnoDB SELECT id FROM cards`, "read cards: any"},
			{`CREATE TABLE a AS (TABLE cards) WITH NO DATA; CREATE TABLE b (n int GENERATED ALWAYS AS (1) STORED); CREATE VIEW v AS TABLE cards`, ""},
			{`DO $$ DECLARE n int; BEGIN SELECT count(*) INTO n FROM boards; DELETE FROM cards; END $$`,
				"read boards: opaque(the block's body); read cards: opaque(the block's body)"},
			{`DO $$ BEGIN IF NOT EXISTS (SELECT FROM pg_type, information_schema.tables) THEN ALTER TABLE cards ADD n int REFERENCES boards ON UPDATE CASCADE; END IF; END $$`, ""},
			{`SELECT FROM WHERE`, "read +unreadable: opaque(statement)"},
			{`SELECT 'open`, "read +unreadable: opaque(statement)"},
		},
	}
	l := newLowerer()
	for group, cases := range groups {
		t.Run(group, func(t *testing.T) {
			for _, c := range cases {
				if got := describe(l.Sites(ir.Const(c[0]), ir.List(tenant, x, y))); got != c[1] {
					t.Errorf("%s\n got %s\nwant %s", c[0], got, c[1])
				}
			}
		})
	}
}

func TestSingle(t *testing.T) {
	l := newLowerer()
	for statement, want := range map[string]bool{
		`SELECT title FROM cards`:                                  true,
		`SELECT * FROM (SELECT title FROM cards) c`:                true,
		`UPDATE cards SET title = '' RETURNING id`:                 true,
		`UPDATE cards SET title = ''`:                              false,
		`SELECT coalesce(sum(id), 0) FROM cards`:                   false,
		`SELECT EXISTS (SELECT 1 FROM cards)`:                      false,
		`SELECT 1 FROM cards RIGHT JOIN (SELECT 1) AS one ON true`: false,
	} {
		if got := l.Sites(ir.Const(statement), ir.Zero)[0].Is(ir.Single); got != want {
			t.Errorf("%s: Single is %t", statement, got)
		}
	}
}

func TestSiteNamesItsTenantColumn(t *testing.T) {
	l := newLowerer()
	for _, c := range []struct {
		table, column string
		needs         ir.Boundary
	}{
		{"stars", "org_id", ir.Outer | ir.Inner(0)},
		{"orgs", "id", ir.Outer},
		{"notes", "card_id", ir.Outer},
	} {
		if site := l.Sites(ir.Const("TABLE "+c.table), ir.Zero)[0]; site.Column != c.column || site.Needs != c.needs {
			t.Errorf("%s: column %q, needs %b", c.table, site.Column, site.Needs)
		}
	}
}

func TestReturns(t *testing.T) {
	l := newLowerer()
	for statement, want := range map[string]string{
		`SELECT id, org_id::text, board_id, title || 'x' FROM cards`:                 "id/Row org_id/Tenant board_id/Parent _",
		`SELECT coalesce(org_id, ''), coalesce(org_id, $1), max(org_id) FROM cards`:  "org_id/Tenant _ _",
		`SELECT CASE WHEN title = '' THEN org_id ELSE '' END FROM cards`:             "_",
		`SELECT 1, l.* FROM lanes l`:                                                 "_ org_id/Tenant id/Local name",
		`SELECT o FROM (SELECT org_id AS o FROM cards) c`:                            "org_id/Tenant",
		`SELECT * FROM (SELECT * FROM notes LIMIT 1) n`:                              "id/Row card_id/Parent body",
		`SELECT c.id, c.org_id, body FROM notes JOIN cards c ON c.id = card_id`:      "_ org_id/Tenant body; id/Row org_id/Tenant _",
		`SELECT b.org_id FROM cards c JOIN boards b ON b.name = c.title`:             "_; org_id/Tenant",
		`WITH c AS (SELECT * FROM cards) SELECT a.org_id, b.title FROM c a, c b`:     "_ _",
		`SELECT count(*), count(*) > 0 FROM cards LEFT JOIN boards ON true`:          "count exists; _ _",
		`SELECT EXISTS (SELECT 1 FROM cards), (SELECT count(*) FROM boards)`:         "exists _; _ count",
		`SELECT NOT EXISTS (SELECT 1 FROM cards), EXISTS (SELECT max(id) FROM orgs)`: "_ _; _ _",
		`SELECT (SELECT (SELECT org_id)), (SELECT count(*)) FROM cards`:              "org_id/Tenant _",
		`DELETE FROM cards RETURNING org_id`:                                         "org_id/Tenant",
		`INSERT INTO cards (title) VALUES ('') RETURNING id`:                         "id/Row",
		`DELETE FROM cards`:                              "?",
		`SELECT * FROM logs`:                             "?",
		`SELECT * FROM cards JOIN boards USING (org_id)`: "?; ?",
		`SELECT id FROM cards UNION SELECT id FROM orgs`: "?; ?",
	} {
		if got := describeReturns(l.Sites(ir.Const(statement), ir.Zero)); got != want {
			t.Errorf("%s\n got %s\nwant %s", statement, got, want)
		}
	}
	if got := describeReturns(l.Sites(text("SELECT ", hole, ", org_id FROM cards"), ir.Zero)); got != "?" {
		t.Errorf("behind a hole: got %s", got)
	}
}

// Each condition means one thing in MySQL and another in PostgreSQL.
func TestDialectsDiffer(t *testing.T) {
	const scoped, escaped = "org_id/Tenant=T", "or(org_id/Tenant=T, any)"
	for condition, want := range map[string]struct{ mysql, postgres, unknown string }{
		`org_id = ? AND title = 'a' || emb`:               {escaped, scoped, scoped},
		`org_id = ? || title = 'a'`:                       {escaped, "opaque(statement)", escaped},
		`org_id = ? AND (title = 'a') || (emb > 1)`:       {escaped, scoped, escaped},
		`org_id = ? AND lower(title) || lower(emb) = 'a'`: {escaped, scoped, scoped},
		`emb && org_id = ?`:                               {scoped, "any", scoped},
		`org_id = ? AND emb && meta`:                      {scoped, scoped, scoped},
		"emb # 1 > 0 AND org_id = ?":                      {"any", scoped, "any"},
		`org_id = ? /*! OR emb */`:                        {escaped, scoped, scoped},
		`emb > 1--1 AND org_id = ?`:                       {scoped, "any", "any"},
		`title = '\' AND org_id = ? AND title <> '' -- '`: {"any", scoped, scoped},
	} {
		for d, want := range map[dialect.Dialect]string{dialect.MySQL: want.mysql, dialect.PostgreSQL: want.postgres, dialect.Unknown: want.unknown} {
			tables := testSchema()
			tables.Dialect = d
			sites := sqltext.New(tables, words.New(nil, nil)).Sites(ir.Const("SELECT 1 FROM cards WHERE "+condition), ir.List(tenant))
			if got := show(sites[0].Filter); got != want {
				t.Errorf("%s in %q: got %s, want %s", condition, d, got, want)
			}
		}
	}
}

func TestMoveToAChosenTenant(t *testing.T) {
	sites := newLowerer().Sites(ir.Const("UPDATE cards SET title = $2, org_id = $2 WHERE org_id = $1"), ir.List(tenant, ir.Input(ir.FromBody)))
	if got, want := describe(sites), "update cards: org_id/Tenant=T; update cards: org_id/Tenant=input()"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
