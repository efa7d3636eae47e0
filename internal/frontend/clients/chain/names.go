package chain

import (
	"reflect"
	"regexp"
	"slices"
	"strings"

	"github.com/tenantvet/tenantvet/internal/frontend/clients/builder"
	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/project/catalog"
	"github.com/tenantvet/tenantvet/internal/project/words"
)

var plainName = regexp.MustCompile("^[\\w.\"`]+$")

// source reads what stands for a table: its name, a model, a generated description, a
// subquery, or a join. alias qualifies its columns. text is nil if it is not known.
func (r *reader) source(s statement, value *ir.Term) (table builder.Table, alias string, text *ir.Term) {
	named := func(table builder.Table) (builder.Table, string, *ir.Term) {
		return table, table.Name, builder.Ident(table.Name)
	}
	call, entry := value.Bare(), r.entryOf(value)
	if name, _ := builder.NameOf(value); name != "" && value.Root().Kind == ir.KindGlobal && r.isDescription(value) {
		return named(r.TableOf(name))
	}
	switch {
	case builder.IsStruct(value) && entry == nil:
		return named(r.TableOf(value.TypeName()))
	case value.IsZero(), value.Kind == ir.KindSpread:
		return table, "", nil
	case r.formatOf(call) == catalog.Alias:
		inner := call.Receiver()
		if len(entry.Key) > 0 {
			inner = entry.Key[0].Of(call)
		}
		alias, _ = entry.Value.Of(call).Literal()
		if table, _, text = r.source(s, inner); r.isQuery(inner) {
			text = builder.Text("({})", r.subquery(inner))
		}
		if text == nil {
			return table, "", nil
		}
		return table, alias, builder.Text("{} AS {}", text, builder.Ident(alias))
	case r.formatOf(call) == catalog.Join && !r.isQuery(call):
		if table, alias, text = r.source(s, call.Receiver()); text == nil {
			return table, "", nil
		}
		return table, alias, ir.Concat(text, r.join(s, entry, call))
	case r.isQuery(call):
		return table, "", builder.Text("({}) AS derived", r.subquery(call))
	case entry != nil:
		value = r.column(s, call)
	}
	if value == nil || value.Kind == ir.KindTyped && value.Num&ir.Textual == 0 && !isText(value) {
		return table, "", nil
	}
	name, whole := builder.Constant(value)
	if fields := strings.Fields(name); whole && len(fields) == 1 {
		table = r.Table(name)
		return table, strings.Trim(name[strings.LastIndexByte(name, '.')+1:], "\"`"), builder.Ident(name)
	} else if whole && len(fields) > 1 {
		table, alias = r.Table(fields[0]), strings.Trim(fields[len(fields)-1], "\"`")
	}
	return table, alias, r.bind(s, value, ir.Zero)
}

// isDescription reports whether a package variable describes a table, and holds neither a name nor a row.
func (r *reader) isDescription(value *ir.Term) bool {
	name, _ := builder.NameOf(value)
	_, isModel := r.Schema.Models[value.TypeName()]
	return !isModel && r.TableOf(name).Known != nil
}

// column returns the text of a column: its name, an expression, or a generated description. It is nil if that is not known.
func (r *reader) column(s statement, value *ir.Term) *ir.Term {
	call, entry := value.Bare(), r.entryOf(value)
	if name, ok := value.Literal(); ok && plainName.MatchString(name) {
		return builder.Ident(name)
	}
	switch {
	case value.IsZero():
	case isText(value):
		return r.bind(s, value, ir.Zero)
	case entry == nil:
		return r.described(s, value)
	case entry.Format == catalog.Alias && len(entry.Key) > 0:
		if inner := r.column(s, entry.Key[0].Of(call)); inner != nil {
			return builder.Text("{} AS {}", inner, builder.Name(entry.Value.Of(call)))
		}
	case entry.Format == catalog.Column:
		var parts []string
		for _, slot := range entry.Key {
			part := r.column(s, slot.Of(call))
			if part == nil || !isText(part) {
				return nil
			}
			name, _ := builder.Constant(part)
			parts = append(parts, name)
		}
		return ir.Const(strings.Join(parts, "."))
	case entry.Format == catalog.Raw:
		return r.built(s, entry, call)
	case r.isQuery(call):
		return builder.Text("({})", r.subquery(call))
	}
	return nil
}

// descriptionWords are what the names of generated descriptions add to those of tables and columns.
var descriptionWords = []string{"where", "column", "columns", "col", "table"}

func undecorated(name string) string {
	return strings.Join(slices.DeleteFunc(slices.Clone(words.Split(name)), func(word string) bool { return slices.Contains(descriptionWords, word) }), "_")
}

// described returns the column that a field or variable is named after, if its table has that column.
func (r *reader) described(s statement, value *ir.Term) *ir.Term {
	field, holder := builder.NameOf(value)
	if field == "" || value.Root().Kind != ir.KindGlobal {
		return nil
	}
	table, alias := s.table, s.alias
	if owner, _ := builder.NameOf(holder); owner != "" {
		table = r.TableOf(undecorated(owner))
		alias = table.Name
	}
	for _, column := range []string{table.ColumnOf(field), undecorated(field)} {
		if table.Has(column) {
			return builder.Qualified(alias, column)
		}
	}
	return nil
}

// mapping reads the tags of the libraries that this package serves.
func mapping(field string, tag reflect.StructTag) builder.Mapping {
	column := builder.Snake(field)
	for _, key := range []string{"db", "boil"} {
		if name, _, _ := strings.Cut(tag.Get(key), ","); name != "" {
			column = name
		}
	}
	for option := range strings.FieldsSeq(tag.Get("xorm")) {
		switch {
		case option == "extends":
			return builder.Mapping{Inline: true}
		case option == "-", strings.HasPrefix(option, "'") && len(option) > 2 && !strings.Contains(strings.ToLower(tag.Get("xorm")), "default "+strings.ToLower(option)):
			column = strings.Trim(option, "'")
		}
	}
	if column == "-" {
		return builder.Mapping{}
	}
	return builder.Mapping{Column: column}
}
