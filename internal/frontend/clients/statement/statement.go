// Package statement lowers the calls that run a SQL, ORM or Mongo statement.
// An entry's format names the adapter that reads the call.
package statement

import (
	"fmt"

	"github.com/tenantvet/tenantvet/internal/frontend/clients/builder"
	"github.com/tenantvet/tenantvet/internal/frontend/clients/bun"
	"github.com/tenantvet/tenantvet/internal/frontend/clients/chain"
	"github.com/tenantvet/tenantvet/internal/frontend/clients/ent"
	"github.com/tenantvet/tenantvet/internal/frontend/clients/gorm"
	"github.com/tenantvet/tenantvet/internal/frontend/clients/gormgen"
	"github.com/tenantvet/tenantvet/internal/frontend/clients/mongo"
	"github.com/tenantvet/tenantvet/internal/frontend/clients/squirrel"
	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/project/catalog"
	"github.com/tenantvet/tenantvet/internal/project/schema"
	"github.com/tenantvet/tenantvet/internal/project/words"
)

// The formats of statements. The default is sqlFormat.
const (
	sqlFormat      catalog.Format = "sql"       // filter is SQL text and value its arguments
	namedFormat    catalog.Format = "sql-named" // value is a struct or map for the text's :names
	copyFormat     catalog.Format = "pgx-copy"
	batchFormat    catalog.Format = "pgx-batch"
	squirrelFormat catalog.Format = "squirrel"
	gormFormat     catalog.Format = "gorm"
	bunFormat      catalog.Format = "bun"
	entFormat      catalog.Format = "ent"
	mongoFormat    catalog.Format = "mongo" // filter is a query or pipeline, and value a written document
)

// A Lowerer turns statements into sites. It is safe for concurrent use.
type Lowerer struct {
	project *builder.Project
}

// New returns a Lowerer for one module's schema.
func New(cat *catalog.Catalog, tables *schema.Schema, vocab *words.Vocabulary) *Lowerer {
	return &Lowerer{project: builder.NewProject(cat, tables, vocab)}
}

// Table returns the table of that name.
func (l *Lowerer) Table(name string) builder.Table { return l.project.Table(name) }

// Sites returns the accesses of a call whose entry has the role statement.
func (l *Lowerer) Sites(entry *catalog.Entry, call *ir.Term) []ir.Site {
	sites := l.lower(entry, call)
	single := entry.Single && (entry.Format != bunFormat || bun.ReadsOne(call))
	for i := range sites {
		if !single {
			sites[i].Flags &^= ir.Single
		}
		for _, slot := range entry.Partition {
			if value := slot.Of(call); value.Has(ir.HasTenant) {
				sites[i] = builder.Partitioned(sites[i], value)
			}
		}
	}
	return sites
}

func (l *Lowerer) lower(entry *catalog.Entry, call *ir.Term) []ir.Site {
	switch entry.Format {
	case copyFormat:
		return l.copyFrom(call)
	case squirrelFormat:
		return squirrel.Sites(l.project, call)
	case gormFormat:
		return gorm.Sites(l.project, gormgen.Rewrite(l.project, call))
	case bunFormat:
		return bun.Sites(l.project, entry, call)
	case entFormat:
		return ent.Sites(l.project, call)
	case mongoFormat:
		return mongo.Sites(l.project, entry, call)
	case catalog.Select, catalog.Insert, catalog.Update, catalog.Delete, catalog.Save, catalog.Upsert, catalog.Run:
		return chain.Sites(l.project, entry, call)
	case batchFormat:
		return l.batch(call)
	case sqlFormat, namedFormat, catalog.HandedText, "":
		if entry.Filter == "" {
			return unreadable("the call's entry has no filter to find the text in")
		}
		return l.driver(entry, call)
	}
	return unreadable(fmt.Sprintf("the call's entry has the format %q, which is none of a statement", entry.Format))
}

func unreadable(cause string) []ir.Site {
	return []ir.Site{{Store: ir.Table, Flags: ir.Unreadable, Column: cause, Filter: ir.Opaque(ir.Unknown("statement"))}}
}
