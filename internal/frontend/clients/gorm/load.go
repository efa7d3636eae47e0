package gorm

import (
	"strings"

	"github.com/tenantvet/tenantvet/internal/frontend/clients/builder"
	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/project/catalog"
	"github.com/tenantvet/tenantvet/internal/project/schema"
)

// everyAssociation is the value of clause.Associations.
const everyAssociation = "~~~as~~~"

// loads returns the tables that a relation's name leads to and the chain's own scope does not cover.
func (r *reader) loads(name *ir.Term) []builder.Load {
	path, _ := name.Literal()
	if path == "" || strings.ContainsAny(path, " \n\t") {
		return nil
	}
	return r.Loads(r.table, strings.ReplaceAll(path, everyAssociation, builder.EveryRelation))
}

// on returns a reader of the statements that gorm starts on another table.
func (r *reader) on(table builder.Table, callback schema.Calls) *reader {
	about := noSubject
	about.tableCall = ir.Call("#Table", ir.Zero, ir.Const(table.Name))
	other := newReader(r.Project, about, r.legacy)
	other.callback = callback
	return other
}

// withPreloads adds the accesses of Preload and of Joins on a relation. Neither has the chain's conditions.
func (r *reader) withPreloads(q builder.Query, sites []ir.Site) []ir.Site {
	filter := builder.FilterOn(r.table, sites)
	for _, call := range r.preloads.Items() {
		if name, _ := call.Argument(0).Literal(); name != "" && builder.Qualifies(q.Condition(), name) && catalog.Name(call) != "Preload" {
			continue // it is a join of the statement
		}
		for _, load := range r.loads(call.Argument(0)) {
			other, own := r.on(load.Table, schema.Queries), builder.Clean(q.Handle)
			if load.Last {
				own = other.preloadConditions(own, call.Argument(1))
			}
			sites = append(sites, builder.LoadedFor(r.table, filter, other.sites(own, ir.Read))...)
		}
	}
	return sites
}

// preloadConditions adds what follows a relation's name: a condition with its values, or functions.
func (r *reader) preloadConditions(q builder.Query, args *ir.Term) builder.Query {
	if args.Bare().Kind == ir.KindClosure {
		args = ir.List(args)
	}
	if !ir.At(args, 0).Has(ir.HasClosure) {
		return r.inline(q, args)
	}
	start := ir.Call("gorm.io/gorm#DB.New", q.Handle)
	if after := ir.After(ir.At(args, 0), 0, start); catalog.Named(builder.Head(after), "Where") {
		return r.fold.Of(after) // the generic API's builder changes in place
	}
	return r.fold.Of(builder.Through(args, start))
}

// association lowers a call on an association, which is reached through its owner's key.
func (r *reader) association(q builder.Query, call *ir.Term) []ir.Site {
	action, callback := ir.Update, schema.Updates
	if catalog.Named(call, "Find|Count") {
		action, callback = ir.Read, schema.Queries
	}
	loads := r.loads(catalog.Slot("recv.Association(0)").Of(call))
	if len(loads) == 0 {
		r.callback = callback
		return r.sites(r.keyed(q, r.model), action)
	}
	// The chain's conditions are those of the associated table.
	other := r.on(loads[0].Table, callback)
	q = other.inline(other.fold.Of(call.Receiver()), call.Argument(1))
	return builder.LoadedFor(r.table, r.ownKey(r.model), other.sites(q, action))
}

// deletedWith returns the deletions of the associations that are selected.
func (r *reader) deletedWith(q builder.Query, model *ir.Term) []ir.Site {
	var sites []ir.Site
	for _, name := range r.selection.Items() {
		for _, load := range r.loads(name) {
			deleted := r.on(load.Table, schema.Deletes).sites(builder.Clean(q.Handle), ir.Delete)
			sites = append(sites, builder.LoadedFor(r.table, r.ownKey(model), deleted)...)
		}
	}
	return sites
}

func (r *reader) ownKey(model *ir.Term) *ir.Term {
	if key := builder.RowOf(model, mapping).Key(); len(key) > 0 {
		return r.table.Equals(key[0].Column, key[0].Value)
	}
	return nil
}
