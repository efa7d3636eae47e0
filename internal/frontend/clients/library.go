// Package clients lowers catalogued calls to sites. An entry's slots say where
// a call keeps its scope; an adapter reads each library's own kind of filter
// into the predicate tree. Nothing here judges.
package clients

import (
	"strings"

	"github.com/tenantvet/tenantvet/internal/frontend/clients/statement"
	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/project/catalog"
	"github.com/tenantvet/tenantvet/internal/project/schema"
	"github.com/tenantvet/tenantvet/internal/project/words"
)

// A Lowerer lowers calls. It is safe for concurrent use.
type Lowerer struct {
	cat        *catalog.Catalog
	vocab      *words.Vocabulary
	statements *statement.Lowerer
}

// New returns a lowerer for one project.
func New(cat *catalog.Catalog, tables *schema.Schema, vocab *words.Vocabulary) *Lowerer {
	return &Lowerer{cat: cat, vocab: vocab, statements: statement.New(cat, tables, vocab)}
}

// Sites returns the accesses that a call term makes.
func (l *Lowerer) Sites(call *ir.Term) []ir.Site {
	entry := l.cat.Lookup(call.Text)
	switch {
	case entry == nil || !entry.Role.IsAccess() || len(call.Args) == 0:
		return nil
	case entry.Format == catalog.Undescribed:
		return []ir.Site{undescribed(entry, entry.Package)}
	case entry.Role == catalog.Statement && entry.Format != catalog.DynamoDB:
		return l.statements.Sites(entry, call)
	}
	r := &reader{Lowerer: l, entry: l.implementation(entry, call), call: call}
	sites := r.adapt(r.site())
	for i, site := range sites {
		if site.Action == ir.Search && byID(site.Filter) {
			sites[i].Action = ir.Read
		}
	}
	return sites
}

// undescribed returns the access of a call of which only the library is known.
func undescribed(entry *catalog.Entry, library string) ir.Site {
	store, _ := accessOf(entry, ir.Zero)
	return ir.Site{Store: store, Flags: ir.Undescribed, Name: library, Filter: ir.Opaque(ir.Unknown(library))}
}

// implementation returns the entry of the back end behind an interface, if that
// is in sight: one option can mean different things to different back ends.
func (l *Lowerer) implementation(entry *catalog.Entry, call *ir.Term) *catalog.Entry {
	receiver, pkg := call.Receiver(), ""
	if made := receiver.Bare(); made.Kind == ir.KindCall {
		pkg, _, _ = strings.Cut(made.Text, "#")
	} else if i := strings.LastIndexByte(receiver.TypeName(), '.'); i > 0 {
		pkg = receiver.TypeName()[:i]
	}
	if pkg == "" || strings.HasPrefix(call.Text, pkg+"#") {
		return entry
	}
	if other := l.cat.Lookup(l.cat.Method(pkg, catalog.Name(call))); other != nil && other.Role == entry.Role {
		return other
	}
	return entry
}

// byID reports whether a predicate matches only documents that are named by id.
func byID(pred *ir.Term) bool {
	if pred.Kind == ir.KindAnd {
		for _, part := range pred.Args {
			if byID(part) {
				return true
			}
		}
	}
	return pred.Kind == ir.KindEquals && ir.Column(pred.Num)&ir.RowID != 0
}
