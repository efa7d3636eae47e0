// Package clients lowers catalogued calls to sites. An entry's slots say where
// a call keeps its scope; an adapter reads each library's own kind of filter
// into the predicate tree. Nothing here judges.
package clients

import (
	"slices"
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
	backEnd := func(value *ir.Term) *catalog.Entry {
		pkg := packageOf(value)
		if pkg == "" || strings.HasPrefix(call.Text, pkg+"#") {
			return nil
		}
		if other := l.cat.Lookup(l.cat.Method(pkg, catalog.Name(call))); other != nil && other.Role == entry.Role {
			return other
		}
		return nil
	}
	if other := backEnd(call.Receiver()); other != nil {
		return other
	}
	// Failing the receiver, an option that only one back end reads tells which it is.
	if args := call.Arguments(); len(args) > 0 && !call.Receiver().IsZero() && !isConfigured(entry) {
		for _, option := range args[len(args)-1].Items() {
			if other := backEnd(option); other != nil && isConfigured(other) {
				return other
			}
		}
	}
	return entry
}

// packageOf returns the package that made a value or declares its type, or "".
func packageOf(value *ir.Term) string {
	if made := value.Bare(); made.Kind == ir.KindCall {
		pkg, _, _ := strings.Cut(made.Text, "#")
		return pkg
	}
	return value.TypeName()[:max(0, strings.LastIndexByte(value.TypeName(), '.'))]
}

// isConfigured reports whether an entry takes a partition from how its receiver was made, as a back end's does.
func isConfigured(entry *catalog.Entry) bool {
	return slices.ContainsFunc(entry.Partition, func(slot catalog.Slot) bool { return strings.Contains(string(slot), "recv.") })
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
