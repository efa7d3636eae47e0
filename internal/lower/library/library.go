// Package library lowers catalogued calls to sites.
package library

import (
	"github.com/tenantvet/tenantvet/internal/catalog"
	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/schema"
	"github.com/tenantvet/tenantvet/internal/words"
)

// A Lowerer lowers calls. It is safe for concurrent use.
type Lowerer struct{}

// New returns a lowerer for one project.
func New(cat *catalog.Catalog, tables *schema.Schema, vocab *words.Vocabulary) *Lowerer {
	return &Lowerer{}
}

// Sites returns the accesses that a call term makes.
func (l *Lowerer) Sites(call *ir.Term) []ir.Site { return nil }
