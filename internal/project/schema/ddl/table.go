package ddl

import (
	"maps"
	"slices"
	"strings"
)

// A Table is a table or a view. Names keep their spelling, which shows their
// words, and are compared without regard to case.
type Table struct {
	Name    string
	Columns []string
	Keys    []Key
	// Partial is set if the table may have further columns.
	Partial bool
	// Unordered is set if the order of the columns is not known.
	Unordered bool
	Temporary bool
	// Sources names the tables that a view reads.
	Sources []string
	// RowSecurity is set if row-level security is enabled.
	RowSecurity bool
	Policies    []Policy

	has     map[string]bool // by lower-case column name; false for one that was removed
	parents []*Table        // that it is a partition of, or inherits from
}

// KeyKind is the kind of a constraint.
type KeyKind uint8

// The kinds of key.
const (
	Primary KeyKind = iota
	Unique
	Foreign
)

// A Key is a primary key, a unique constraint or index, or a foreign key.
type Key struct {
	Kind    KeyKind
	Name    string
	Columns []string
	// Table and References are the target of a foreign key. No References means its primary key.
	Table      string
	References []string

	target *Table // follows renames at no cost
}

// A Policy is a row-level security policy.
type Policy struct {
	Name string
	// Condition holds the words and strings of the policy's expressions.
	Condition []string
	// Restrictive policies narrow what the others allow.
	Restrictive bool
	// Public is set if the policy applies to every role.
	Public bool
	// InsertOnly is set if the policy says nothing of existing rows.
	InsertOnly bool
}

// Has reports whether the table has a column.
func (t *Table) Has(column string) bool { return t.has[strings.ToLower(column)] }

// Learn adds columns that something other than the table's migrations shows,
// unless those removed them.
func (t *Table) Learn(columns ...string) {
	for _, column := range columns {
		if _, known := t.has[strings.ToLower(column)]; !known {
			t.add(column)
			t.Unordered = true
		}
	}
}

func (t *Table) add(column string) {
	if column == "" || t.Has(column) {
		return
	}
	if t.has == nil {
		t.has = map[string]bool{}
	}
	t.has[strings.ToLower(column)] = true
	t.Columns = append(t.Columns, column)
}

// PrimaryKey returns the columns of the primary key, if there is one.
func (t *Table) PrimaryKey() []string {
	for _, key := range t.Keys {
		if key.Kind == Primary {
			return key.Columns
		}
	}
	return nil
}

// AddKey adds a key. A second primary key is ignored.
func (t *Table) AddKey(key Key) {
	if len(key.Columns) > 0 && (key.Kind != Primary || t.PrimaryKey() == nil) {
		t.Keys = append(t.Keys, key)
	}
}

// Merge adds what another declaration of the same table shows. Keys come from
// one declaration only, since the other may be an older state.
func (t *Table) Merge(other *Table) {
	hadKeys := t.PrimaryKey() != nil
	t.Learn(other.Columns...)
	for _, key := range other.Keys {
		if (key.Kind == Foreign || !hadKeys) && !slices.ContainsFunc(key.Columns, func(c string) bool { return !t.Has(c) }) {
			t.AddKey(key)
		}
	}
	t.Partial = t.Partial && other.Partial
	t.RowSecurity = t.RowSecurity || other.RowSecurity
	t.Policies = append(t.Policies, other.Policies...)
}

func named(name string) func(string) bool {
	return func(other string) bool { return strings.EqualFold(name, other) }
}

func (t *Table) dropColumn(column string) {
	if !t.Has(column) {
		return
	}
	t.has[strings.ToLower(column)] = false
	t.Columns = slices.DeleteFunc(t.Columns, named(column))
	t.Keys = slices.DeleteFunc(t.Keys, func(key Key) bool { return slices.ContainsFunc(key.Columns, named(column)) })
}

func (t *Table) renameColumn(from, to string) {
	switch {
	case to == "" || t.Has(to):
	case t.Has(from):
		rename := func(columns []string) []string {
			i := slices.IndexFunc(columns, named(from))
			if i < 0 {
				return columns
			}
			return slices.Concat(columns[:i], []string{to}, columns[i+1:])
		}
		t.Columns = rename(t.Columns)
		for i := range t.Keys {
			t.Keys[i].Columns = rename(t.Keys[i].Columns)
		}
		t.has[strings.ToLower(from)], t.has[strings.ToLower(to)] = false, true
	default:
		t.add(to)
	}
}

// dropKey removes the key of that name. MySQL names an index after its first column.
func (t *Table) dropKey(name string) {
	i := slices.IndexFunc(t.Keys, func(key Key) bool { return strings.EqualFold(key.Name, name) })
	if i < 0 {
		i = slices.IndexFunc(t.Keys, func(key Key) bool {
			return key.Kind == Unique && strings.HasSuffix(key.Name, "_key") && strings.EqualFold(key.Columns[0], name)
		})
	}
	if i >= 0 {
		t.Keys = slices.Delete(t.Keys, i, i+1)
	}
}

func (t *Table) renameKey(from, to string) {
	for i, key := range t.Keys {
		if strings.EqualFold(key.Name, from) {
			t.Keys[i].Name = to
		}
	}
}

// A Database is the state that statements act on.
type Database struct {
	tables  map[string]*Table // by lower-case name; nil for one that was dropped or renamed
	indexes map[string]*Table // the table of each named key
}

// NewDatabase returns a database with no tables.
func NewDatabase() *Database {
	return &Database{tables: map[string]*Table{}, indexes: map[string]*Table{}}
}

// Table returns the table of that name, or nil.
func (db *Database) Table(name string) *Table { return db.tables[strings.ToLower(name)] }

// Add adds a table, or merges it into the one of the same name.
func (db *Database) Add(t *Table) {
	if existing := db.Table(t.Name); existing != nil {
		existing.Merge(t)
		return
	}
	db.tables[strings.ToLower(t.Name)] = t
	for _, key := range t.Keys {
		db.indexes[strings.ToLower(key.Name)] = t
	}
}

// Tables returns the tables by name, with inherited columns and with foreign
// keys that name their targets as they are now called.
func (db *Database) Tables() []*Table {
	var tables []*Table
	for _, name := range slices.Sorted(maps.Keys(db.tables)) {
		t := db.tables[name]
		if t == nil {
			continue
		}
		for _, parent := range t.parents {
			t.Learn(parent.Columns...)
		}
		for i, key := range t.Keys {
			if key.target != nil && db.Table(key.target.Name) != nil {
				t.Keys[i].Table = key.target.Name
			}
		}
		tables = append(tables, t)
	}
	return tables
}

func (db *Database) rename(t *Table, to string) {
	if to == "" || db.Table(to) != nil {
		return
	}
	db.tables[strings.ToLower(t.Name)] = nil
	db.tables[strings.ToLower(to)] = t
	t.Name = to
}
