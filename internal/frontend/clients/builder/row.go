package builder

import (
	"reflect"
	"slices"
	"strings"

	"github.com/tenantvet/tenantvet/internal/frontend/sql/sqltext"
	"github.com/tenantvet/tenantvet/internal/ir"
)

// A Cell is a field of a struct as a library stores it.
type Cell struct {
	Mapping
	Field string
	Value *ir.Term
	// Assigned is set if code in sight gave the field its value.
	Assigned bool
}

// A Mapping is what a library makes of a field's name and tag.
type Mapping struct {
	// Column is empty for a field that is not stored.
	Column    string
	Primary   bool
	OmitEmpty bool
	// Inline means that the field is a struct whose fields are stored, each
	// under Column followed by its own name.
	Inline bool
}

// A Row is the stored fields of a struct.
type Row []Cell

// IsStruct reports whether a value in an interface is a struct with exported fields, or a slice of them.
func IsStruct(value *ir.Term) bool {
	return value.Kind == ir.KindTyped && len(value.Shape().Args) > 0
}

// IsMany reports whether a value in an interface is a slice or a map.
func IsMany(value *ir.Term) bool { return value.Kind == ir.KindTyped && value.Num&ir.Many != 0 }

// RowOf returns the fields of a struct in an interface, or of any one struct of a slice.
func RowOf(value *ir.Term, mapping func(field string, tag reflect.StructTag) Mapping) Row {
	one := value.Untyped()
	if IsMany(value) {
		one = ir.Elem(one)
	}
	var row Row
	for field, v := range value.Fields {
		m := mapping(field.Name(), reflect.StructTag(field.Tag))
		switch {
		case m.Inline:
			row = append(row, inlined(m.Column, v, mapping)...)
		case m.Column != "":
			row = append(row, Cell{m, field.Name(), v, assigned(one, field.Path)})
		}
	}
	return row
}

// inlined returns the fields of a struct whose type is not known: those that
// were assigned, and one cell without a column for the rest.
func inlined(prefix string, value *ir.Term, mapping func(string, reflect.StructTag) Mapping) Row {
	entries, rest := value.Entries()
	var row Row
	for _, entry := range entries {
		row = append(row, Cell{Mapping{Column: prefix + mapping(entry.Text, "").Column}, entry.Text, entry.Inner(), true})
	}
	if !rest.IsZero() {
		row = append(row, Cell{Mapping: Mapping{Inline: true}, Value: rest})
	}
	return row
}

func assigned(value *ir.Term, path []string) bool {
	for _, name := range path {
		entries, _ := value.Entries()
		i := slices.IndexFunc(entries, func(e *ir.Term) bool { return e.Text == name })
		if i < 0 {
			return false
		}
		value = entries[i].Inner()
	}
	return true
}

// RowOfMap returns the entries of a map as a row.
func RowOfMap(m *ir.Term, column func(key string) string) Row {
	entries, under, over := Entries(m)
	var row Row
	for _, entry := range entries {
		row = append(row, Cell{Mapping{Column: column(entry.Text)}, entry.Text, entry.Inner(), true})
	}
	for _, unknown := range append(under, over...) {
		row = append(row, Cell{Mapping: Mapping{Inline: true}, Value: unknown})
	}
	return row
}

// UnknownRow returns a row of which nothing is known because value is not.
func UnknownRow(value *ir.Term) Row { return Row{{Mapping: Mapping{Inline: true}, Value: value}} }

// With returns the row with the cells of another that are not zero.
func (r Row) With(other Row) Row {
	r = slices.Clone(r)
	for _, cell := range other {
		if !cell.Value.IsZero() {
			r = append(slices.DeleteFunc(r, func(old Cell) bool { return !old.Inline && old.Column == cell.Column }), cell)
		}
	}
	return r
}

// Cell returns the cell of a column or a field, in any letter case.
func (r Row) Cell(name string) (Cell, bool) {
	for _, cell := range r {
		if strings.EqualFold(cell.Column, name) || strings.EqualFold(cell.Field, name) {
			return cell, true
		}
	}
	return Cell{}, false
}

// Key returns the cells of the primary key: those so tagged, else the id.
func (r Row) Key() Row {
	key := slices.DeleteFunc(slices.Clone(r), func(c Cell) bool { return !c.Primary })
	if id, ok := r.Cell("id"); ok && len(key) == 0 {
		return Row{id}
	}
	return key
}

// Names returns the text that lists the columns.
func (r Row) Names() *ir.Term {
	names := make([]*ir.Term, len(r))
	for i, cell := range r {
		names[i] = Ident(cell.Column)
	}
	return ir.Join(ir.List(names...), ir.Const(", "))
}

// Insert returns the text that inserts a row into a table, and the query with
// a doubt for each part of the row that is not known.
func (q Query) Insert(table *ir.Term, row Row) (Query, *ir.Term) {
	names, values := []*ir.Term{ir.Const("inserted")}, []*ir.Term{ir.Const("1")}
	for _, cell := range row {
		switch {
		case cell.Inline:
			q = q.Doubt(cell.Value)
		case !cell.Value.IsZero():
			names, values = append(names, Text(", {}", Ident(cell.Column))), append(values, Text(", {}", sqltext.Bound(cell.Value)))
		}
	}
	return q, Text("{}INSERT INTO {} ({}) VALUES ({}){}",
		q.Opening(), table, ir.Concat(names...), ir.Concat(values...), q.Text(Conflict))
}

// Option returns the value of key:value among the parts of a tag, in any
// letter case. A part that is only the key has the empty value.
func Option(parts []string, key string) (value string, ok bool) {
	for _, part := range parts {
		if name, value, _ := strings.Cut(part, ":"); strings.EqualFold(strings.TrimSpace(name), key) {
			return strings.TrimSpace(value), true
		}
	}
	return "", false
}

// NamedArg returns the value that a list of arguments has under a name: in a
// sql.NamedArg, a map, or a struct's field. It is opaque if they are out of sight.
func NamedArg(args *ir.Term, name string, mapping func(string, reflect.StructTag) Mapping) *ir.Term {
	for _, arg := range args.Items() {
		t := arg.Bare()
		switch {
		case t.Kind == ir.KindSpread:
			if element := ir.Elem(t.Inner()); element.Kind != ir.KindElem {
				if value := NamedArg(ir.List(element), name, mapping); value != nil {
					return value
				}
				continue
			}
			return ir.Opaque(t.Inner())
		case t.Kind == ir.KindCall && t.Text == "database/sql#Named":
			if own, _ := t.Argument(0).Literal(); own == name {
				return t.Argument(1)
			}
		case arg.TypeName() == "database/sql.NamedArg":
			if own, _ := ir.Field(t, "Name").Literal(); own == name {
				return ir.Field(t, "Value")
			}
		case IsStruct(arg):
			if cell, ok := RowOf(arg, mapping).Cell(name); ok {
				return cell.Value
			}
		case t.Kind == ir.KindList && IsMany(arg):
			return NamedArg(ir.List(ir.Elem(t)), name, mapping)
		case t.Kind == ir.KindRecord, t.Kind == ir.KindOverlay, IsMany(arg):
			if value := ir.Field(t, name); value.Kind != ir.KindZero {
				return value
			}
		case arg.Kind != ir.KindTyped && t.Kind != ir.KindZero:
			return ir.Opaque(arg)
		}
	}
	return nil
}
