package gorm

import (
	"github.com/tenantvet/tenantvet/internal/frontend/clients/builder"
	"github.com/tenantvet/tenantvet/internal/ir"
)

// create lowers an insert, which the conditions before it do not fill in.
func (r *reader) create(q builder.Query, value *ir.Term) []ir.Site {
	q.Unseen = ir.Anything
	if r.from == nil {
		return q.Unknown(ir.Insert, r.hider(q))
	}
	var row builder.Row
	switch t := value.Bare(); {
	case builder.IsMany(value) && ir.Elem(t).IsZero():
		q = q.Doubt(ir.Unknown("rows"))
	case builder.IsStruct(value):
		row = builder.RowOf(value, mapping)
	case t.Kind == ir.KindList:
		row = builder.RowOfMap(ir.Elem(t), builder.Snake)
	default:
		row = builder.RowOfMap(value, builder.Snake)
	}
	q, text := q.Insert(r.from, row)
	return r.Sites(q, text, ir.Zero)
}

// save lowers Save. If its update finds no row it upserts by the primary key,
// without the conditions, so that the upsert is all that counts.
func (r *reader) save(q builder.Query, value *ir.Term) []ir.Site {
	key := builder.RowOf(value, mapping).Key()
	for _, cell := range key {
		if isNew(cell.Value) {
			return r.create(q, value)
		}
	}
	switch {
	case len(key) == 0:
		return r.create(q, value)
	case q.Has(builder.Selected) && !builder.IsMany(value), r.legacy:
		return r.sites(r.keyed(q.Without(builder.Mentioned), value), ir.Update)
	case !q.Has(builder.Conflict):
		q = q.Add(builder.Conflict, " ON CONFLICT ({}) DO UPDATE SET changed = 1", key.Names())
	}
	return r.create(q, value)
}

// isNew reports whether a key is unset, or was made from nothing, as a random one is.
func isNew(key *ir.Term) bool {
	key = key.Bare()
	return key.Kind == ir.KindZero || key.Kind == ir.KindDerived && key.Num == 0 && len(key.Args) == 0
}

// conflict returns the text of a clause.OnConflict.
func (r *reader) conflict(c *ir.Term) *ir.Term {
	if ir.Field(c, "DoUpdates").IsZero() && ir.Field(c, "UpdateAll").IsZero() {
		return ir.Zero
	}
	var names []*ir.Term
	for _, column := range ir.Field(c, "Columns").Items() {
		if column.Kind == ir.KindSpread {
			column = ir.Elem(column.Args[0])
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
