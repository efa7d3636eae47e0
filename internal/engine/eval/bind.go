package eval

import (
	"cmp"
	"go/token"
	"reflect"
	"slices"
	"strings"

	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/project/words"
)

// A binder fills a struct from a request: from only one source, or from all if that is 0.
type binder struct {
	only ir.Origin
	// tagged is set if a field's tag names its only source.
	tagged bool
}

// sourceTags gives the tags by which a field names its input, the least trusted source first.
var sourceTags = []struct {
	origin ir.Origin
	keys   []string
}{
	{ir.FromModel, []string{"json"}},
	{ir.FromBody, []string{"json", "form"}},
	{ir.FromQuery, []string{"query", "form", "schema"}},
	{ir.FromPath, []string{"param", "params", "uri", "path"}},
	{ir.FromHeader, []string{"header", "reqHeader", "cookie"}},
}

// source returns what a field is filled with, or nil if the binder leaves it alone.
func (b binder) source(field ir.ShapeField) *ir.Term {
	tag := reflect.StructTag(field.Tag)
	if b.tagged && tag.Get("json") == "" && taggedSource(field).Kind == ir.KindField {
		return taggedSource(field)
	}
	for _, source := range sourceTags {
		if source.origin != b.only && (b.only != 0 || source.origin == ir.FromModel) {
			continue
		}
		hidden := false
		for _, key := range source.keys {
			name, _, _ := strings.Cut(tag.Get(key), ",")
			if hidden = hidden || name == "-"; name != "" && name != "-" {
				return ir.Field(ir.Input(source.origin), name)
			}
		}
		// A decoder goes by the field's own name too. Other sources need a tag if several are bound.
		if !hidden && (source.origin >= ir.FromBody || b.only == ir.FromQuery) && (b.only != 0 || !isOfHeader(tag)) {
			return ir.Field(ir.Input(source.origin), field.Name())
		}
	}
	return nil
}

// isAlsoInQuery reports whether a field has the name in the query string that it has in the body.
func isAlsoInQuery(field ir.ShapeField, source *ir.Term) bool {
	inQuery := binder{only: ir.FromQuery}.source(field)
	return source != nil && inQuery != nil && ir.Origin(source.Root().Num) == ir.FromBody && inQuery.Text == source.Text
}

// bind fills what a place refers to from the request.
func (f *frame) bind(place *ir.Term, b binder) {
	f.flags |= ir.ReadsInput
	whole := ir.Input(cmp.Or(b.only, ir.FromBody))
	if place.Untyped().Kind != ir.KindRef {
		return
	}
	typed := f.value(place)
	old := typed.Bare()
	f.openTags(typed)
	filled := ir.Overlay(ir.Replaces, old, whole)
	if typed.Kind == ir.KindTyped && typed.Num&ir.Many == 0 {
		for field := range typed.Fields {
			value, source := field.Of(old), b.source(field)
			if b.only == 0 && isOfHeader(reflect.StructTag(field.Tag)) && f.namesActor(field) {
				source = binder{only: ir.FromHeader}.source(field) // a gateway sets it, so the path's is not used
			}
			if b.only == 0 && f.mayMatter(field, source) && isAlsoInQuery(field, source) {
				source = ir.Marked(ir.OrQuery, "", source)
			}
			switch {
			case source == nil:
			case value.IsZero():
				value = source
			default:
				value = ir.Choice(ir.Present, source, value)
			}
			if !value.Is(field.Of(filled)) && f.mayMatter(field, source) {
				filled = ir.WithPath(filled, field.Path, value)
			}
		}
	}
	f.update(place, filled)
	f.fillLent(old, whole)
}

// fillLent writes to what the pointers in an envelope lead to, as a decoder does.
func (f *frame) fillLent(envelope, source *ir.Term) {
	entries, _ := envelope.Entries()
	for _, entry := range entries {
		if lent := entry.Inner().Untyped(); lent.Kind == ir.KindRef && token.IsExported(entry.Text) {
			f.update(lent, ir.Overlay(ir.Replaces, f.value(lent).Bare(), ir.Field(source, entry.Text)))
		}
	}
}

// boundInput returns a typed handler's input. The fields that their tags do not bind stay as in input.
func boundInput(input *ir.Term, v ir.Var) *ir.Term {
	for _, field := range v.Bound {
		input = ir.WithPath(input, field.Path, taggedSource(field))
	}
	return input
}

// taggedSource returns the least trusted input that a field's tags name, or else the body.
func taggedSource(field ir.ShapeField) *ir.Term {
	for _, source := range sourceTags {
		for _, key := range source.keys {
			if name, _, _ := strings.Cut(reflect.StructTag(field.Tag).Get(key), ","); name != "" && source.origin < ir.FromBody {
				return ir.Field(ir.Input(source.origin), name)
			}
		}
	}
	return ir.Input(ir.FromBody)
}

// isOfHeader reports whether a field's tags name a header, and neither the body nor the query. Binders fill those last.
func isOfHeader(tag reflect.StructTag) (found bool) {
	for _, source := range sourceTags {
		isNamed := slices.ContainsFunc(source.keys, func(key string) bool { return tag.Get(key) != "" && tag.Get(key) != "-" })
		if isNamed && source.origin >= ir.FromQuery {
			return false
		}
		found = isNamed && source.origin == ir.FromHeader
	}
	return found
}

// mayMatter reports whether a verdict can depend on where a field is from.
func (f *frame) mayMatter(field ir.ShapeField, source *ir.Term) bool {
	name := field.Name()
	return source == nil || ir.Origin(source.Root().Num) != ir.FromBody || words.IsID(name) || f.Words.Tenant(name) != 0 || f.Words.IsAllTenants(name)
}

// namesActor reports whether a field is named for a tenant or a person.
func (f *frame) namesActor(field ir.ShapeField) bool {
	return f.Words.Tenant(field.Name()) != 0 || words.IsPerson(field.Name())
}
