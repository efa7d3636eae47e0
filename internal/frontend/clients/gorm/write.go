package gorm

import (
	"strings"

	"github.com/tenantvet/tenantvet/internal/frontend/clients/builder"
	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/project/catalog"
	"github.com/tenantvet/tenantvet/internal/project/schema"
)

// create lowers an insert, which the conditions before it do not fill in.
func (r *reader) create(q builder.Query, value *ir.Term) []ir.Site {
	return r.insert(q, rowOf(value))
}

// rowOf returns the cells of a struct or a map, or of any one of a slice of them.
func rowOf(value *ir.Term) builder.Row {
	switch t := value.Bare(); {
	case builder.IsMany(value) && ir.Elem(t).IsZero():
		return builder.UnknownRow(ir.Unknown("rows"))
	case builder.IsStruct(value):
		return builder.RowOf(value, mapping)
	case t.Kind == ir.KindList:
		return builder.RowOfMap(ir.Elem(t), builder.Snake)
	}
	return builder.RowOfMap(value, builder.Snake)
}

func (r *reader) insert(q builder.Query, row builder.Row) []ir.Site {
	q.Unseen = ir.Anything
	if r.from == nil {
		return q.Unknown(ir.Insert, r.hider(q))
	}
	q, text := q.Insert(r.from, row.Written(r.selection, r.omitted))
	return r.table.TaggedByHook(r.Sites(q, text, ir.Zero), schema.Gorm)
}

// update lowers Update, which is given a column and its value, and Updates, which is given a row.
func (r *reader) update(q builder.Query, first, value *ir.Term) []ir.Site {
	r.callback = schema.Updates
	q = r.keyed(q.Without(builder.Mentioned), r.model)
	if column, ok := first.Literal(); ok {
		first = ir.With(ir.Zero, column, value)
	} else if r.table.WritesTenant(r.selection, r.omitted) {
		q = q.Patch(patchOf(first, value))
	}
	sites := r.sites(q, ir.Update)
	return append(sites, r.table.Moved(rowOf(first).Written(r.selection, r.omitted))...)
}

// patchOf returns the arguments of Update or Updates as one map.
func patchOf(first, value *ir.Term) *ir.Term {
	if value.Kind == ir.KindZero {
		return first
	}
	return ir.Pair(first, value)
}

// orCreate lowers the insert of FirstOrCreate.
func (r *reader) orCreate(q builder.Query, call *ir.Term) []ir.Site {
	if inline := call.Argument(1).Items(); len(inline) > 0 {
		r.seeds = ir.Append(r.seeds, ir.List(ir.Call("#Where", ir.Zero, inline[0], ir.List(inline[1:]...))))
	}
	row := r.seeded(rowOf(call.Argument(0)))
	if !q.Unseen.Is(ir.Anything) {
		row = append(row, builder.UnknownRow(ir.Unknown("conditions"))...)
	}
	r.selection = ir.Zero
	return r.insert(q.Without(builder.Conflict), row)
}

// seeded returns a row with what the chain copies into it: attributes, assignments,
// and the conditions that are structs, maps or a column's name. SQL is not copied.
func (r *reader) seeded(row builder.Row) builder.Row {
	for _, call := range r.seeds.Items() {
		args := call.Argument(0).Items()
		if catalog.Name(call) == "Where" {
			args = append([]*ir.Term{call.Argument(0)}, call.Argument(1).Items()...)
		}
		if len(args) == 0 {
			continue
		}
		switch text, whole := builder.Constant(args[0]); {
		case whole && len(args) == 2 && !strings.ContainsAny(text, " ?@"):
			row = row.With(builder.RowOfMap(ir.With(ir.Zero, text, args[1]), builder.Snake))
		case text == "":
			for _, arg := range args {
				row = row.With(r.seed(arg))
			}
		}
	}
	return row
}

func (r *reader) seed(arg *ir.Term) builder.Row {
	switch builder.TypeIn(arg, clausePackage) {
	case "":
		return rowOf(arg)
	case "Assignment", "Eq":
		if column, whole := builder.Constant(r.columnOf(columnField(arg))); whole {
			return builder.RowOfMap(ir.With(ir.Zero, column[strings.LastIndexByte(column, '.')+1:], ir.Field(arg, "Value")), builder.Snake)
		}
	}
	return builder.UnknownRow(arg)
}

// columnField returns the column of a clause, which an assignment does not keep in an interface.
func columnField(clause *ir.Term) *ir.Term {
	column := ir.Field(clause, "Column")
	if column.Kind == ir.KindRecord {
		return ir.Field(column, "Name")
	}
	return column
}

// save lowers Save. If its update finds no row it upserts by the primary key,
// without the conditions, so that the upsert is all that counts.
func (r *reader) save(q builder.Query, value *ir.Term) []ir.Site {
	key := builder.RowOf(value, mapping).Key()
	for _, cell := range key {
		if builder.IsNew(cell.Value) {
			return r.create(q, value)
		}
	}
	switch {
	case len(key) == 0:
		return r.create(q, value)
	case q.Has(builder.Selected) && !builder.IsMany(value), r.legacy:
		r.callback = schema.Updates
		return r.sites(r.keyed(q.Without(builder.Mentioned), value), ir.Update)
	case !q.Has(builder.Conflict):
		q = q.Add(builder.Conflict, " ON CONFLICT ({}) DO UPDATE SET changed = 1", key.Names())
	}
	return r.create(q, value)
}

// conflict returns the text of a clause.OnConflict.
func (r *reader) conflict(c *ir.Term) *ir.Term {
	if ir.Field(c, "DoUpdates").IsZero() && ir.Field(c, "UpdateAll").IsZero() {
		return ir.Zero
	}
	var names []*ir.Term
	for _, column := range ir.Field(c, "Columns").Items() {
		if column.Kind == ir.KindSpread {
			column = ir.Elem(column.Inner())
		}
		names = append(names, builder.Name(ir.Field(column, "Name")))
	}
	target := builder.Text("({})", ir.Join(ir.List(names...), ir.Const(", ")))
	switch constraint, key := ir.Field(c, "OnConstraint"), builder.RowOf(r.model, mapping).Key(); {
	case !constraint.IsZero():
		target = builder.Text("ON CONSTRAINT {}", builder.Name(constraint))
	case len(names) > 0:
	case len(key) > 0:
		target = builder.Text("({})", key.Names())
	default:
		target = ir.Const("(id)")
	}
	guard := builder.All(ir.Field(ir.Field(c, "Where"), "Exprs"), r.expression)
	return builder.Text(" ON CONFLICT {} DO UPDATE SET changed = 1 WHERE {}", target, guard)
}
