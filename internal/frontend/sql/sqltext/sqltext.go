// Package sqltext lowers SQL text to one site for each table reference.
//
// A text is a term, and may have optional parts and holes. A few variants of it
// are rendered (variants.go) and parsed. Each statement becomes relations and
// the conditions between them (query.go, write.go), which are projected onto
// each table (restrict.go), once as they are and once with the schema's policies
// (policy.go). That much depends on the text alone and is kept; then the
// arguments are put in (bind.go).
package sqltext

import (
	"slices"
	"sync"

	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/project/schema"
	"github.com/tenantvet/tenantvet/internal/project/words"
)

// A Lowerer reads SQL text. It is safe for concurrent use.
type Lowerer struct {
	tables *schema.Schema
	vocab  *words.Vocabulary
	nouns  map[string]*schema.Table

	// views holds the policy of each view, which may be nil.
	views map[string]*ir.Term
	// viewKeys holds, for each view, the columns that pass on a key.
	viewKeys        map[string]map[string]meaning
	isTenantSetting func() map[string]bool

	templates   sync.Map // text -> *template
	sites       sync.Map // hashes of text and arguments -> []ir.Site
	expressions sync.Map // text -> *ast.Node
	policies    sync.Map // table and action -> *ir.Term
}

// New returns a Lowerer for a module's tables.
func New(tables *schema.Schema, vocab *words.Vocabulary) *Lowerer {
	if tables == nil {
		tables = new(schema.Schema)
	}
	l := &Lowerer{tables: tables, vocab: vocab, nouns: nouns(tables)}
	l.isTenantSetting = sync.OnceValue(l.tenantSettings)
	l.readViews()
	return l
}

// Sites returns the accesses that text makes, in the order of their tables in
// it. args is the list of bound arguments.
func (l *Lowerer) Sites(text, args *ir.Term) []ir.Site {
	if args == nil {
		args = ir.Zero
	}
	key := [2]uint64{text.Hash(), args.Hash()}
	sites, ok := l.sites.Load(key)
	if !ok {
		sites, _ = l.sites.LoadOrStore(key, l.lower(text, args))
	}
	return slices.Clone(sites.([]ir.Site))
}

func (l *Lowerer) template(text string) *template {
	t, ok := l.templates.Load(text)
	if !ok {
		t, _ = l.templates.LoadOrStore(text, l.analyse(text))
	}
	return t.(*template)
}

const boundSymbol = "sqltext#bound"

// Bound returns a part of a text that stands for a placeholder bound to value,
// which is [ir.Opaque] if the argument cannot be found.
func Bound(value *ir.Term) *ir.Term { return ir.Call(boundSymbol, ir.Zero, value) }

func isBound(t *ir.Term) bool { return t.Kind == ir.KindCall && t.Text == boundSymbol }
