package mongo

import (
	"reflect"
	"slices"
	"strings"

	"github.com/tenantvet/tenantvet/internal/frontend/clients/builder"
	"github.com/tenantvet/tenantvet/internal/ir"
)

// A reader lowers the documents of one call on one collection.
type reader struct {
	*builder.Project
	table builder.Table
	// flags and search say what the documents read so far ask for.
	flags  ir.SiteFlag
	search bool
	sites  []ir.Site
	// others holds the collections that a pipeline reads besides.
	others []*branch
	// outer gives the filter on the rows that a look-up starts from.
	outer *ir.Term
}

func (r *reader) add(action ir.Action, filter *ir.Term) {
	if r.search && action == ir.Read {
		action = ir.Search
	}
	site := r.table.Site(action, filter)
	site.Flags |= r.flags
	r.sites = append(r.sites, site)
}

// pairs joins what lower makes of each key and value of a document, be it a
// bson.D, a map or a struct.
func pairs(document *ir.Term, lower func(key string, value *ir.Term) *ir.Term) *ir.Term {
	return builder.Cases(document, func(document *ir.Term) *ir.Term {
		switch t := document.Bare(); {
		case builder.IsStruct(document) && !strings.HasSuffix(document.TypeName(), ".E"):
			return fields(document, lower)
		case t.Kind == ir.KindList && !t.IsPair():
			return builder.Each(t, ir.And, func(element *ir.Term) *ir.Term { return pair(element, lower) })
		}
		entries, under, over := builder.Entries(document)
		all := ir.Anything
		for _, entry := range entries {
			all = builder.Both(all, builder.IfSet(entry.Inner(), ir.Anything, func(value *ir.Term) *ir.Term {
				return lower(entry.Text, value)
			}))
		}
		for _, unknown := range under {
			all = builder.Both(all, ir.Opaque(unknown))
		}
		for _, unknown := range over {
			all = ir.Replaceable(unknown, all)
		}
		return all
	})
}

// pair lowers a bson.E.
func pair(element *ir.Term, lower func(string, *ir.Term) *ir.Term) *ir.Term {
	if element.Kind == ir.KindSpread {
		return ir.Opaque(element.Inner())
	}
	key, ok := ir.Field(element, "Key").Literal()
	if !ok {
		return ir.Opaque(element)
	}
	return lower(key, ir.Field(element, "Value"))
}

func fields(document *ir.Term, lower func(string, *ir.Term) *ir.Term) *ir.Term {
	all := ir.Anything
	for _, cell := range builder.RowOf(document, mapping) {
		_, constant := cell.Value.Literal()
		switch {
		case cell.Inline:
			all = builder.Both(all, ir.Opaque(cell.Value))
		case cell.Value.IsZero() && !cell.Assigned:
		case cell.OmitEmpty && (!constant || cell.Value.IsZero()):
			if pred := lower(cell.Column, cell.Value); !pred.Is(ir.Anything) {
				all = builder.Both(all, ir.Optional(ir.ByAuthor, cell.Value, pred))
			}
		default:
			all = builder.Both(all, lower(cell.Column, cell.Value))
		}
	}
	return all
}

func mapping(field string, tag reflect.StructTag) builder.Mapping {
	parts := strings.Split(tag.Get("bson"), ",")
	m := builder.Mapping{Column: parts[0], OmitEmpty: slices.Contains(parts[1:], "omitempty")}
	switch {
	case m.Column == "-":
		return builder.Mapping{}
	case slices.Contains(parts[1:], "inline"):
		return builder.Mapping{Inline: true}
	case m.Column == "":
		m.Column = strings.ToLower(field)
	}
	return m
}

// entry returns the value that a document has under a key, or Zero.
func entry(document *ir.Term, key string) *ir.Term {
	found := ir.Zero
	pairs(document, func(k string, value *ir.Term) *ir.Term {
		if k == key {
			found = value
		}
		return ir.Anything
	})
	return found
}

func (r *reader) class(field string) ir.Column {
	if r.table.Has(field) {
		return r.table.Class(field)
	}
	return r.table.Class(field[strings.LastIndexByte(field, '.')+1:]) | ir.Schemaless
}

func (r *reader) equals(field string, value *ir.Term) *ir.Term {
	class := r.class(field)
	if class == 0 || class == ir.Schemaless && !value.Has(ir.HasTenant) {
		return ir.Anything
	}
	return ir.Equals(class, field, value)
}

func (r *reader) sets(field string, value *ir.Term) *ir.Term {
	if class := r.class(field); !builder.Tags(class) && class != ir.Schemaless {
		return ir.Anything
	}
	return r.equals(field, value)
}

// written returns what a new document is tagged with. Leaving an empty field
// out of it widens nothing, so here omitempty makes nothing optional.
func (r *reader) written(document *ir.Term) *ir.Term {
	if !builder.IsStruct(document) {
		return pairs(document, r.sets)
	}
	all := ir.Anything
	for _, cell := range builder.RowOf(document, mapping) {
		switch {
		case cell.Inline:
			all = builder.Both(all, ir.Opaque(cell.Value))
		case !cell.Value.IsZero():
			all = builder.Both(all, r.sets(cell.Column, cell.Value))
		}
	}
	return all
}

// query lowers a filter.
func (r *reader) query(filter *ir.Term) *ir.Term { return pairs(filter, r.clause) }

func (r *reader) clause(key string, value *ir.Term) *ir.Term {
	switch key {
	case "$and":
		return each(value, ir.And, r.query)
	case "$or":
		return each(value, ir.Or, r.query)
	case "$nor":
		return ir.Not(each(value, ir.Or, r.query))
	case "$expr":
		return r.expression(value)
	case "$text":
		r.search = true
	}
	switch {
	case strings.HasPrefix(key, "$"):
		return ir.Anything
	case strings.HasSuffix(value.TypeName(), ".Regex"):
		return r.operator(key, "$regex", ir.Field(value, "Pattern"))
	case value.Kind == ir.KindZero:
		return r.operator(key, "$exists", value)
	case !hasOperators(value):
		return r.equals(key, value)
	}
	return builder.Cases(value, func(value *ir.Term) *ir.Term {
		if !hasOperators(value) {
			return r.equals(key, value)
		}
		return pairs(value, func(operator string, operand *ir.Term) *ir.Term { return r.operator(key, operator, operand) })
	})
}

func each(list *ir.Term, join func(...*ir.Term) *ir.Term, lower func(*ir.Term) *ir.Term) *ir.Term {
	return builder.Each(list, join, func(item *ir.Term) *ir.Term {
		if item.Kind == ir.KindSpread {
			return ir.Opaque(item.Inner())
		}
		return lower(item)
	})
}

func hasOperators(value *ir.Term) bool {
	found := false
	pairs(value, func(key string, _ *ir.Term) *ir.Term {
		found = found || strings.HasPrefix(key, "$")
		return ir.Anything
	})
	return found
}

func (r *reader) operator(field, operator string, operand *ir.Term) *ir.Term {
	switch operator {
	case "$eq", "$in", "$all":
		return r.equals(field, operand)
	case "$elemMatch":
		return r.query(operand)
	case "$exists":
		if operand.IsZero() && r.class(field).Boundary() != 0 {
			return ir.Nothing // the shared documents
		}
	case "$regex":
		if _, constant := operand.Literal(); !constant {
			r.flags |= ir.Like
		}
	}
	return ir.Anything
}

// expression lowers an aggregation expression, in which "$name" is a field and
// "$$name" a value of the row that a look-up starts from.
func (r *reader) expression(e *ir.Term) *ir.Term {
	return pairs(e, func(operator string, operands *ir.Term) *ir.Term {
		switch operator {
		case "$and":
			return each(operands, ir.And, r.expression)
		case "$or":
			return each(operands, ir.Or, r.expression)
		case "$eq", "$in":
			for i := range 2 {
				name, _ := ir.At(operands, i).Literal()
				if field, ok := strings.CutPrefix(name, "$"); ok && !strings.HasPrefix(field, "$") {
					return r.compared(field, ir.At(operands, 1-i))
				}
			}
		}
		return ir.Anything
	})
}

func (r *reader) compared(field string, value *ir.Term) *ir.Term {
	switch name, _ := value.Literal(); {
	case strings.HasPrefix(name, "$$"), hasOperators(value):
		return r.linked(field)
	case strings.HasPrefix(name, "$"):
		return ir.Anything
	}
	return r.equals(field, value)
}

// linked returns what holds of the documents that a look-up finds by a field.
func (r *reader) linked(field string) *ir.Term {
	if class := r.class(field); r.outer != nil && (class.Boundary() != 0 || class&(ir.RowID|ir.ParentID) != 0) {
		return r.outer
	}
	return ir.Anything
}
