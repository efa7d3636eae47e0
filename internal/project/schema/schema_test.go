package schema

import (
	"bytes"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/tools/txtar"

	"github.com/tenantvet/tenantvet/internal/frontend/sql/dialect"
	"github.com/tenantvet/tenantvet/internal/project/config"
	"github.com/tenantvet/tenantvet/internal/project/schema/gosource"
)

type mapMemo map[string][]byte

func (m mapMemo) Get(key string) ([]byte, bool) { data, ok := m[key]; return data, ok }
func (m mapMemo) Put(key string, data []byte)   { m[key] = data }

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func write(t testing.TB, dir, name, content string) {
	t.Helper()
	name = filepath.Join(dir, name)
	must(t, os.MkdirAll(filepath.Dir(name), 0o755))
	must(t, os.WriteFile(name, []byte(content), 0o644))
}

func scan(t testing.TB, dir string, memo Memo) *Schema {
	t.Helper()
	cfg, err := config.Find(dir)
	must(t, err)
	s, err := Scan(dir, cfg, memo)
	must(t, err)
	return s
}

func describe(s *Schema, dir string) string {
	var lines []string
	for _, name := range slices.Sorted(maps.Keys(s.Tables)) {
		t := s.Tables[name]
		parts := []string{name, []string{"shared", "owned", "root", "child"}[t.Class], strings.Join(slices.Sorted(maps.Keys(t.Scopes)), ",")}
		if t.Primary != nil {
			parts = append(parts, fmt.Sprintf("pk%v", t.Primary))
		}
		for _, columns := range t.Unique {
			parts = append(parts, fmt.Sprintf("unique%v", columns))
		}
		for _, fk := range t.Parents {
			parts = append(parts, fk.Columns[0]+">"+fk.Table)
		}
		if t.EnforcedBy == config.ByRLS {
			parts = append(parts, string(t.EnforcedBy))
		}
		for _, orm := range slices.Sorted(maps.Keys(t.Hooks)) {
			for i, call := range []string{"queries", "rows", "creates", "updates", "deletes"} {
				if t.Hooks[orm]&(1<<i) != 0 {
					parts = append(parts, string(orm)+"-"+call)
				}
			}
		}
		lines = append(lines, strings.Join(strings.Fields(strings.Join(parts, " ")), " "))
	}
	for _, name := range slices.Sorted(maps.Keys(s.Models)) {
		lines = append(lines, "model "+name+" "+s.Models[name])
	}
	for _, p := range s.Problems {
		lines = append(lines, fmt.Sprintf("problem %s:%d %s", filepath.ToSlash(strings.TrimPrefix(p.Pos.File, dir)[1:]), p.Pos.Line, p.Reason))
	}
	return strings.Join(lines, "\n") + "\n"
}

// TestProjects scans each archive as it is and as Windows would save it, with every state of the memo.
func TestProjects(t *testing.T) {
	archives, err := filepath.Glob("testdata/*.txtar")
	if must(t, err); len(archives) == 0 {
		t.Fatal("no archives")
	}
	for _, name := range archives {
		for _, windows := range []bool{false, true} {
			t.Run(fmt.Sprintf("%s/windows=%v", filepath.Base(name), windows), func(t *testing.T) {
				archive, err := txtar.ParseFile(name)
				must(t, err)
				dir, want := t.TempDir(), string(archive.Files[0].Data)
				module := dir
				for _, f := range archive.Files[1:] {
					if windows && filepath.Ext(f.Name) != ".mod" {
						f.Data = append([]byte("\ufeff"), bytes.ReplaceAll(f.Data, []byte("\n"), []byte("\r\n"))...)
					}
					if write(t, dir, f.Name, string(f.Data)); f.Name == "module/go.mod" {
						module = filepath.Join(dir, "module")
					}
				}
				digest, memo := scan(t, module, nil).Digest(), mapMemo{}
				check := func(state string) {
					s := scan(t, module, memo)
					if got := describe(s, dir); got != want || s.Digest() != digest {
						t.Fatalf("%s: digest %s, want %s; got\n%swant\n%s", state, s.Digest(), digest, got, want)
					}
				}
				check("empty memo")
				check("nothing changed")
				write(t, module, "added.go", "package m")
				check("a file added")
				for _, data := range memo {
					data[len(data)/2]++
				}
				check("corrupt memo")
			})
		}
	}
}

func TestMemoFollowsEdits(t *testing.T) {
	dir, memo := t.TempDir(), mapMemo{}
	write(t, dir, "go.mod", "module m")
	names := func() bool { return scan(t, dir, memo).NamesTenant() }
	edit := func(column string, at time.Time) {
		write(t, dir, "schema.sql", "CREATE TABLE a ("+column+" int)")
		must(t, os.Chtimes(filepath.Join(dir, "schema.sql"), at, at))
	}
	// The edits keep the size and the time, as two within one tick of the clock do, and as a copy that keeps times may.
	for _, at := range []time.Time{time.Now().Add(time.Hour), time.Now().Add(-time.Hour), time.Unix(0, 0)} {
		if edit("org_id", at); !names() {
			t.Errorf("%v: missed a new tenant column", at)
		}
		if edit("abc_id", at); names() {
			t.Errorf("%v: kept an old tenant column", at)
		}
	}
	if write(t, dir, config.FileName, "tenant: {names: [abc]}"); !names() {
		t.Error("missed a change of the configuration")
	}
	if must(t, os.Remove(filepath.Join(dir, "schema.sql"))); names() {
		t.Error("kept a deleted file")
	}
}

func TestRefers(t *testing.T) {
	dir := t.TempDir()
	write(t, dir, "go.mod", "module m")
	write(t, dir, "schema.sql", `CREATE TABLE orgs (id int PRIMARY KEY);
		CREATE TABLE lanes (org_id int, id int, PRIMARY KEY (org_id, id));
		CREATE TABLE stories (id int PRIMARY KEY, org_id int, lane int, title text, FOREIGN KEY (org_id, lane) REFERENCES lanes);
		CREATE TABLE covers (story_id int PRIMARY KEY, image_id int);`)
	s := scan(t, dir, nil)
	for column, want := range map[string]string{
		"orgs.id": "orgs", "lanes.id": "lanes", "stories.ID": "stories", "stories.org_id": "orgs", "stories.lane": "lanes",
		"stories.title": "", "covers.story_id": "stories", "covers.image_id": "", "logs.parentStoryID": "stories", "logs.id": "",
	} {
		table, name, _ := strings.Cut(column, ".")
		if got := s.Refers(table, name); got != want {
			t.Errorf("%s refers to %q, want %q", column, got, want)
		}
	}
}

func TestRival(t *testing.T) {
	const edges = `CREATE TABLE crews (id int PRIMARY KEY); CREATE TABLE a (crew_as int REFERENCES crews);
		CREATE TABLE b (crew_bs int REFERENCES crews); CREATE TABLE c (crew_cs int REFERENCES crews); CREATE TABLE d (org_id int);`
	for migration, want := range map[string]*Rival{
		"CREATE TABLE a (f_teamid int); CREATE TABLE b (f_teamid int); CREATE TABLE c (f_teamid int)": {Column: "f_teamid", Tables: 3},
		"CREATE TABLE a (f_orgid int); CREATE TABLE b (f_orgid int); CREATE TABLE c (f_orgid int)":    nil,

		edges: {Column: "crew_as", Target: "crews", Tables: 3, Owned: 1},
		edges + "CREATE TABLE e (org_id int, crew_id int)": {Column: "crew_id", Target: "crews", Tables: 3, Owned: 2},
		edges + "CREATE TABLE e (org_id int)":              nil,
	} {
		dir := t.TempDir()
		write(t, dir, "schema.sql", migration)
		if got := scan(t, dir, nil).Rival; !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %+v, want %+v", migration, got, want)
		}
	}
}

func TestDialect(t *testing.T) {
	const mysqlTable, plainTable = "CREATE TABLE a (id int AUTO_INCREMENT)", "CREATE TABLE a (id int)"
	for _, test := range []struct {
		config, imports, migration string
		want                       dialect.Dialect
	}{
		{"", `"database/sql"`, plainTable, dialect.Unknown},
		{"", `"database/sql"`, mysqlTable, dialect.MySQL},
		{"", `"database/sql"`, mysqlTable + "; CREATE TABLE b (j jsonb)", dialect.Unknown},
		{"", `_ "modernc.org/sqlite"`, mysqlTable, dialect.SQLite},
		{"", `"gorm.io/driver/mysql"; "github.com/jackc/pgx/v5"`, mysqlTable, dialect.Unknown},
		{"schema: {dialect: Postgres}", `"gorm.io/driver/mysql"`, mysqlTable, dialect.PostgreSQL},
	} {
		dir := t.TempDir()
		write(t, dir, "go.mod", "module m")
		write(t, dir, config.FileName, test.config)
		write(t, dir, "m.go", "package m; import ("+test.imports+")")
		write(t, dir, "schema.sql", test.migration)
		if got := scan(t, dir, nil).Dialect; got != test.want {
			t.Errorf("%+v: got %q", test, got)
		}
	}
}

func TestUnreadableInput(t *testing.T) {
	dir := t.TempDir()
	write(t, dir, "go.mod", "module m")
	write(t, dir, "migrations/1.sql", "\x1f\x8b\x08\x00\x00binary")
	write(t, dir, "migrations/2.sql", "")
	must(t, os.Truncate(filepath.Join(dir, "migrations/2.sql"), maxFileSize+1))
	const want = "problem migrations/1.sql:1 cannot read the migration: not a text file; save it as UTF-8\n" +
		"problem migrations/2.sql:1 cannot read the migration: it is larger than the limit of 32 MB\n"
	if got := describe(scan(t, dir, nil), dir); got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
	_, err := Scan(dir, &config.Config{Dir: dir, Schema: config.Schema{Paths: []string{"migratoins"}}}, nil)
	if err == nil || !strings.Contains(err.Error(), `"migratoins" matches no`) {
		t.Errorf("a path that matches nothing: got %v", err)
	}
}

// FuzzGoFile checks that any Go text, however broken, gives a consistent schema.
func FuzzGoFile(f *testing.F) {
	for _, name := range []string{"orms", "ent", "gostrings"} {
		archive, err := txtar.ParseFile("testdata/" + name + ".txtar")
		must(f, err)
		for _, source := range archive.Files {
			if filepath.Ext(source.Name) == ".go" {
				f.Add(source.Data)
			}
		}
	}
	f.Fuzz(func(t *testing.T, src []byte) {
		s := learn([]*file{{path: "a.go", rel: "a.go", pkg: "m", facts: &facts{File: gosource.Read(src, "m")}}}, new(config.Config))
		for _, table := range s.Tables {
			for _, fk := range table.Parents {
				if s.Tables[fk.Table] == nil || len(fk.Key) != len(fk.Columns) {
					t.Errorf("%s has the foreign key %v", table.Name, fk)
				}
			}
		}
	})
}

func BenchmarkScan(b *testing.B) {
	dir := b.TempDir()
	write(b, dir, "go.mod", "module m")
	for i := range 1000 {
		write(b, dir, fmt.Sprintf("migrations/%d.sql", i), fmt.Sprintf("CREATE TABLE t%d (id int PRIMARY KEY, tenant_id int);", i))
	}
	for b.Loop() {
		scan(b, dir, nil)
	}
}
