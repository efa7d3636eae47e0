package ddl

import (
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
	// Partitioned is set if the rows of other tables show in it.
	Partitioned bool
	// MayHave holds the columns that it is suspected to have.
	MayHave []string
	// Sources names the tables that a view reads.
	Sources  []string
	View     *View
	Security Security

	space   string
	has     map[string]bool // by lower-case column name; false for one that was removed
	traits  map[string]traits
	notNull bool     // columns are NOT NULL unless their type says otherwise, as in ClickHouse
	parents []*Table // that it is a partition of, or inherits from
}

// KeyKind is the kind of a constraint.
type KeyKind uint8

// The kinds of key.
const (
	Primary KeyKind = iota
	Unique
	Foreign
	// Replacing is the sorting key of a ClickHouse table that keeps only the latest row for each value of it.
	Replacing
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

// A View is the definition of one.
type View struct {
	Query string
	// Columns holds the names that it gives to the first columns of its query.
	Columns []string `json:",omitempty"`
	// Invoker is set if it reads its tables with its user's rights, not its owner's.
	Invoker bool
	// Materialized is set if it holds the rows that its query once gave.
	Materialized bool
}

// traits are what a column's definition says beyond its name.
type traits struct {
	nullable bool
	fallback string // the expression behind DEFAULT
}

func (t *Table) requires(column string) bool { return t.Has(column) && !t.Nullable(column) }

// Nullable reports whether a column is known to allow NULL.
func (t *Table) Nullable(column string) bool {
	return t.traits[strings.ToLower(column)].nullable && !t.notNull && !slices.ContainsFunc(t.PrimaryKey(), named(column))
}

// Default returns the expression that fills a column that an insert leaves out, or "".
func (t *Table) Default(column string) string { return t.traits[strings.ToLower(column)].fallback }

// Describe says whether a column allows NULL, and what its default is.
func (t *Table) Describe(column string, nullable bool, fallback string) {
	if t.traits == nil {
		t.traits = map[string]traits{}
	}
	t.traits[strings.ToLower(column)] = traits{nullable, fallback}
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

// Suspect notes columns that the table may have though no statement surely adds
// them, unless its migrations removed them.
func (t *Table) Suspect(columns ...string) {
	for _, column := range columns {
		if _, known := t.has[strings.ToLower(column)]; !known && column != "" && !slices.Contains(t.MayHave, column) {
			t.MayHave, t.Unordered = append(t.MayHave, column), true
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
		if (key.Kind == Foreign || key.Kind == Replacing || !hadKeys) && !slices.ContainsFunc(key.Columns, func(c string) bool { return !t.Has(c) }) {
			t.AddKey(key)
		}
	}
	t.Partial = t.Partial && other.Partial
	t.Partitioned = t.Partitioned || other.Partitioned
	t.MayHave, t.Sources = append(t.MayHave, other.MayHave...), append(t.Sources, other.Sources...)
	t.Security.merge(other.Security)
	for column, traits := range t.traits {
		required := other.Has(column) && other.traits != nil && !other.Nullable(column)
		traits.nullable = traits.nullable && !required
		t.traits[column] = traits
	}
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
		t.Describe(to, t.Nullable(from), t.Default(from))
		t.Security.rename(from, to)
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
