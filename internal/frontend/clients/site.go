package clients

import (
	"cmp"
	"slices"
	"strings"

	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/project/catalog"
)

// site returns what the entry's role and slots say, except for the filter slot.
func (r *reader) site() ir.Site {
	site := ir.Site{Filter: ir.Anything}
	site.Store, site.Action = accessOf(r.entry, r.call)
	switch site.Store {
	case ir.Cache:
		site.Key, site.Value = r.key(), r.cached()
		if site.Action == ir.Scan {
			site.Key = openEnded(site.Key, strings.HasSuffix(string(cmp.Or(r.entry.Key...)), "Prefix"))
		}
		site.Partition = ir.List(append(r.values(r.entry.Partition), r.call.Receiver())...)
		if r.entry.Message {
			site.Flags |= ir.Message
		}
		if r.entry.Appends {
			site.Flags |= ir.Appends
		}
		if r.entry.Remote {
			site.Flags |= ir.Remote
			site.Partition = ir.List(append(r.values(r.entry.Partition), handle(r.call))...)
		}
		site.Name = cmp.Or(holder(outer(handle(r.call), r.call)), "cache")
	case ir.Model:
		site.Name, site.Key, site.Value = "model", r.key(), r.entry.Value.Of(r.call)
		if len(r.entry.Key) == 0 {
			site.Flags |= ir.Keyless
		}
	case ir.Table:
	default:
		r.partition(&site)
		if r.entry.Role != catalog.Index {
			site.Filter = and(site.Filter, r.ids())
		}
	}
	return site
}

// accessOf returns what a call's role says of it.
func accessOf(entry *catalog.Entry, call *ir.Term) (ir.Store, ir.Action) {
	switch entry.Role {
	case catalog.Statement:
		return ir.Table, ir.Read
	case catalog.Search:
		return ir.Index, ir.Search
	case catalog.Fetch:
		return ir.Index, ir.Read
	case catalog.Index:
		return ir.Index, ir.Insert
	case catalog.Purge:
		if entry.Value != "" {
			return ir.Index, ir.Update
		}
		return ir.Index, ir.Delete
	case catalog.Recall:
		return ir.Memory, ir.Read
	case catalog.Remember:
		if catalog.Named(call, "Delete*|Clear*") {
			return ir.Memory, ir.Delete
		}
		return ir.Memory, ir.Insert
	case catalog.CacheRead:
		return ir.Cache, ir.Read
	case catalog.CacheWrite, catalog.CacheLoad:
		return ir.Cache, ir.Insert
	case catalog.CacheDelete:
		return ir.Cache, ir.Delete
	case catalog.CacheScan:
		return ir.Cache, ir.Scan
	}
	return ir.Model, ir.Read
}

// values returns the values of the slots that are set.
func (r *reader) values(slots []catalog.Slot) []*ir.Term {
	var values []*ir.Term
	for _, slot := range slots {
		switch tree := slot.Trace(r.call, r.entry.Repeat); {
		case tree.Kind == ir.KindAnd:
			values = append(values, catalog.Settle(tree).Items()...) // each call added one
		case catalog.Settle(tree).Untyped().Kind != ir.KindZero:
			values = append(values, catalog.Settle(tree))
		}
	}
	return values
}

func (r *reader) key() *ir.Term { return keyOf(r.values(r.entry.Key)) }

func keyOf(parts []*ir.Term) *ir.Term {
	if len(parts) == 1 {
		return parts[0]
	}
	return ir.List(parts...)
}

// openEnded returns a pattern or a prefix with a value for what may follow the tenant
// directly, so that it shows that "a" also selects the keys of "ab".
func openEnded(pattern *ir.Term, isPrefix bool) *ir.Term {
	parts := pattern.Parts()
	for i, part := range parts {
		rest := parts[i+1:]
		isOpen := len(rest) == 0 && isPrefix || len(rest) > 0 && strings.HasPrefix(constant(rest[0]), "*")
		if isOpen && part.Mark().Boundary() != 0 {
			return ir.Concat(slices.Concat(parts[:i+1], []*ir.Term{ir.Unknown("*")}, rest)...)
		}
	}
	return pattern
}

// cached returns what a call puts in a cache.
func (r *reader) cached() *ir.Term {
	if r.entry.Callback == "" {
		return r.entry.Value.Of(r.call)
	}
	loader := r.entry.Callback.Of(r.call)
	var args []*ir.Term
	if fn := loader.Bare(); fn.Kind == ir.KindClosure && fn.Inner().Num > 0 {
		// A loader that takes arguments is given the key last.
		args = append(make([]*ir.Term, fn.Inner().Num-1), r.key())
	}
	return ir.Applied(loader, 0, args...)
}

// ids returns the predicate of the entry's key slots, which hold ids.
func (r *reader) ids() *ir.Term {
	pred, read := ir.Anything, id
	if store, _ := accessOf(r.entry, r.call); store == ir.Memory {
		read = session
	}
	for _, slot := range r.entry.Key {
		pred = and(pred, r.optional(slot.Trace(r.call, r.entry.Repeat), read))
	}
	return pred
}

// partition sets the site's partition and name. A value that unknown options
// can replace, or that the library drops when empty, goes into the filter.
func (r *reader) partition(site *ir.Site) {
	var values []*ir.Term
	for _, slot := range r.entry.Partition {
		tree := slot.Trace(r.call, r.entry.Repeat)
		value, field := catalog.Settle(tree), fieldOf(slot)
		site.Needs |= r.vocab.Tenant(field)
		switch {
		case tree.Kind == ir.KindOpaque && len(tree.Args) == 2:
			site.Filter = and(site.Filter, ir.Replaceable(tree.Value(), r.equals(ir.Const(field), value)))
		case r.entry.Empty == catalog.MatchesEverything:
			site.Filter = and(site.Filter, r.equals(ir.Const(field), value))
		case value.Untyped().Kind != ir.KindZero:
			values = append(values, value)
		}
		if name, ok := value.Literal(); ok && site.Store == ir.Index {
			site.Name = cmp.Or(site.Name, name)
		} else if value.Is(r.call.Receiver().Untyped()) {
			site.Name = cmp.Or(site.Name, holder(value))
		}
	}
	// A client that was made for one tenant is a partition whatever the library.
	if client := handle(r.call); client.Has(ir.HasTenant) && !slices.ContainsFunc(values, client.Is) {
		values = append(values, client)
	}
	site.Partition = ir.List(values...)
	if site.Store == ir.Memory {
		site.Name = cmp.Or(site.Name, "memory")
	}
	site.Name = cmp.Or(site.Name, "index")
}

// handle returns the client that a chain of catalogued calls started from. A
// request that is its own receiver has none.
func handle(call *ir.Term) *ir.Term {
	return ir.Rewrite(call, func(t *ir.Term, start ir.Rewriter) *ir.Term {
		switch b := t.Bare(); b.Kind {
		case ir.KindCall:
			return start(b.Receiver())
		case ir.KindRecord, ir.KindOverlay:
			return start(b.Base())
		case ir.KindChoice:
			return ir.Choice(b.Cond(), start(b.Then()), start(b.Else()))
		}
		return t
	})
}

// outer returns the value that embeds the one that declares a promoted method.
func outer(receiver, call *ir.Term) *ir.Term {
	b := receiver.Bare()
	if b.Kind == ir.KindField && b.Inner().Bare().Kind != ir.KindParam && strings.HasSuffix(catalog.Owner(call), "#"+b.Text) {
		return b.Inner()
	}
	return receiver
}

// holder returns the name of the field or variable that a value is in, or "".
func holder(t *ir.Term) string {
	switch t = t.Bare(); t.Kind {
	case ir.KindField, ir.KindParam, ir.KindGlobal:
		return t.Text[strings.LastIndexAny(t.Text, ".#")+1:]
	case ir.KindElem:
		return holder(t.Inner())
	}
	return ""
}

// fieldOf returns the field that a slot ends with, or "".
func fieldOf(slot catalog.Slot) string {
	text := strings.TrimSuffix(string(slot), "[]")
	if i := strings.LastIndexByte(text, '.'); i >= 0 && !strings.HasSuffix(text, ")") {
		return text[i+1:]
	}
	return ""
}

// withOverwrite adds, to the site of a write, that of the documents which it
// replaces because they have the same ids. New ids replace nothing.
func (r *reader) withOverwrite(write ir.Site, guard *ir.Term) []ir.Site {
	if r.entry.Role != catalog.Index || !r.key().Has(ir.HasParam|ir.HasInput|ir.HasResult) {
		return []ir.Site{write}
	}
	overwrite := write
	overwrite.Action, overwrite.Flags, overwrite.Filter = ir.Update, ir.Upsert, and(id(r.key()), guard)
	return []ir.Site{write, overwrite}
}
