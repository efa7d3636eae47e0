package ddl

import (
	"errors"
	"fmt"
	"reflect"
	"strings"
	"testing"
)

// build runs a script, and describes the tables and the errors.
func build(script string) (tables, problems string) {
	statements, errs := Split(script, 1)
	var failures, lines []string
	for _, err := range errs {
		failures = append(failures, err.Error())
	}
	db := NewDatabase()
	for _, s := range statements {
		if _, err := db.Apply(s); err != nil {
			failures = append(failures, err.Error())
		}
	}
	for _, t := range db.Tables() {
		line := t.Name + "(" + strings.Join(t.Columns, " ") + ")"
		for _, key := range t.Keys {
			line += fmt.Sprintf(" %c%v%s", "PUF"[key.Kind], key.Columns, key.Table)
		}
		if t.Security.Enabled {
			line += fmt.Sprintf(" rls:%d", len(t.Security.Policies))
		}
		lines = append(lines, line)
	}
	return strings.Join(lines, "; "), strings.Join(failures, "; ")
}

var scripts = []struct{ name, script, want string }{
	{"constraints", `CREATE TABLE IF NOT EXISTS public."Doc" (id uuid PRIMARY KEY, "tenantId" uuid REFERENCES t (id), key varchar(20),
		tags text[] DEFAULT '{}'::text[], n numeric(3, 1) CHECK (n > 0), CHECK (n < 9), CONSTRAINT u UNIQUE NULLS NOT DISTINCT ("tenantId", key))`,
		"Doc(id tenantId key tags n) P[id] F[tenantId]t U[tenantId key]"},
	{"MySQL", "# it's MySQL\nCREATE TABLE `a` (`id` int, `key` text COMMENT 'it\\'s; fine', b text COMMENT 'b\\'s', PRIMARY KEY (`id`), KEY i (b), UNIQUE KEY u (b(10)), FULLTEXT f (b)) ENGINE=InnoDB;\n" +
		"ALTER TABLE a CHANGE b c text, ADD (d int, e int), ADD INDEX j (d), DROP INDEX u, ALGORITHM=INPLACE; RENAME TABLE a TO z;",
		"z(id key c d e) P[id]"},
	{"MySQL routine", "CREATE TABLE a (x int);\nDELIMITER $$\nCREATE PROCEDURE p() BEGIN IF 1 THEN DROP TABLE a; END IF; END$$\nDELIMITER ;\n" +
		"SET @s = IF(1, 'ALTER TABLE a ADD y int', 'SELECT 1');", "a(x y)"},
	{"SQLite rebuild", `CREATE TABLE [a] (id INTEGER PRIMARY KEY, x); CREATE TABLE c (a_id REFERENCES a);
		CREATE TRIGGER t AFTER INSERT ON a BEGIN SELECT CASE WHEN 1 THEN 2 END; DELETE FROM c; END;
		CREATE TABLE a2 (id INTEGER PRIMARY KEY, y); DROP TABLE a; ALTER TABLE a2 RENAME TO a;
		CREATE VIRTUAL TABLE f USING fts5(body, org UNINDEXED, tokenize = 'porter')`,
		"a(id y) P[id]; c(a_id) F[a_id]a; f(body org)"},
	{"ClickHouse", `CREATE TABLE db.e ON CLUSTER '{c}' (t String, key LowCardinality(String), INDEX i t TYPE minmax GRANULARITY 1) ENGINE = MergeTree PRIMARY KEY (t) ORDER BY t;
		CREATE TABLE d AS db.e ENGINE = Distributed(c, db, e); ALTER TABLE e ON CLUSTER c ADD COLUMN x UInt8 AFTER t;
		EXCHANGE TABLES d AND e; CREATE ROW POLICY p ON e USING t = 'a' TO r`, "d(t key x); e(t key) rls:1"},
	{"row policy on an unknown table", `CREATE TABLE a (x int); CREATE TABLE b (x int); CREATE ROW POLICY p ON ` + Hole + ` USING x = 1 TO r`, "a(x); b(x)"},
	{"renames", `CREATE TABLE a (id int, o int UNIQUE); CREATE TABLE c (p int, FOREIGN KEY (p) REFERENCES a (id));
		ALTER TABLE a RENAME o TO n; ALTER TABLE IF EXISTS ONLY a RENAME TO b`, "b(id n) U[n]; c(p) F[p]b"},
	{"dropped keys", `CREATE TABLE a (x int UNIQUE, y int, z int, w int); CREATE UNIQUE INDEX i ON a (y); CREATE UNIQUE INDEX CONCURRENTLY j ON a USING btree (z, lower(w::text));
		ALTER TABLE a DROP CONSTRAINT a_x_key; ALTER INDEX i RENAME TO k; DROP INDEX IF EXISTS public.k; ALTER TABLE a DROP y`, "a(x z w) U[z w]"},
	{"copies", `CREATE TABLE a (x int) PARTITION BY RANGE (x); CREATE TABLE p PARTITION OF a DEFAULT; CREATE TABLE l (LIKE a INCLUDING ALL, z int);
		ALTER TABLE a ADD y int; CREATE TABLE s AS SELECT x AS k, count(*) n FROM a; CREATE OR REPLACE VIEW v AS SELECT q.*, l.z FROM a q JOIN l USING (x)`,
		"a(x y); l(x z); p(x y); s(k n); v(x y z)"},
	{"DO block", `CREATE TABLE a (x int); CREATE TABLE b (x int); CREATE FUNCTION f() RETURNS void AS $f$ DROP TABLE a; $f$;
		DO $$ DECLARE t text; BEGIN IF NOT EXISTS (SELECT 1) THEN ALTER TABLE a ADD y int; END IF;
		FOREACH t IN ARRAY ARRAY['a', 'b'] LOOP EXECUTE format('ALTER TABLE %I ENABLE ROW LEVEL SECURITY', t);
		EXECUTE 'CREATE POLICY p ON ' || quote_ident(t) || ' USING (x = 1)'; END LOOP; END $$; DROP POLICY p ON b`, "a(x y) rls:1; b(x) rls:0"},
	{"called routine", "CREATE TABLE a (x int);\nDELIMITER //\nCREATE PROCEDURE p() BEGIN IF NOT EXISTS (SELECT 1) THEN ALTER TABLE a ADD y int; END IF; END//\n" +
		"DELIMITER ;\nCALL p();", "a(x y)"},
	{"routine in a loop", `CREATE TABLE a (x int); CREATE TABLE b (x int);
		CREATE FUNCTION f(t text) RETURNS void AS $$ BEGIN EXECUTE format('ALTER TABLE %I ENABLE ROW LEVEL SECURITY', t); END $$;
		DO $$ DECLARE r record; BEGIN FOR r IN SELECT tablename FROM pg_tables WHERE tablename NOT IN ('a') LOOP PERFORM f(r.tablename); END LOOP; END $$`,
		"a(x); b(x) rls:0"},
	{"namesakes", `CREATE TABLE s.a (x int); CREATE TABLE a (y int); CREATE TABLE t.a (z int); ALTER TABLE s.a ADD w int; DROP TABLE s.a;
		ALTER TABLE t.a RENAME TO b`, "a(y); b(z)"},
	{"dump", "\\connect db\n/* a /* nested */ one */ CREATE TABLE a (x int);\nCOPY a FROM stdin;\nit's\tdata\n\\.\nALTER TABLE ONLY a ADD CONSTRAINT k PRIMARY KEY (x);\nGRANT CREATE TABLE TO r;", "a(x) P[x]"},
	{"no semicolons", "CREATE TABLE a (x int)\nGO\nCREATE TABLE b (y int)", "a(x); b(y)"},
	{"templates", "CREATE TABLE ${SCHEMA}.a (x int); CREATE TABLE {prefix}b (x int); CREATE TABLE :s.c (x int); ALTER TABLE {{.T}} ADD y int", "a(x); c(x)"},
	{"named arguments", `CREATE TABLE ?DB.a ?ON_CLUSTER (x UInt32 Codec(Delta, ?CODEC)) ENGINE = ?(REPLICATED)MergeTree TTL t + INTERVAL ?KEEP;
		CREATE TABLE b ?ON_CLUSTER (x UInt8); ALTER TABLE a ?ON_CLUSTER ADD COLUMN y UInt8; DROP TABLE ?DB.b ?ON_CLUSTER`, "a(x y)"},
	{"split marks", "CREATE TABLE a (x int)\n--migration:split\nCREATE VIEW v AS SELECT x AS y FROM a\n--bun:split\nDROP VIEW w", "a(x); v(y)"},
	{"SQL Server", `IF OBJECT_ID(N'[dbo].[a]') IS NULL BEGIN CREATE TABLE [dbo].[a] (id INT IDENTITY (1, 1), x NVARCHAR(MAX), PRIMARY KEY CLUSTERED (id ASC)) END
GO
IF EXISTS (SELECT 1 FROM sys.fulltext_catalogs) DROP FULLTEXT CATALOG c; CREATE FULLTEXT CATALOG c; CREATE FULLTEXT INDEX ON a (x) KEY INDEX k;
IF NOT EXISTS (SELECT 1) CREATE UNIQUE NONCLUSTERED INDEX u ON a (x); ELSE PRINT 'there';
ALTER TABLE a ADD y INT NULL, z INT NULL
GO
ALTER TABLE a WITH CHECK ADD CONSTRAINT f FOREIGN KEY (y) REFERENCES b (id);
EXEC sp_rename 'dbo.a.z', 'w', 'COLUMN'; IF 1 = 1 EXEC('ALTER TABLE a ADD v INT'); EXEC sp_rename 'a', 'c'`, "c(id x y w v) P[id] U[x] F[y]b"},
	{"goose", "-- +goose Up\nCREATE TABLE a (x int);\n-- +goose Down\nDROP TABLE a;", "a(x)"},
	{"dbmate, down first", "-- migrate:down\nCREATE TABLE b (x int);\n--migrate:up\nCREATE TABLE a (x int);", "a(x)"},
	{"sql-migrate", "-- +migrate Up\nCREATE TABLE a (x int);\n-- +MIGRATE DOWN\nnot even ' SQL", "a(x)"},
	{"prose", "CREATE TABLE a (x int); drop table a if you must", "a(x)"},
}

func TestScripts(t *testing.T) {
	for _, test := range scripts {
		if got, problems := build(test.script); got != test.want || problems != "" {
			t.Errorf("%s:\n got %s\nwant %s\nproblems: %s", test.name, got, test.want, problems)
		}
		if got, _ := build(strings.ReplaceAll(strings.ToLower(test.script), "%i", "%I")); !strings.EqualFold(got, test.want) {
			t.Errorf("%s in lower case: got %s", test.name, got)
		}
	}
}

func TestUnreadable(t *testing.T) {
	for bad, want := range map[string]string{
		"CREATE TABLE b (x int;":            "the parentheses of this CREATE TABLE do not match",
		"CREATE TABEL b (x int);":           "unknown statement CREATE TABEL",
		"CREAT TABLE b (x int);":            `"CREAT" does not start a statement`,
		"CREATE TABLE (x int);":             "the table has no name",
		"CREATE TABLE b x int;":             "cannot read the columns of b",
		"ALTER TABLE a ADDD y int;":         "cannot read ALTER TABLE a ADDD",
		"ALTER TABLE a ADD;":                "cannot read a column of a",
		"ALTER TABLE a ADD y DEFAULT 'x;":   "the quote ' is not closed",
		"DO $$ BEGIN ALTER TABLE a ADD y;":  "the block that starts with $$ is not closed",
		"/* ALTER TABLE a ADD y int;":       "a comment is not closed",
		"<<<<<<< HEAD\nALTER TABLE b ADD y": `"<<<<<<<" does not start a statement`,
	} {
		if tables, got := build("CREATE TABLE a (x int);\n" + bad); tables != "a(x)" || !strings.HasPrefix(got, "line 2: "+want) {
			t.Errorf("%s: got tables %s and %q, want %q", bad, tables, got, want)
		}
	}
}

func TestEndlessRoutine(t *testing.T) {
	_, got := build("CREATE FUNCTION f() RETURNS void AS $$ BEGIN" + strings.Repeat(" PERFORM f();", 50) + " END $$;\nSELECT f()")
	if want := "line 2: its loops and routines run too many statements"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestUses(t *testing.T) {
	for query, want := range map[string][]Use{
		"SELECT b, extract(day FROM at) FROM a WHERE org = $1 AND id IN (?)":  {{"a", []string{"id", "org"}, false}},
		"INSERT INTO a (org, b) VALUES (:org, :b)":                            {{"a", []string{"b", "org"}, true}},
		"SELECT 1 FROM a x JOIN b ON b.id = x.b_id WHERE x.org = 1 AND k = 2": {{"a", []string{"org"}, false}, {"b", []string{"id"}, false}},
		"DELETE FROM a WHERE id IN (SELECT id FROM b WHERE org = 1)":          {{"a", nil, false}, {"b", nil, false}},
		"WITH c AS (SELECT 1) SELECT * FROM c WHERE org = 1":                  nil,
		"SELECT * FROM " + Hole + " WHERE org = 1":                            nil,
		"update failed for org = 1":                                           nil,
	} {
		if got := Uses(query); !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %v, want %v", query, got, want)
		}
	}
}

func FuzzSplit(f *testing.F) {
	for _, test := range scripts {
		f.Add(test.script)
	}
	f.Fuzz(func(t *testing.T, script string) {
		statements, errs := Split(script, 1)
		lines := strings.Count(script, "\n") + 1
		for _, err := range errs {
			if err.Line < 1 || err.Line > lines {
				t.Errorf("%v is outside the %d lines", err, lines)
			}
		}
		db := NewDatabase()
		for _, s := range statements {
			if fault, ok := errors.AsType[*Error](db.Amend(s)); ok && (fault.Line < 1 || fault.Line > lines) {
				t.Errorf("%v is outside the %d lines", fault, lines)
			}
		}
		for _, table := range db.Tables() {
			if db.Table(table.Name) != table {
				t.Errorf("%q is filed under another name", table.Name)
			}
		}
		Uses(script)
	})
}
