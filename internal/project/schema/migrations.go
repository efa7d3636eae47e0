package schema

import (
	"cmp"
	"errors"
	"maps"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/tenantvet/tenantvet/internal/output/finding"
	"github.com/tenantvet/tenantvet/internal/project/config"
	"github.com/tenantvet/tenantvet/internal/project/schema/ddl"
	"github.com/tenantvet/tenantvet/internal/project/words"
)

// A builder joins what the files say into one database.
type builder struct {
	files []*file
	cfg   *config.Config
	vocab *words.Vocabulary

	db *ddl.Database
	// origins says what first declared each table.
	origins map[*ddl.Table]Origin
	// settled holds the tables that SQL migrations declare, to which nothing else adds.
	settled   map[*ddl.Table]bool
	hooked    map[*ddl.Table]Hooks
	relations map[string]map[string]string
	models    map[string]*ddl.Table
	// filled holds the lower-case names of the tables that the code inserts into.
	filled map[string]bool
	// compared holds, by lower-case table, the columns that queries use where no migration lists them all.
	compared map[string][]string
	// leftovers are the statements about tables that their own set does not declare.
	leftovers  []leftover
	problems   []finding.Problem
	migrations []string
}

type leftover struct {
	file      *file
	statement ddl.Statement
}

func newBuilder(files []*file, cfg *config.Config, vocab *words.Vocabulary) *builder {
	return &builder{
		files: files, cfg: cfg, vocab: vocab, db: ddl.NewDatabase(),
		origins: map[*ddl.Table]Origin{}, settled: map[*ddl.Table]bool{},
		hooked: map[*ddl.Table]Hooks{}, relations: map[string]map[string]string{}, models: map[string]*ddl.Table{},
		filled: map[string]bool{}, compared: map[string][]string{},
	}
}

func (b *builder) declare(t *ddl.Table, origin Origin) {
	if b.db.Table(t.Name) == nil {
		b.origins[t] = origin
	}
	b.db.Add(t)
}

// A migrationSet is the files that build one database, in order. A project may
// have several, for other dialects or services, or as a snapshot of another.
type migrationSet struct {
	dir        string
	files      []*file
	statements int
}

var (
	versionPrefix = regexp.MustCompile(`^[vV]?\d+([._-]\d+)*`)
	digits        = regexp.MustCompile(`\d+`)
	dialectPart   = regexp.MustCompile(`(?i)\.(postgres|postgresql|pg|cockroach|mysql|mariadb|sqlite3?|clickhouse|mssql)\.`)
	flywayUndo    = regexp.MustCompile(`^u\d[\d._]*__`)
	downSuffix    = regexp.MustCompile(`(?i)([_-])(down|rollback)(\.\w+)$`)
)

// version returns the numbers that a migration's name, or else its directory's, starts with.
func version(rel string) []string {
	prefix := versionPrefix.FindString(path.Base(rel))
	if prefix == "" && isSQL(rel) {
		prefix = versionPrefix.FindString(path.Base(path.Dir(rel)))
	}
	return digits.FindAllString(prefix, -1)
}

// compareNumbers orders strings of digits of any length.
func compareNumbers(a, b string) int {
	a, b = strings.TrimLeft(a, "0"), strings.TrimLeft(b, "0")
	return cmp.Or(cmp.Compare(len(a), len(b)), cmp.Compare(a, b))
}

// undoes reports whether a file is a down migration. 7_scale_down.sql is one only beside its opposite.
func (f *file) undoes(exists map[string]bool) bool {
	name := strings.ToLower(path.Join(path.Base(path.Dir(f.rel)), path.Base(f.rel)))
	parts := strings.FieldsFunc(name, func(r rune) bool { return r == '.' || r == '/' })
	if slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(" down undo rollback rollbacks revert ", " "+part+" ") }) ||
		flywayUndo.MatchString(path.Base(name)) {
		return true
	}
	return downSuffix.MatchString(path.Base(name)) &&
		(exists[strings.ToLower(downSuffix.ReplaceAllString(f.path, "${1}up$3"))] || exists[strings.ToLower(downSuffix.ReplaceAllString(f.path, "$3"))])
}

// migrationSets groups the files that hold DDL, the most telling set first.
func (b *builder) migrationSets() []*migrationSet {
	exists := map[string]bool{}
	for _, f := range b.files {
		exists[strings.ToLower(f.path)] = true
	}
	byKey := map[string]*migrationSet{}
	versions := map[*file][]string{}
	for _, f := range b.files {
		if f.schemaless || len(f.facts.Statements)+len(f.facts.Errors) == 0 || f.undoes(exists) {
			continue
		}
		key := filepath.Dir(f.path)
		if versions[f] = version(f.rel); versions[f] != nil {
			if versionPrefix.MatchString(filepath.Base(key)) && f.pkg == "" && !versionPrefix.MatchString(path.Base(f.rel)) {
				key = filepath.Dir(key)
			}
			key += "\x00numbered" + strings.ToLower(dialectPart.FindString(path.Base(f.rel)))
		}
		if byKey[key] == nil {
			dir, _, _ := strings.Cut(key, "\x00")
			byKey[key] = &migrationSet{dir: dir}
		}
		byKey[key].files = append(byKey[key].files, f)
		byKey[key].statements += len(f.facts.Statements)
	}
	var sets []*migrationSet
	for _, key := range slices.Sorted(maps.Keys(byKey)) {
		slices.SortStableFunc(byKey[key].files, func(f, g *file) int { return slices.CompareFunc(versions[f], versions[g], compareNumbers) })
		sets = append(sets, byKey[key])
	}
	rank := func(s *migrationSet) int {
		if s.files[0].isMigration() {
			return 0
		}
		return 1
	}
	slices.SortStableFunc(sets, func(s, t *migrationSet) int { return cmp.Or(rank(s)-rank(t), t.statements-s.statements) })
	return sets
}

// runMigrations runs each set on a database of its own, and merges the results.
func (b *builder) runMigrations() {
	for _, set := range b.migrationSets() {
		db := ddl.NewDatabase()
		origin := FromGoStrings
		for _, f := range set.files {
			if f.pkg == "" {
				origin = FromMigrations
			}
			b.runFile(db, f)
		}
		b.db.AddRoutines(db)
		tables := db.Tables()
		for _, t := range tables {
			b.declare(t, origin)
			if origin == FromMigrations && set.files[0].isMigration() && !t.Partial {
				b.settled[b.db.Table(t.Name)] = true
			}
		}
		if len(tables) > 0 && !slices.Contains(b.migrations, set.dir) {
			b.migrations = append(b.migrations, set.dir)
		}
	}
}

func (b *builder) runFile(db *ddl.Database, f *file) {
	for _, err := range f.facts.Errors {
		b.report(f, err)
	}
	migration := f.isMigration()
	for _, statement := range f.facts.Statements {
		// Elsewhere, dropping a table is how a tool or a test starts afresh.
		if !migration && statement.DropsTable() {
			continue
		}
		deferred, err := db.Apply(statement)
		// A Go string that only starts like a statement is prose or a fragment.
		if err != nil && f.pkg == "" {
			b.report(f, err)
		}
		for _, statement := range deferred {
			if migration || !statement.Removes() {
				b.leftovers = append(b.leftovers, leftover{f, statement})
			}
		}
	}
}

// runLeftovers runs the statements that change a table of another set or of a model.
func (b *builder) runLeftovers() {
	for _, l := range b.leftovers {
		if err := b.db.Amend(l.statement); err != nil && l.file.pkg == "" {
			b.report(l.file, err)
		}
	}
}

// report records a problem, if the file is meant to declare tables.
func (b *builder) report(f *file, err error) {
	fault, ok := errors.AsType[*ddl.Error](err)
	declares := f.isMigration() || len(f.facts.Statements) > 0 || ok && strings.Contains(fault.Reason, "CREATE TABLE")
	if !ok || !declares || b.cfg.Excludes(f.path) {
		return
	}
	// After one slip, the rest of a file may be nothing but errors.
	const mostPerFile = 3
	if n := len(b.problems); n >= mostPerFile && b.problems[n-mostPerFile].Pos.File == f.path {
		return
	}
	b.problems = append(b.problems, finding.Problem{
		Pos:     finding.Position{File: f.path, Line: fault.Line, Column: 1},
		Package: f.pkg,
		Kind:    finding.BadMigration,
		Reason:  "cannot read the migration: " + fault.Reason,
	})
}

// addUses learns from queries the tenant columns of tables that no migration declares.
func (b *builder) addUses() {
	for _, f := range b.files {
		if len(f.facts.Uses) == 0 || f.isMigration() && len(f.facts.Statements) > 0 {
			continue
		}
		for _, use := range f.facts.Uses {
			b.filled[key(use.Table)] = b.filled[key(use.Table)] || use.Inserts
			if t := b.db.Table(use.Table); t == nil || t.Partial {
				b.compared[key(use.Table)] = append(b.compared[key(use.Table)], use.Columns...)
			}
			columns := slices.DeleteFunc(slices.Clone(use.Columns), func(column string) bool { return b.vocab.Tenant(column) == 0 })
			switch t := b.db.Table(use.Table); {
			case t == nil:
				t = &ddl.Table{Name: use.Table, Partial: true}
				t.Learn(columns...)
				if slices.Contains(f.facts.Collections, use.Table) {
					t.AddKey(ddl.Key{Kind: ddl.Primary, Columns: []string{"_id"}})
				}
				b.declare(t, FromQueries)
			case t.Partial || !b.settled[t] && b.origins[t] != FromGoStrings:
				t.Learn(columns...)
			default:
				t.Suspect(columns...)
			}
		}
	}
}
