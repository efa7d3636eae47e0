package eval

import (
	"go/token"
	"reflect"
	"slices"

	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/project/words"
)

// marshalled returns a struct without the tenant that its tags, or a name in lower case, keep out of JSON.
// Text has no type, so a prompt-cache key is kept as an entry.
func (f *frame) marshalled(value *ir.Term) *ir.Term {
	f.openTags(value)
	visible, hidesTenant, whole := ir.Zero, f.hasUnexportedTenant(value), value
	for field, part := range value.Fields {
		if words.IsPromptKey(field.Name()) {
			whole = ir.With(value.Untyped(), field.Name(), part)
		}
		if reflect.StructTag(field.Tag).Get("json") != "-" {
			visible = ir.With(visible, field.Name(), part)
		} else if part.Mark().Boundary() != 0 {
			hidesTenant = true
		}
	}
	if hidesTenant {
		return visible
	}
	return whole
}

// hasUnexportedTenant reports whether a struct that does not encode itself has a tenant in a field that no encoder sees.
func (f *frame) hasUnexportedTenant(value *ir.Term) bool {
	if !isStruct(value) || f.methodOf(value.TypeName(), "MarshalJSON") != nil {
		return false
	}
	entries, _ := value.Entries()
	return slices.ContainsFunc(entries, func(entry *ir.Term) bool { return !token.IsExported(entry.Text) && f.Words.Tenant(entry.Text) != 0 })
}

// openTags notes that the function encodes or decodes a value whose type, if it is a parameter, a caller may know.
func (f *frame) openTags(value *ir.Term) {
	if param := value.Bare(); param.Kind == ir.KindParam && value.Kind != ir.KindTyped {
		f.open(ir.Entry("#tags", param))
	}
}

// tagsMatter reports whether a struct's tags keep its tenant out of JSON, or name an input other than the body for it.
func (f *frame) tagsMatter(value *ir.Term) bool {
	for field := range value.Fields {
		if f.Words.Tenant(field.Name()) != 0 && (reflect.StructTag(field.Tag).Get("json") == "-" || taggedSource(field).Kind == ir.KindField) {
			return true
		}
	}
	return f.hasUnexportedTenant(value)
}
