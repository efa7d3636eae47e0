// Package ent lowers the builders that ent generates, under the names that
// package entgen gives them.
package ent

import (
	"cmp"
	"slices"
	"strings"

	"github.com/tenantvet/tenantvet/internal/frontend/clients/builder"
	"github.com/tenantvet/tenantvet/internal/frontend/clients/entgen"
	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/project/catalog"
	"github.com/tenantvet/tenantvet/internal/project/schema"
)

// Sites returns the accesses of the call that runs a builder.
func Sites(p *builder.Project, call *ir.Term) []ir.Site {
	r := &reader{Project: p}
	r.fold = builder.Fold[state]{Root: lost, Step: r.step, Merge: merge}
	s := r.fold.Of(call)
	_, kind, _ := builder.Symbol(call)
	if s.entity == "" {
		return s.Unknown(ir.Read, call.Receiver())
	}
	table := p.TableOf(s.entity)
	site, hook := table.Site(ir.Read, s.filter()), schema.Queries
	switch {
	case strings.HasPrefix(kind, "Create"), strings.HasPrefix(kind, "Upsert"):
		return table.TaggedByHook(s.insert(table), schema.Ent)
	case strings.HasPrefix(kind, "Update"):
		site.Action, hook = ir.Update, schema.Updates
	case strings.HasPrefix(kind, "Delete"):
		site.Action, hook = ir.Delete, schema.Deletes
	}
	site.Flags |= ir.Single // if the catalogue says so
	if r.like {
		site.Flags |= ir.Like
	}
	if table.Hooked(schema.Ent, hook) {
		site.Flags |= ir.Enforced
	}
	return append([]ir.Site{s.Complete(site)}, r.eager(s, ir.Anything, 0)...)
}

// maxEagerDepth bounds eager loads within eager loads.
const maxEagerDepth = 4

// eager returns the accesses of the edges that a query loads and its own scope does not cover.
// outer is the filter of the queries that load it in turn.
func (r *reader) eager(s state, outer *ir.Term, depth int) []ir.Site {
	owner, filter := r.TableOf(s.entity), builder.Both(outer, s.filter())
	var sites []ir.Site
	for _, call := range s.loads.Items() {
		edge := strings.TrimPrefix(strings.TrimPrefix(catalog.Name(call), "With"), "Named")
		options := call.Argument(len(call.Arguments()) - 1)
		chain, unseen := ir.Call("#Client.Query", s.Handle), ir.Anything
		for _, option := range options.Items() {
			if option.Bare().Kind == ir.KindClosure {
				chain = ir.After(option, 0, chain)
			} else {
				unseen = ir.Opaque(options)
			}
		}
		inner := r.fold.Of(chain)
		for _, load := range r.Loads(owner, edge) {
			site := load.Site(ir.Read, builder.Both(inner.filter(), unseen))
			if load.Hooked(schema.Ent, schema.Queries) {
				site.Flags |= ir.Enforced
			}
			sites = append(sites, builder.LoadedFor(owner, filter, []ir.Site{inner.Complete(site)})...)
		}
		if depth < maxEagerDepth {
			sites = append(sites, r.eager(inner, filter, depth+1)...)
		}
	}
	return sites
}

// A state is what a chain has said so far.
type state struct {
	builder.Query
	entity     string
	predicates []*ir.Term
	// row is a record of the columns that were set.
	row *ir.Term
	// conflict lists the columns on which an insert updates the row that is there.
	conflict *ir.Term
	// loads lists the calls that load an edge.
	loads *ir.Term
}

func lost(root *ir.Term) state {
	if root.IsZero() {
		root = ir.Unknown("builder")
	}
	return state{Query: builder.Lost(root), row: ir.EmptyMap, conflict: ir.Zero, loads: ir.Zero}
}

func merge(cond *ir.Term, a, b state) state {
	q := builder.Merge(cond, a.Query, b.Query)
	q.Unseen = builder.Both(a.Unseen, b.Unseen) // what one path lacks may be unseen on it
	return state{
		Query:      q,
		entity:     cmp.Or(a.entity, b.entity),
		predicates: builder.MergeParts(cond, a.predicates, b.predicates, ir.And),
		row:        ir.Choice(cond, a.row, b.row),
		conflict:   ir.Choice(cond, a.conflict, b.conflict),
		loads:      builder.Union(a.loads, b.loads),
	}
}

func (s state) filter() *ir.Term { return ir.And(s.predicates...) }

func (s state) where(pred *ir.Term) state {
	s.predicates = append(slices.Clip(s.predicates), pred)
	return s
}

// A reader reads one chain.
type reader struct {
	*builder.Project
	fold builder.Fold[state]
	// like is set once a pattern that is not constant is matched.
	like bool
}

func (r *reader) step(s state, call *ir.Term) state {
	pkg, kind, name := builder.Symbol(call)
	first := call.Argument(0)
	if kind == "Client" || kind == "Entity" {
		return r.start(call)
	}
	if entity := entgen.Entity(pkg); entity != "" {
		s.entity = entity
	}
	table := r.TableOf(s.entity)
	switch {
	case name == "Where", name == "Modify":
		return s.where(r.all(table, first))
	case kind == "Query" && strings.HasPrefix(name, "Query"):
		s.predicates, s.loads = []*ir.Term{table.Reached(s.filter())}, ir.Zero
	case kind == "Query" && strings.HasPrefix(name, "With"):
		s.loads = ir.Append(s.loads, ir.List(ir.Call(call.Text, ir.Zero, call.Arguments()...)))
	case kind == "Create" && strings.HasPrefix(name, "Set"):
		s.row = r.set(table, s.row, builder.Snake(strings.TrimPrefix(name[len("Set"):], "Nillable")), first)
	case name == "OnConflictColumns":
		s.conflict = first
	case name == "OnConflict":
		s.conflict = conflictOf(first)
	case name == "DoNothing", name == "Ignore":
		s.conflict = ir.Zero
	}
	return s
}

// start returns the state after the first call, on a client or on an entity.
func (r *reader) start(call *ir.Term) state {
	pkg, kind, name := builder.Symbol(call)
	s := state{Query: builder.Clean(call.Receiver()), entity: entgen.Entity(pkg), row: ir.EmptyMap, conflict: ir.Zero, loads: ir.Zero}
	table, first := r.TableOf(s.entity), call.Argument(0)
	if kind == "Entity" {
		s.Handle, first = ir.Zero, call.Receiver()
	}
	switch {
	case name == "Get", name == "GetX", name == "UpdateOneID", name == "DeleteOneID":
		return s.where(table.Equals("id", first))
	case name == "UpdateOne", name == "DeleteOne", kind == "Entity" && name == "Update":
		return s.where(table.Equals("id", idOf(table.Class("id"), first)))
	case strings.HasPrefix(name, "Query") && name != "Query":
		return s.where(table.Reached(table.Equals("id", idOf(table.Class("id"), first))))
	case name == "CreateBulk":
		one := r.fold.Of(ir.Elem(first))
		s.row, s.Unseen = one.row, one.Unseen
	case name == "MapCreateBulk":
		blank := ir.Call(pkg+"#Client.Create", call.Receiver())
		one := r.fold.Of(ir.After(call.Argument(1), 0, blank, ir.Unknown("index")))
		s.row, s.Unseen = one.row, one.Unseen
		if call.Argument(1).Bare().Kind != ir.KindClosure {
			s.Query = s.Doubt(call.Argument(1))
		}
	}
	return s
}

// idOf returns the id of an entity, which is a tenant if its column holds one.
func idOf(class ir.Column, entity *ir.Term) *ir.Term {
	return ir.Marked(ir.Mark(class.Boundary()), "ID", ir.Field(entity, "ID"))
}

// conflictOf returns the columns that the options of OnConflict name.
func conflictOf(options *ir.Term) *ir.Term {
	columns := ir.Unknown("constraint")
	for _, option := range options.Items() {
		switch catalog.Name(option) {
		case "DoNothing", "ResolveWithIgnore":
			return ir.Zero
		case "ConflictColumns":
			columns = option.Bare().Argument(0)
		}
	}
	return columns
}

func (s state) insert(table builder.Table) []ir.Site {
	entries, _ := s.row.Entries()
	tags := ir.Anything
	for _, entry := range entries {
		tags = builder.Both(tags, assignment(table, entry.Text, entry.Inner()))
	}
	sites := []ir.Site{s.Complete(table.Site(ir.Insert, tags))}
	if s.conflict.IsZero() {
		return sites
	}
	existing := ir.Anything
	for _, column := range s.conflict.Items() {
		name, ok := column.Literal()
		switch value := ir.Field(s.row, name); {
		case !ok:
			existing = builder.Both(existing, ir.Opaque(s.conflict))
		case name == "id" && value.IsZero():
			return sites // a generated id meets no other
		default:
			existing = builder.Both(existing, table.Equals(name, value))
		}
	}
	upsert := s.Complete(table.Site(ir.Update, existing))
	upsert.Flags |= ir.Upsert
	return append(sites, upsert)
}

// assignment returns what setting a field or an edge says of a new row.
func assignment(table builder.Table, name string, value *ir.Term) *ir.Term {
	switch key := name + "_id"; {
	case table.Has(name), table.Known == nil, strings.HasSuffix(name, "_id"):
		return table.Sets(name, value)
	case table.Has(key), table.Class(key).Boundary() != 0:
		return table.Sets(key, idOf(table.Class(key), value))
	case len(table.Known.Parents) > 0 && name != "id":
		return ir.Equals(ir.ParentID, key, ir.Field(value, "ID"))
	}
	return table.Sets(name, value)
}
