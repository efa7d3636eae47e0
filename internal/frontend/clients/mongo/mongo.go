// Package mongo lowers the calls of the MongoDB driver, versions 1 and 2.
package mongo

import (
	"slices"
	"strings"

	"github.com/tenantvet/tenantvet/internal/frontend/clients/builder"
	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/project/catalog"
	"github.com/tenantvet/tenantvet/internal/project/words"
)

// Sites returns the accesses of a call on a collection. The entry's filter is
// the query or the pipeline, and its value the document that is written.
func Sites(p *builder.Project, entry *catalog.Entry, call *ir.Term) []ir.Site {
	name, filter, document := catalog.Name(call), entry.Filter.Of(call), entry.Value.Of(call)
	if _, receiver, _ := builder.Symbol(call); receiver == "Client" {
		return clientBulk(p, call, filter)
	}
	if name == "InsertMany" {
		document = anyOf(document)
	}
	c := locate(p, call.Receiver(), document)
	r := &reader{Project: p, table: c.table}
	switch {
	case name == "Aggregate", name == "Watch":
		r.add(ir.Read, r.pipeline(filter))
	case name == "BulkWrite":
		r.bulk(filter)
	case name == "UpdateByID":
		r.update(r.equals("_id", filter), call.Argument(1))
	case strings.HasPrefix(name, "Insert"):
		r.add(ir.Insert, r.written(document))
	case strings.Contains(name, "Replace"):
		r.replace(filter, document)
	case strings.Contains(name, "Update"):
		r.update(r.query(filter), call.Argument(1))
	case strings.Contains(name, "Delete"), name == "Drop":
		r.add(ir.Delete, r.query(filter))
	default:
		r.flags |= ir.Single
		r.add(ir.Read, r.query(filter))
	}
	sites := r.all()
	for i, site := range sites {
		site.Filter = builder.Both(site.Filter, c.unseen)
		for _, part := range c.partition {
			site = builder.Partitioned(site, part)
		}
		sites[i] = site
	}
	return sites
}

// update adds the accesses of an update: to the documents that match, and to the tenant that its $set can move them to.
func (r *reader) update(matches, changes *ir.Term) {
	r.add(ir.Update, matches)
	fields := entry(changes, "$set")
	if kind := changes.Root().Kind; fields.IsZero() && (kind == ir.KindInput || kind == ir.KindParam) {
		fields = ir.Field(changes, "$set")
	}
	if moved, ok := r.Patched(r.sites[len(r.sites)-1], fields); ok {
		r.sites = append(r.sites, moved)
	}
}

// replace adds the accesses of a replacement: of the document that is there, and of
// the new one, which keeps nothing of it but the id.
func (r *reader) replace(filter, document *ir.Term) {
	r.add(ir.Update, r.query(filter))
	if entries, rest := document.Entries(); rest.IsZero() && len(entries) > 0 {
		r.add(ir.Insert, r.written(document))
	} else if builder.IsStruct(document) {
		r.sites = append(r.sites, r.table.Moved(builder.RowOf(document, mapping))...)
	}
}

// clientBulk lowers a client's bulk write as one on the collection of each of its writes.
func clientBulk(p *builder.Project, call, writes *ir.Term) []ir.Site {
	pkg, _, _ := builder.Symbol(call)
	var sites []ir.Site
	builder.Each(writes, ir.And, func(write *ir.Term) *ir.Term {
		if write.Kind == ir.KindSpread {
			write = ir.Elem(write.Inner())
		}
		database := ir.Call(pkg+"#Client.Database", call.Receiver(), ir.Field(write, "Database"))
		collection := ir.Call(pkg+"#Database.Collection", database, ir.Field(write, "Collection"))
		bulk := ir.Call(pkg+"#Collection.BulkWrite", collection, ir.List(ir.Field(write, "Model")))
		sites = append(sites, Sites(p, &catalog.Entry{Filter: "0"}, bulk)...)
		return ir.Anything
	})
	return sites
}

// anyOf returns any one document of a slice.
func anyOf(documents *ir.Term) *ir.Term {
	if builder.IsStruct(documents) {
		return documents
	}
	if one := ir.Elem(documents); !one.IsZero() || one.Kind == ir.KindTyped {
		return one
	}
	return ir.Unknown("documents")
}

// A collection is what a handle says.
type collection struct {
	table     builder.Table
	partition []*ir.Term
	// unseen is opaque if only the caller knows which collection it is.
	unseen *ir.Term
}

// locate finds the table by the collection's constant name, else by the type of
// the document, else by the name of the variable that holds the handle.
func locate(p *builder.Project, handle, document *ir.Term) collection {
	c := collection{unseen: ir.Anything}
	name, holder := ir.Zero, builder.Head(handle)
	for holder.Kind == ir.KindCall {
		if catalog.Named(holder, "Collection|Database") {
			part := holder.Argument(0)
			if catalog.Name(holder) == "Collection" && name.IsZero() {
				name = part
			}
			if part.Has(ir.HasTenant) || part.FromCaller() {
				c.partition = append(c.partition, part)
			}
		}
		holder = builder.Head(holder.Receiver())
	}
	if holder.Has(ir.HasTenant) {
		c.partition = append(c.partition, holder)
	}
	text, whole := builder.Constant(name)
	table, typed := p.Schema.Models[document.TypeName()]
	switch {
	case whole && text != "" && (!typed || p.Schema.Table(text) != nil):
		c.table = p.Table(text)
	case typed:
		c.table = p.Table(table)
	case text != "":
		c.table = p.Table(strings.Trim(text, "_-.:"))
	default:
		variable := holder
		if !name.IsZero() {
			variable = name
		}
		c.table = tableNamedLike(p, variable.Bare().Text)
		if c.table.Known == nil && variable.FromCaller() {
			c.unseen = ir.Opaque(variable)
		}
	}
	return c
}

// handleWords are the words that the name of a variable adds to its collection's.
var handleWords = []string{"coll", "col", "collection", "name", "db", "mongo"}

func tableNamedLike(p *builder.Project, variable string) builder.Table {
	variable = variable[strings.LastIndexByte(variable, '.')+1:]
	parts := slices.DeleteFunc(slices.Clone(words.Split(variable)), func(word string) bool { return slices.Contains(handleWords, word) })
	for _, table := range []builder.Table{p.Table(strings.Join(parts, "")), p.TableOf(strings.Join(parts, "_"))} {
		if table.Known != nil {
			return table
		}
	}
	return p.Table(variable)
}

// bulk adds an access for each model of a bulk write.
func (r *reader) bulk(models *ir.Term) {
	builder.Each(models, ir.And, func(item *ir.Term) *ir.Term {
		if item.Kind == ir.KindSpread {
			r.add(ir.Update, ir.Opaque(item.Inner()))
			return ir.Anything
		}
		return builder.Cases(item, r.model)
	})
}

// model adds the access of a write model, made by its setters or as a struct.
func (r *reader) model(model *ir.Term) *ir.Term {
	kind, head := strings.TrimPrefix(builder.TypeIn(model, "mongo"), "Client"), builder.Head(model)
	part := func(name string) *ir.Term {
		if head.Kind != ir.KindCall {
			return ir.Field(model, name)
		}
		return catalog.Slot("recv.Set" + name + "(0)").Of(ir.Call("", model))
	}
	switch {
	case strings.HasPrefix(kind, "Insert"):
		r.add(ir.Insert, r.written(part("Document")))
	case strings.HasPrefix(kind, "Delete"):
		r.add(ir.Delete, r.query(part("Filter")))
	case strings.HasPrefix(kind, "Replace"):
		r.replace(part("Filter"), part("Replacement"))
	case kind != "":
		r.update(r.query(part("Filter")), part("Update"))
	default:
		r.add(ir.Update, ir.Opaque(model))
	}
	return ir.Anything
}
