package ddl

import (
	"maps"
	"slices"
	"strings"
)

// A Database is the state that statements act on.
type Database struct {
	tables map[string]*Table // by lower-case name; nil for one that was dropped or renamed
	// namesakes holds, by lower-case name, the tables of other database schemas that share it.
	namesakes map[string][]*Table
	indexes   map[string]*Table // the table of each named key
	routines  map[string]Routine
}

// A qualifiedName is a name with its database schema, which is "" for the default one.
type qualifiedName struct{ space, name string }

// NewDatabase returns a database with no tables.
func NewDatabase() *Database {
	return &Database{tables: map[string]*Table{}, namesakes: map[string][]*Table{}, indexes: map[string]*Table{}, routines: map[string]Routine{}}
}

// Table returns the table of that name, or nil.
func (db *Database) Table(name string) *Table { return db.tables[strings.ToLower(name)] }

// find returns the table of that name in that database schema, or else in any.
func (db *Database) find(q qualifiedName) *Table {
	for _, t := range db.namesakes[strings.ToLower(q.name)] {
		if t.space == q.space {
			return t
		}
	}
	return db.Table(q.name)
}

// Add adds a table, or merges it into the one of the same name.
func (db *Database) Add(t *Table) {
	if existing := db.Table(t.Name); existing != nil {
		existing.Merge(t)
	} else {
		db.insert(t)
	}
}

// declare is like Add, but keeps the tables of different database schemas apart.
func (db *Database) declare(t *Table, replace bool) {
	switch existing := db.find(qualifiedName{t.space, t.Name}); {
	case existing == nil || existing.space != t.space:
		db.insert(t)
	case replace:
		db.remove(existing)
		db.insert(t)
	default:
		existing.Merge(t)
	}
}

func (db *Database) insert(t *Table) {
	if name := strings.ToLower(t.Name); db.tables[name] == nil {
		db.tables[name] = t
	} else {
		db.namesakes[name] = append(db.namesakes[name], t)
	}
	for _, key := range t.Keys {
		db.indexes[strings.ToLower(key.Name)] = t
	}
}

func (db *Database) remove(t *Table) {
	name := strings.ToLower(t.Name)
	others := slices.DeleteFunc(db.namesakes[name], func(other *Table) bool { return other == t })
	if db.tables[name] == t {
		db.tables[name] = nil
		if len(others) > 0 {
			db.tables[name], others = others[0], others[1:]
		}
	}
	db.namesakes[name] = others
}

func (db *Database) rename(t *Table, to string) {
	if taken := db.find(qualifiedName{t.space, to}); to == "" || taken != nil && taken.space == t.space {
		return
	}
	db.remove(t)
	t.Security.rename(t.Name, to)
	t.Name = to
	db.insert(t)
}

func (db *Database) sorted() []*Table {
	var tables []*Table
	for _, name := range slices.Sorted(maps.Keys(db.tables)) {
		if t := db.tables[name]; t != nil {
			tables = append(tables, t)
		}
	}
	return tables
}

// Tables returns the tables by name, with inherited columns and with foreign
// keys that name their targets as they are now called. Namesakes become one
// table, since the search path decides which of them a statement means.
func (db *Database) Tables() []*Table {
	tables := db.sorted()
	for _, t := range tables {
		for _, other := range db.namesakes[strings.ToLower(t.Name)] {
			differ := t.Security.Enabled != other.Security.Enabled
			optional := slices.DeleteFunc(slices.Concat(t.Columns, other.Columns), func(column string) bool {
				return t.requires(column) && other.requires(column)
			})
			t.Merge(other)
			for _, column := range optional {
				t.Describe(column, true, t.Default(column))
			}
			t.Security.Unsure = t.Security.Unsure || differ
		}
		for _, parent := range t.parents {
			t.Learn(parent.Columns...)
		}
		for i, key := range t.Keys {
			if key.target != nil && db.Table(key.target.Name) != nil {
				t.Keys[i].Table = key.target.Name
			}
		}
	}
	clear(db.namesakes)
	return tables
}
