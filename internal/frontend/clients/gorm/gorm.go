// Package gorm lowers the chains of gorm.io/gorm and github.com/jinzhu/gorm by
// writing the SQL that they stand for.
package gorm

import (
	"reflect"
	"slices"
	"strings"

	"github.com/tenantvet/tenantvet/internal/frontend/clients/builder"
	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/project/schema"
)

// Sites returns the accesses of the call that ends a chain.
func Sites(p *builder.Project, call *ir.Term) []ir.Site {
	pkg, receiver, name := builder.Symbol(call)
	chain, first := withScopesLast(call.Receiver()), call.Argument(0)
	about, model := subjectOf(chain), ir.Zero
	if slices.Contains(takeModel, name) {
		if strings.HasSuffix(receiver, "Interface") && about.model.Kind == ir.KindTyped {
			// The generic API takes its type argument, which is in no interface.
			about.model = retyped(first, about.model, name == "CreateInBatches")
			first = about.model
		}
		model = first
	}
	if about.model.Kind == ir.KindZero {
		about.model = model
	}
	r := newReader(p, about, strings.Contains(pkg, "jinzhu"))
	q := r.fold.Of(chain)
	if receiver == "Association" {
		return r.association(q, call)
	}
	switch name {
	case "Exec":
		return r.raw(q, call)
	case "Create", "CreateInBatches":
		if strings.HasPrefix(receiver, "Set") {
			return r.insert(q, r.seeded(nil))
		}
		return r.create(q, first)
	case "Save":
		return r.save(q, first)
	case "Update", "Updates", "UpdateColumn", "UpdateColumns":
		return r.update(q, first, call.Argument(1))
	case "Delete":
		r.callback = schema.Deletes
		q = r.keyed(r.keyed(r.inline(q, call.Argument(1)), r.model), model)
		return append(r.sites(q, ir.Delete), r.deletedWith(q, model)...)
	case "First", "Take", "Last", "Find", "FirstOrInit", "FirstOrCreate":
		q = r.inline(q, call.Argument(1))
	case "Scan", "Row", "Rows":
		if receiver == "DB" || name != "Scan" { // the generic API's Scan is a Find
			r.callback = schema.Rows
		}
	}
	if !r.rawCall.IsZero() {
		return r.raw(q, r.rawCall)
	}
	sites := r.withPreloads(q, r.sites(r.assignedKey(r.assignedKey(q, r.model), model), ir.Read))
	if name == "FirstOrCreate" && r.from != nil {
		sites = append(sites, r.orCreate(q, call)...)
	}
	return sites
}

func retyped(value, like *ir.Term, many bool) *ir.Term {
	var flags uint32
	if many {
		flags = ir.Many
	}
	return ir.Typed(flags, like.Text, like.Shape(), value)
}

// takeModel holds the calls whose first argument is the model if the chain has none.
var takeModel = []string{
	"First", "Take", "Last", "Find", "FindInBatches", "FirstOrInit", "FirstOrCreate",
	"Create", "CreateInBatches", "Save", "Updates", "UpdateColumns", "Delete",
}

// A reader reads one chain.
type reader struct {
	*builder.Project
	subject
	fold builder.Fold[builder.Query]

	legacy bool
	// callback says which of gorm's callbacks the statement goes through.
	callback schema.Calls
	table    builder.Table
	// from is the text of the table, or nil if it is not known.
	from *ir.Term
	// alias qualifies the table's columns. It is empty if it is not known.
	alias string
	// associations holds the fields that Joins was given.
	associations []string
}

func newReader(p *builder.Project, about subject, legacy bool) *reader {
	r := &reader{Project: p, subject: about, legacy: legacy, callback: schema.Queries, table: p.Table("")}
	r.fold = builder.Fold[builder.Query]{Root: builder.Start, Step: r.step, Merge: builder.Merge}
	switch {
	case r.tableCall.Kind != ir.KindZero:
		r.from = builder.Cases(r.tableCall, r.tableText)
		if text, whole := builder.Constant(r.from); whole && text != "" {
			r.table = p.Table(strings.Fields(text + " ?")[0])
		}
		r.alias = aliasOf(r.from)
	case builder.IsStruct(r.model):
		r.table = p.TableOf(r.model.TypeName())
		r.from, r.alias = builder.Ident(r.table.Name), r.table.Name
	}
	return r
}

func (r *reader) tableText(call *ir.Term) *ir.Term {
	if call.Kind != ir.KindCall {
		return builder.Ident(r.TableOf(r.model.TypeName()).Name)
	}
	name := call.Argument(0)
	if text, ok := name.Literal(); ok && !strings.ContainsAny(text, " ?") {
		return builder.Ident(text)
	}
	return r.bind(name, call.Argument(1))
}

// aliasOf returns the last word of a table's text, if that is constant.
func aliasOf(from *ir.Term) string {
	parts := from.Parts()
	if len(parts) == 0 {
		return ""
	}
	last, _ := parts[len(parts)-1].Literal()
	fields := strings.Fields(last)
	if len(fields) == 0 || len(parts) > 1 && len(fields) < 2 || strings.ContainsAny(last, ",=") {
		return ""
	}
	alias := fields[len(fields)-1]
	return strings.Trim(alias[strings.LastIndexByte(alias, '.')+1:], `"`)
}

// keyed adds the conditions that the primary key of a model gives.
func (r *reader) keyed(q builder.Query, model *ir.Term) builder.Query {
	for _, cell := range builder.RowOf(model, mapping).Key() {
		if !cell.Value.IsZero() {
			q = q.Add(builder.Key, " AND {}", builder.Equal(r.column(cell.Column), cell.Value))
		}
	}
	return q
}

// assignedKey is keyed for a read. That is mostly given a struct only to fill
// it, so the key must be seen to be set, or be the caller's and all that selects.
func (r *reader) assignedKey(q builder.Query, model *ir.Term) builder.Query {
	selectsAlone := model.Bare().Kind == ir.KindParam && !q.Has(builder.Where) && !q.Has(builder.Key) && !q.Has(builder.Joins)
	if key := builder.RowOf(model, mapping).Key(); len(key) == 0 || !key[0].Assigned && !selectsAlone || builder.IsMany(model) {
		return q
	}
	return r.keyed(q, model)
}

func (r *reader) column(name string) *ir.Term { return builder.Qualified(r.alias, name) }

func (r *reader) statement(q builder.Query, action ir.Action) (builder.Query, *ir.Term) {
	for _, field := range slices.Compact(slices.Sorted(slices.Values(r.associations))) {
		if field == "" || !builder.Qualifies(q.Condition(), field) {
			continue
		}
		if join := r.Join(r.table, r.alias, field, field); join != nil {
			q = q.Add(builder.Joins, "{}", join)
		} else {
			q = q.Doubt(ir.Unknown(field))
		}
	}
	return q, r.table.WithHook(q, schema.Gorm, r.callback, r.alias).Statement(action, r.from)
}

func (r *reader) sites(q builder.Query, action ir.Action) []ir.Site {
	if r.from == nil {
		return r.Blind(q, action, r.hider(q))
	}
	q, text := r.statement(q, action)
	return r.Sites(q, text, ir.Zero)
}

// hider returns what keeps the table from being known.
func (r *reader) hider(q builder.Query) *ir.Term {
	if r.model.FromCaller() {
		return r.model
	}
	return q.Handle
}

// raw lowers Raw and Exec, which drop the conditions before them.
func (r *reader) raw(q builder.Query, call *ir.Term) []ir.Site {
	args := ir.Zero
	if call.Kind == ir.KindCall {
		args = call.Argument(1)
	}
	return r.Sites(builder.Clean(q.Handle), r.rawText(call), args)
}

func (r *reader) rawText(call *ir.Term) *ir.Term {
	return builder.Cases(call, func(call *ir.Term) *ir.Term {
		if call.Kind != ir.KindCall {
			return ir.Unknown("statement")
		}
		return r.bind(call.Argument(0), call.Argument(1))
	})
}

// subquery returns the text of a chain that is an argument of another.
func (r *reader) subquery(chain *ir.Term) *ir.Term {
	chain = withScopesLast(chain)
	inner := newReader(r.Project, subjectOf(chain), r.legacy)
	switch {
	case !inner.rawCall.IsZero():
		return inner.rawText(inner.rawCall)
	case inner.from == nil:
		return ir.Opaque(chain.Untyped())
	}
	_, text := inner.statement(inner.fold.Of(chain).Nested(), ir.Read)
	return text
}

// mapping reads the tags of both gorms.
func mapping(field string, tag reflect.StructTag) builder.Mapping {
	parts := strings.Split(tag.Get("gorm")+";"+tag.Get("sql"), ";")
	has := func(key string) bool { _, ok := builder.Option(parts, key); return ok }
	if skip, ok := builder.Option(parts, "-"); ok && skip != "migration" {
		return builder.Mapping{}
	}
	if prefix, ok := builder.Option(parts, "embeddedPrefix"); ok || has("embedded") {
		return builder.Mapping{Column: prefix, Inline: true}
	}
	column, ok := builder.Option(parts, "column")
	if !ok {
		column = builder.Snake(field)
	}
	return builder.Mapping{Column: column, Primary: has("primaryKey") || has("primary_key")}
}
