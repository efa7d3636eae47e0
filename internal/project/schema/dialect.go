package schema

import (
	"go/parser"
	"go/token"
	"slices"
	"strings"

	"github.com/tenantvet/tenantvet/internal/frontend/sql/dialect"
	"github.com/tenantvet/tenantvet/internal/project/schema/ddl"
)

// drivers returns the imports of a Go file that name a database.
func drivers(src []byte) []string {
	syntax, _ := parser.ParseFile(token.NewFileSet(), "", src, parser.ImportsOnly) // the compiler reports errors
	var paths []string
	for _, spec := range syntax.Imports {
		if path := strings.Trim(spec.Path.Value, "\"`"); dialect.OfImport(path) != dialect.Unknown {
			paths = append(paths, path)
		}
	}
	return paths
}

// dialect returns the configured dialect, or else the only one that the module
// has drivers for, or with no driver the only one that its tables are declared in.
func (b *builder) dialect() dialect.Dialect {
	if b.cfg.Schema.Dialect != dialect.Unknown {
		return b.cfg.Schema.Dialect
	}
	found := b.dialectsWhere(func(d dialect.Dialect, f *file) bool {
		return slices.ContainsFunc(f.facts.Drivers, func(path string) bool { return dialect.OfImport(path) == d })
	})
	if len(found) == 0 {
		found = b.dialectsWhere(func(d dialect.Dialect, f *file) bool {
			return slices.ContainsFunc(f.facts.Statements, func(s ddl.Statement) bool { return d.Marks(s.Text) })
		})
	}
	if len(found) != 1 {
		return dialect.Unknown
	}
	return found[0]
}

func (b *builder) dialectsWhere(shows func(dialect.Dialect, *file) bool) []dialect.Dialect {
	return slices.DeleteFunc(dialect.All(), func(d dialect.Dialect) bool {
		return !slices.ContainsFunc(b.files, func(f *file) bool { return shows(d, f) })
	})
}
