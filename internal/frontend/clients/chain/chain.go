// Package chain lowers the query builders that the catalogue describes step by
// step, by writing the SQL that they stand for. An entry's format says what its
// call does to the statement, and its slots say where the parts are.
package chain

import (
	"cmp"
	"slices"
	"strings"

	"github.com/tenantvet/tenantvet/internal/frontend/clients/builder"
	"github.com/tenantvet/tenantvet/internal/frontend/clients/generated"
	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/project/catalog"
)

// Sites returns the accesses of the call that runs a chain.
func Sites(p *builder.Project, entry *catalog.Entry, call *ir.Term) []ir.Site {
	r := newReader(p)
	s := r.run(r.before(entry, call), entry, call)
	q, text := r.text(s)
	if text == nil {
		return p.Blind(q, s.action, builder.Head(call.Receiver()))
	}
	sites := p.Sites(q, text, ir.Zero)
	filter := builder.FilterOn(s.table, sites)
	for _, load := range s.loads.Items() {
		sites = append(sites, builder.LoadedFor(s.table, filter, r.loaded(s, load))...)
	}
	if s.action == ir.Update {
		sites = append(sites, p.Table(s.table.Name).Moved(s.written())...)
	}
	return sites
}

// Text returns the SQL that a call returns, with its values bound, or nil if it is no such call.
func Text(p *builder.Project, call *ir.Term) *ir.Term {
	if entry := p.Catalog.Lookup(call.Text); entry == nil || entry.Format != catalog.ToSQL {
		return nil
	}
	return newReader(p).subquery(call.Receiver())
}

// A statement is what a chain has said so far.
type statement struct {
	builder.Query
	action ir.Action
	// table has no name if it is not known. alias qualifies its columns.
	table builder.Table
	alias string
	// row is what is written, columns and omitted list the columns that it is
	// limited to and leaves out, and loads the calls that load a relation.
	row, columns, omitted, loads *ir.Term
	// noExamples is set if the struct that is read into gives no conditions.
	noExamples bool
}

func begin(q builder.Query) statement {
	return statement{Query: q, row: ir.Zero, columns: ir.Zero, omitted: ir.Zero, loads: ir.Zero}
}

func merge(cond *ir.Term, a, b statement) statement {
	s := a
	s.Query = builder.Merge(cond, a.Query, b.Query)
	if a.table.Name == "" {
		s.table, s.alias = b.table, b.alias
	}
	if a.action != b.action {
		s.Query = s.Doubt(cond)
	}
	s.row, s.columns, s.omitted = orChoice(cond, a.row, b.row), ir.Choice(cond, a.columns, b.columns), ir.Choice(cond, a.omitted, b.omitted)
	s.loads, s.noExamples = builder.Union(a.loads, b.loads), a.noExamples || b.noExamples
	return s
}

// orChoice chooses between two rows. A loop that adds none writes none.
func orChoice(cond, a, b *ir.Term) *ir.Term {
	switch {
	case a.IsZero():
		return b
	case b.IsZero():
		return a
	}
	return ir.Choice(cond, a, b)
}

// A reader reads one chain and those within it.
type reader struct {
	*builder.Project
	fold builder.Fold[statement]
}

func newReader(p *builder.Project) *reader {
	r := &reader{Project: p}
	r.fold = builder.Fold[statement]{Root: root, Step: r.step, Merge: merge}
	return r
}

// root returns the state of a builder that no call in sight made.
func root(value *ir.Term) statement {
	if kind := value.Root().Kind; kind == ir.KindDerived || kind == ir.KindUnknown {
		return begin(builder.Clean(value).Doubt(value))
	}
	return begin(builder.Start(value))
}

// handles are the types of databases and transactions, which carry no conditions.
var handles = strings.Fields("Engine EngineGroup Connection Database TxDatabase DialectWrapper Flavor Struct")

// startsAfresh reports whether a call is made on a database, and so is the first of its statement.
func startsAfresh(call *ir.Term) bool {
	_, receiver, name := builder.Symbol(call)
	return slices.Contains(handles, receiver) || name == "Collection"
}

// isOperand reports whether an entry takes its receiver for a table or a row.
func isOperand(entry *catalog.Entry) bool {
	return slices.ContainsFunc(append([]catalog.Slot{entry.Table, entry.Value}, entry.Key...), func(slot catalog.Slot) bool {
		return slot.Operand() == 0 && !strings.Contains(string(slot), "(")
	})
}

// before returns the state that a call starts from.
func (r *reader) before(entry *catalog.Entry, call *ir.Term) statement {
	s := r.fold.Of(call.Receiver())
	switch {
	case isOperand(entry):
		return begin(builder.Clean(ir.Zero))
	case startsAfresh(call):
		fresh := begin(builder.Clean(s.Handle))
		fresh.loads = s.loads // pop keeps these on the connection
		return fresh
	}
	return s
}

// run applies the call that runs a statement.
func (r *reader) run(s statement, entry *catalog.Entry, call *ir.Term) statement {
	filter, value := entry.Filter.Of(call), entry.Value.Of(call)
	if entry.Format == catalog.Run {
		if !filter.IsZero() {
			return r.raw(s, entry, call)
		}
		return s
	}
	if !s.Has(builder.Target) {
		s = r.from(s, r.tableOf(entry, call))
	}
	if !s.noExamples {
		s.Query = builder.Over(asList(filter), s.Query, builder.Merge, func(q builder.Query, example *ir.Term) builder.Query {
			return q.Add(builder.Key, " AND {}", r.condition(s, example, ir.Zero))
		})
	}
	if !value.IsZero() {
		s.row = r.shaped(call, value, entry.Value)
	}
	switch entry.Format {
	case catalog.Insert:
		s.action = ir.Insert
		return s
	case catalog.Upsert:
		s.action = ir.Insert
		return s.onConflict(operands(entry.Key, "", call))
	case catalog.Update:
		s.action = ir.Update
	case catalog.Save:
		if s.action = ir.Update; builder.IsNew(entry.Key[0].Of(call)) {
			s.action = ir.Insert
			return s
		}
	case catalog.Delete:
		s.action = ir.Delete
	default:
		s.action = ir.Read
	}
	return s.byKey(operands(entry.Key, "", call))
}

// tableOf returns what names a call's table: a slot or, in generated code, the symbol.
func (r *reader) tableOf(entry *catalog.Entry, call *ir.Term) *ir.Term {
	pkg, _, _ := builder.Symbol(call)
	if model := generated.Model(pkg); model != "" {
		return r.Shaped(model, ir.Zero, false)
	}
	return entry.Table.Of(call)
}

// shaped gives the receiver of a generated model's method its type.
func (r *reader) shaped(call, value *ir.Term, slot catalog.Slot) *ir.Term {
	if pkg, _, _ := builder.Symbol(call); slot == "recv" && generated.Model(pkg) != "" {
		return r.Shaped(generated.Model(pkg), value, false)
	}
	return value
}

// byKey compares the columns of the primary key with values, in order.
func (s statement) byKey(values *ir.Term) statement {
	items, key := values.Items(), s.table.Key()
	if len(items) == 1 && len(key) > 1 && slices.Contains(key, "id") {
		key = []string{"id"}
	}
	for i, value := range items[:min(len(items), len(key))] {
		s.Query = s.Add(builder.Key, " AND {}", builder.Equal(builder.Qualified(s.alias, key[i]), value))
	}
	return s
}

// onConflict makes an insert update the row that has the same values in some columns, or in the key.
func (s statement) onConflict(columns *ir.Term) statement {
	if columns = ir.At(columns, 0); columns.IsZero() {
		columns = ir.Const(strings.Join(s.table.Key(), ", "))
	} else if columns.Bare().Kind == ir.KindList {
		columns = ir.Join(columns, ir.Const(", "))
	}
	s.Query = s.Without(builder.Conflict).Add(builder.Conflict, " ON CONFLICT ({}) DO UPDATE SET changed = 1", columns)
	return s
}

// text returns the statement's SQL, or nil if its table is not known, and the query with what is unseen in it.
func (r *reader) text(s statement) (builder.Query, *ir.Term) {
	target := s.Text(builder.Target)
	switch {
	case s.Has(builder.Prefix):
		return builder.Clean(s.Handle), s.Text(builder.Prefix)
	case !s.Has(builder.Target):
		return s.Query, nil
	case s.action == ir.Update && s.table.WritesTenant(s.columns, s.omitted):
		return s.Query, s.Patch(s.row).Statement(s.action, target)
	case s.action != ir.Insert:
		return s.Query, s.Statement(s.action, target)
	}
	q, text := s.Insert(target, s.written())
	return q, ir.Concat(text, s.Text(builder.Suffix))
}

// subquery returns the text of a chain that is a part of another text.
func (r *reader) subquery(chain *ir.Term) *ir.Term {
	s := r.fold.Of(chain)
	if s.action != ir.Insert {
		s.Query = s.Nested()
	}
	if q, text := r.text(s); text != nil && (s.action != ir.Insert || q.Unseen.Is(ir.Anything)) {
		return text
	}
	return ir.Opaque(chain.Untyped())
}

// loaded returns the accesses of the relations that a call loads and the chain's own scope does not cover.
func (r *reader) loaded(owner statement, call *ir.Term) []ir.Site {
	entry := r.Catalog.Lookup(call.Text)
	paths := asList(entry.Value.Of(call)).Items()
	if len(paths) == 0 {
		paths = []*ir.Term{ir.Const(builder.EveryRelation)}
	}
	var sites []ir.Site
	for _, path := range paths {
		name, _ := path.Literal()
		for _, load := range r.Loads(owner.table, cmp.Or(name, builder.EveryRelation)) {
			s := r.from(begin(builder.Clean(owner.Handle)), ir.Const(load.Name))
			if load.Last {
				s = r.steps(s, entry.Filter.Of(call))
			}
			q, text := r.text(s)
			sites = append(sites, r.Sites(q, text, ir.Zero)...)
		}
	}
	return sites
}

// asList returns a list as it is, and any other value as a list of one.
func asList(value *ir.Term) *ir.Term {
	if value.Kind == ir.KindZero || isList(value) {
		return value
	}
	return ir.List(value)
}

func isList(value *ir.Term) bool {
	if value.Kind == ir.KindChoice {
		return slices.ContainsFunc(value.Sides(), isList)
	}
	return value.Kind == ir.KindList && !value.IsPair()
}

// operands returns the values of the key slots, then the items of the list in another slot.
func operands(keys []catalog.Slot, list catalog.Slot, call *ir.Term) *ir.Term {
	var items []*ir.Term
	for _, slot := range keys {
		value := slot.Of(call)
		if pkg, receiver, _ := builder.Symbol(call); slot == "recv" && value.Kind == ir.KindRecord {
			value = ir.Typed(0, pkg+"."+receiver, ir.Shape(nil, nil), value) // a method's receiver is in no interface
		}
		items = append(items, value)
	}
	return ir.Append(ir.List(items...), list.Of(call))
}
