// Package schema learns which tables hold tenant data. A store rarely imports
// its migrations, so the schema comes from a syntax-only scan of the module.
package schema

import (
	"maps"
	"slices"
	"strings"

	"github.com/tenantvet/tenantvet/internal/frontend/sql/dialect"
	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/output/finding"
	"github.com/tenantvet/tenantvet/internal/project/config"
	"github.com/tenantvet/tenantvet/internal/project/schema/ddl"
	"github.com/tenantvet/tenantvet/internal/project/words"
)

// A Schema is the tables and collections of a module, after all migrations.
type Schema struct {
	// Tables is keyed by lower-case name, without quotes or database schema.
	Tables map[string]*Table `json:",omitempty"`
	// Models maps a struct type, as "import/path.Name", to its table.
	Models map[string]string `json:",omitempty"`
	// Views holds the definitions of views, also of those that Tables leaves out.
	Views map[string]ddl.View `json:",omitempty"`
	// Functions holds the functions of the migrations, by lower-case name.
	Functions map[string]Function `json:",omitempty"`
	// Relations gives, for a table and a relation of its model in snake case, the related table.
	Relations map[string]map[string]string `json:",omitempty"`
	// TenantInContext is set if a file that puts values in contexts names a tenant.
	// It is here since, like a table, it concerns packages that do not import that file.
	TenantInContext bool
	// OnlyQueries is set if nothing declares a table, and queries filter some by tenant.
	// With nothing else to go by, every table is then taken to hold tenant data.
	OnlyQueries bool `json:",omitempty"`
	// Dialect is that of the module's SQL, if it has only one.
	Dialect dialect.Dialect `json:",omitempty"`
	// References holds the columns that name something else, by that thing in snake case.
	References map[string]Reference `json:"-"`
	// Rival is set if the tenant words seem to be the wrong ones.
	Rival *Rival `json:",omitempty"`
	// Problems lists the migrations that could not be read.
	Problems []finding.Problem
	// Migrations lists the directories in which tables are declared.
	Migrations []string `json:"-"`
}

// Table returns the table of that name in any spelling, or nil.
func (s *Schema) Table(name string) *Table { return s.Tables[key(name)] }

// Include adds what the schema of another module has and this one lacks.
func (s *Schema) Include(other *Schema) {
	s.Tables, s.Models = union(s.Tables, other.Tables), union(s.Models, other.Models)
	s.OnlyQueries = s.OnlyQueries && (other.OnlyQueries || len(other.Tables) == 0)
	s.Views, s.Functions = union(s.Views, other.Views), union(s.Functions, other.Functions)
}

func union[V any](first, second map[string]V) map[string]V {
	both := map[string]V{}
	maps.Copy(both, second)
	maps.Copy(both, first)
	return both
}

// Refers returns the table whose rows a column identifies: the table itself for
// its own key, or the parent for a foreign key or a column named like one. It
// returns "" if that is not known.
func (s *Schema) Refers(table, column string) string {
	t, spelling := s.Table(table), column
	column = strings.ToLower(column)
	if t == nil {
		return s.namedAfter(spelling)
	}
	if fk := t.ForeignKey(column); fk != nil && (len(fk.Columns) == 1 || t.Scopes[column] == 0) {
		return fk.Table
	}
	if t.identifiedBy(column) {
		return t.Name
	}
	return s.namedAfter(spelling)
}

// identifiedBy reports whether a column is the primary key, alone or beside tenant columns.
func (t *Table) identifiedBy(column string) bool {
	own := slices.DeleteFunc(slices.Clone(t.Primary), func(c string) bool { return len(t.Primary) > 1 && t.Scopes[c] != 0 })
	return slices.Equal(own, []string{column}) || column == "id" && (t.Primary == nil || slices.Contains(own, column))
}

// namedAfter returns the table that a column such as source_document_id is named after, or "".
func (s *Schema) namedAfter(column string) string {
	if !words.IsParentID(column) {
		return ""
	}
	parts := words.Split(column)
	for i := range len(parts) - 1 {
		noun := strings.Join(parts[i:len(parts)-1], "_")
		for _, name := range []string{noun + "s", noun, noun + "es", strings.TrimSuffix(noun, "y") + "ies"} {
			if t := s.Tables[name]; t != nil {
				return t.Name
			}
		}
	}
	return ""
}

// IsDetail reports whether the table's rows are owned by those that refer to them.
func (t *Table) IsDetail() bool {
	return t.Class == Child && !slices.ContainsFunc(t.Parents, func(fk ForeignKey) bool { return fk.Table != t.Name })
}

// ForeignKey returns the narrowest of Parents that a column is part of, or nil.
func (t *Table) ForeignKey(column string) *ForeignKey {
	var found *ForeignKey
	for i, key := range t.Parents {
		if slices.Contains(key.Columns, column) && (found == nil || len(key.Columns) < len(found.Columns)) {
			found = &t.Parents[i]
		}
	}
	return found
}

func key(name string) string {
	name = name[strings.LastIndexByte(name, '.')+1:]
	return strings.ToLower(strings.Trim(name, "\"`[]"))
}

// A Table is a SQL table or a Mongo collection. Column names are lower case.
type Table struct {
	Name  string
	Class Class
	// Columns is empty if they are not all known.
	Columns []string
	// Ordered is set if Columns are in the order in which SELECT * gives them.
	Ordered bool
	// Scopes gives the boundary of each tenant column.
	Scopes  map[string]ir.Boundary
	Primary []string
	Unique  [][]string
	// ReplacedBy is the key by which an insert takes the place of an earlier row, without saying so.
	ReplacedBy []string `json:",omitempty"`
	// Parents holds the foreign keys to tenant data, declared or evident from their names.
	Parents []ForeignKey
	// Nullable holds the columns for a tenant or a parent that a row may leave unset.
	Nullable []string `json:",omitempty"`
	// Defaults gives the expression that fills a tenant column which an insert leaves out.
	Defaults map[string]string
	// Partitioned is set if the rows of other tables show in it.
	Partitioned bool
	// Grants holds the row-level security for Read, Insert, Update and Delete.
	Grants map[ir.Action][]Grant
	// Forced is set if the grants bind the table's owner too, and so its views.
	Forced bool
	// EnforcedBy says what seems to be meant to restrict the table.
	EnforcedBy config.Enforcement
	// Hooks holds the hooks, callbacks and policies of ORMs that restrict the table.
	Hooks  Hooks `json:",omitempty"`
	Origin Origin
}

// Origin says where a table was learned from.
type Origin uint8

// The origins of a table.
const (
	FromMigrations Origin = iota // SQL files
	FromGoStrings                // DDL in Go code
	FromModels                   // ORM structs, ent schemas and sqlc models
	FromQueries                  // the statements that use it
)

// Class says how a table relates to tenants.
type Class uint8

// The classes of table.
const (
	Shared Class = iota // holds no tenant data
	Owned               // has a tenant column
	Root                // is the tenant table
	Child               // reaches one of those by foreign keys, or is a detail of one of their rows
)

// A ForeignKey leads from columns of one table to a key of another.
type ForeignKey struct {
	Columns []string
	Table   string
	Key     []string
	// IsLocal is set if the parent's id is unique only within a tenant, which both tables name.
	IsLocal bool `json:",omitempty"`
}
