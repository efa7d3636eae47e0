package builder

import (
	"go/token"
	"maps"
	"slices"
	"strings"

	"github.com/tenantvet/tenantvet/internal/frontend/sql/sqltext"
	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/project/words"
)

// Shaped returns a model, or with many a slice of them, as it would be in an
// interface. Generated code takes models by their own type, so the fields are
// those that the table's columns suggest.
func (p *Project) Shaped(typeName string, value *ir.Term, many bool) *ir.Term {
	one, flags := value, uint32(0)
	if many {
		one, flags = ir.Elem(value), ir.Many
	}
	table := p.TableOf(typeName)
	fieldOf := map[string]string{}
	for _, column := range table.knownColumns() {
		fieldOf[column] = GoName(column)
	}
	entries, _ := one.Entries()
	for _, entry := range entries {
		fieldOf[table.ColumnOf(entry.Text)] = entry.Text
	}
	var fields []ir.ShapeField
	var marks []ir.Mark
	for _, column := range slices.Sorted(maps.Keys(fieldOf)) {
		tag := `db:"` + column + `" gorm:"column:` + column
		if slices.Contains(table.Key(), column) {
			tag += ";primaryKey"
		}
		fields = append(fields, ir.ShapeField{Path: []string{fieldOf[column]}, Tag: tag + `"`})
		marks = append(marks, ir.Mark(table.Class(column).Boundary()))
	}
	return ir.Typed(flags, typeName, ir.Shape(fields, marks), value)
}

// Key returns the columns of the primary key, which is id unless the schema says otherwise.
func (t Table) Key() []string {
	if t.Known == nil || len(t.Known.Primary) == 0 {
		return []string{"id"}
	}
	return t.Known.Primary
}

func (t Table) knownColumns() []string {
	if t.Known == nil {
		return t.Key()
	}
	return slices.Concat(t.Key(), t.Known.Columns, slices.Collect(maps.Keys(t.Known.Scopes)))
}

// ColumnOf returns the column that a Go name stands for, wherever its words were split.
func (t Table) ColumnOf(field string) string {
	column := Snake(field)
	if t.Has(column) {
		return column
	}
	for _, known := range t.knownColumns() {
		if strings.EqualFold(strings.ReplaceAll(known, "_", ""), field) {
			return known
		}
	}
	return column
}

// GoName spells a column as generators name its field.
func GoName(column string) string {
	var name strings.Builder
	for _, word := range words.Split(column) {
		if word == "id" || word == "uuid" || word == "uid" {
			name.WriteString(strings.ToUpper(word))
		} else {
			name.WriteString(strings.ToUpper(word[:1]) + word[1:])
		}
	}
	return name.String()
}

// NameOf returns the name of the field or variable that holds a generated
// description of a table or column, and what that is a field of. It looks
// through embedded structs: unexported ones, gen's DO and jet's Table.
func NameOf(descriptor *ir.Term) (name string, holder *ir.Term) {
	switch t := descriptor.Bare(); t.Kind {
	case ir.KindField:
		if !token.IsExported(t.Text) || t.Text == "DO" || t.Text == "Table" {
			return NameOf(t.Inner())
		}
		return t.Text, t.Inner()
	case ir.KindGlobal:
		return t.Text[strings.LastIndexAny(t.Text, ".#")+1:], ir.Zero
	}
	return "", descriptor.Bare()
}

// Example returns the conditions of a struct that is its own filter: its fields that are not zero.
func (t Table) Example(row Row, alias string) *ir.Term {
	parts := []*ir.Term{True}
	for _, cell := range row {
		value := cell.Value
		switch _, constant := value.Literal(); {
		case cell.Inline:
			parts = append(parts, Unread(value))
			continue
		case value.IsZero() && !cell.Assigned:
			continue
		case constant && !value.IsZero():
		case !cell.Assigned || t.Class(cell.Column).Boundary() != 0:
			// An id that the code assigns is meant to be there, and calling it
			// optional would only hide where it came from.
			value = UnlessZero(value)
		}
		parts = append(parts, Equal(Qualified(alias, cell.Column), value))
	}
	return Text("({})", ir.Join(ir.List(parts...), ir.Const(" AND ")))
}

// Moved returns the access of an update that gives a row the tenant that a client
// chose: it puts a row among that tenant's. Other values leave the row where it is.
func (t Table) Moved(row Row) []ir.Site {
	for _, cell := range row {
		if cell.Inline || t.Class(cell.Column).Boundary()&ir.Outer == 0 {
			continue
		}
		if site, ok := sqltext.Moving(t.Site(ir.Update, t.Equals(cell.Column, cell.Value))); ok {
			return []ir.Site{site}
		}
	}
	return nil
}

// Written returns the cells that a write stores, given the lists of the columns or
// fields that are selected, if any are, and of those that are omitted.
func (r Row) Written(selected, omitted *ir.Term) Row {
	lists := func(list *ir.Term, cell Cell) bool {
		return slices.ContainsFunc(list.Items(), func(item *ir.Term) bool {
			text, _ := item.Literal()
			return slices.ContainsFunc(strings.Split(text, ","), func(name string) bool {
				name = strings.Trim(name[strings.LastIndexByte(name, '.')+1:], " \"`")
				return name == "*" || strings.EqualFold(name, cell.Column) || name == cell.Field
			})
		})
	}
	for _, item := range slices.Concat(selected.Items(), omitted.Items()) {
		if _, known := item.Literal(); !known {
			return UnknownRow(ir.Unknown("columns"))
		}
	}
	return slices.DeleteFunc(slices.Clone(r), func(cell Cell) bool {
		return !cell.Inline && (lists(omitted, cell) || !selected.IsZero() && !lists(selected, cell))
	})
}

// IsNew reports whether a key is unset, or was made from nothing, as a random one is.
func IsNew(key *ir.Term) bool {
	key = key.Bare()
	return key.Kind == ir.KindZero || key.Kind == ir.KindDerived && key.Num == 0 && len(key.Args) == 0
}
