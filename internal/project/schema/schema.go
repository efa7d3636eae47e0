// Package schema learns which tables hold tenant data. A store rarely imports
// its migrations, so the schema comes from a syntax-only scan of the module.
package schema

import (
	"strings"

	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/output/finding"
	"github.com/tenantvet/tenantvet/internal/project/config"
)

// A Schema is the tables and collections of a module, after all migrations.
type Schema struct {
	// Tables is keyed by lower-case name, without quotes or database schema.
	Tables map[string]*Table `json:",omitempty"`
	// Models maps a struct type, as "import/path.Name", to its table.
	Models map[string]string `json:",omitempty"`
	// TenantInContext is set if a file that puts values in contexts names a tenant.
	// It is here since, like a table, it concerns packages that do not import that file.
	TenantInContext bool
	// Problems lists the migrations that could not be read.
	Problems []finding.Problem
	// Migrations lists the directories in which tables are declared.
	Migrations []string `json:"-"`
}

// Table returns the table of that name in any spelling, or nil.
func (s *Schema) Table(name string) *Table { return s.Tables[key(name)] }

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
	// Scopes gives the boundary of each tenant column.
	Scopes  map[string]ir.Boundary
	Primary []string
	Unique  [][]string
	// Parents holds the foreign keys to tenant data, declared or evident from their names.
	Parents []ForeignKey
	// Enforced is set if row-level security, an ORM hook or an ent policy restricts the table.
	Enforced   bool
	EnforcedBy config.Enforcement
	Origin     Origin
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
	Child               // reaches one of those by foreign keys
)

// A ForeignKey leads from columns of one table to a key of another.
type ForeignKey struct {
	Columns []string
	Table   string
	Key     []string
}
