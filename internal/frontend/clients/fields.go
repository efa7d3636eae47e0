package clients

import (
	"slices"
	"strings"

	"github.com/tenantvet/tenantvet/internal/frontend/clients/filtertext"
	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/project/catalog"
)

// fields reads a map or struct as the values that fields must have, or that a
// write gives them. Keys that start with $ are operators, as in MongoDB.
func (r *reader) fields(t *ir.Term) *ir.Term {
	if over := guardedCopy(t.Untyped()); over != nil && r.vocab.Tenant(over.spared) != 0 {
		return r.fields(over.base)
	}
	return r.cases(t, func(t *ir.Term) *ir.Term {
		switch b := t.Bare(); {
		case b.Kind == ir.KindZero:
			return ir.Anything
		case b.Kind == ir.KindCall:
			return r.built(b, r.fields)
		case b.Kind == ir.KindField && b.Inner().Kind == ir.KindCall && slices.Contains(metadataFields, strings.ToLower(b.Text)):
			return r.built(b.Inner(), r.fields)
		case b.Kind == ir.KindList && !b.IsPair():
			return r.list(b)
		case isText(b):
			if documents, ok := filtertext.JSON(b); ok && !documents.Is(b) && !slices.ContainsFunc(documents.Items(), isText) {
				return r.every(documents, r.fields)
			}
			return unread(b)
		case t.Kind == ir.KindTyped && len(t.Shape().Args) > 0 && b.Kind != ir.KindOverlay:
			return r.structure(t)
		}
		known, rest := members(t)
		preds := []*ir.Term{r.remainder(rest, t)}
		for _, m := range r.withoutMentions(known) {
			preds = append(preds, r.field(m))
		}
		return and(preds...)
	})
}

// withoutMentions leaves out a written field such as origin_tenant_id beside a plain
// tenant field, which alone says whose the document is.
func (r *reader) withoutMentions(known []member) []member {
	var plain ir.Boundary
	for _, m := range known {
		plain |= r.vocab.Exactly(m.name())
	}
	return slices.DeleteFunc(slices.Clone(known), func(m member) bool {
		return r.entry.Role == catalog.Index && r.vocab.Tenant(m.name())&plain != 0 && r.vocab.Exactly(m.name()) == 0
	})
}

// list reads several documents, or the Key and Value elements of an ordered one.
func (r *reader) list(list *ir.Term) *ir.Term {
	if r.entry.Role == catalog.Index {
		return r.every(list, r.fields)
	}
	return r.all(list, func(item *ir.Term) *ir.Term {
		if sets(item, "key") {
			return r.field(member{get(item, "Key"), get(item, "Value")})
		}
		return ir.Opaque(item)
	})
}

// structure reads a struct by its type, which tells the fields of an unknown value too.
func (r *reader) structure(t *ir.Term) *ir.Term {
	var preds []*ir.Term
	for field, value := range t.Fields {
		if name := jsonName(field); name != "-" && !value.IsZero() {
			preds = append(preds, r.field(member{ir.Const(name), value}))
		}
	}
	return and(preds...)
}

// remainder reads what is left of a map besides its known entries.
func (r *reader) remainder(rest, whole *ir.Term) *ir.Term {
	switch b := rest.Bare(); {
	case b.Kind == ir.KindZero:
		return ir.Anything
	case b.Kind == ir.KindOverlay:
		base, source := r.fields(b.Base()), b.Source()
		if source.IsPair() {
			source = source.PairKey()
		}
		if b.Num == ir.Replaces && filtertext.Compares(base) {
			return ir.Replaceable(source, base)
		}
		return and(base, ir.Opaque(source))
	case !b.Is(whole.Bare()):
		return r.fields(rest)
	}
	return ir.Opaque(rest)
}

// metadataFields are the names under which documents keep a map of further fields.
var metadataFields = []string{"metadata", "meta", "payload", "properties", "attributes", "fields"}

func (r *reader) field(m member) *ir.Term {
	switch m.name() {
	case "$and":
		return r.all(m.value, r.fields)
	case "$or":
		return r.anyOf(m.value, r.fields, ir.Anything)
	}
	value := m.value.Bare()
	operators := func(m member) bool { return strings.HasPrefix(m.name(), "$") }
	inner, _ := members(value)
	switch {
	case operators(m):
		return ir.Anything
	case slices.ContainsFunc(inner, operators):
		return r.object(value, func(_ *ir.Term, op member) *ir.Term {
			if op.name() != "$eq" && op.name() != "$in" {
				return ir.Anything
			}
			return r.entryEquals(m.field, op.value)
		})
	case value.Kind == ir.KindList && sets(ir.Elem(value), "key") && r.entry.Role != catalog.Index:
		op := ir.Elem(value)
		return r.field(member{m.field, ir.Pair(get(op, "Key"), get(op, "Value"))})
	case slices.Contains(metadataFields, m.key()):
		return r.fields(m.value)
	}
	return r.entryEquals(m.field, m.value)
}

// A copyOver is a map after the entries of another, but for one, were copied into it.
type copyOver struct {
	base   *ir.Term
	spared string
}

// guardedCopy recognises a loop that copies entries unless their key is a constant.
func guardedCopy(t *ir.Term) *copyOver {
	if t.Kind != ir.KindChoice || t.Cond().Kind != ir.KindSame {
		return nil
	}
	cond, skipped, copied := t.Cond(), t.Then(), t.Else()
	if copied.Kind != ir.KindOverlay || !copied.Base().Is(skipped) {
		return nil
	}
	return &copyOver{base: skipped, spared: constant(cond.Left()) + constant(cond.Right())}
}

// chromemDelete reads a deletion, which ignores its ids unless the filter is nil.
func (r *reader) chromemDelete(where, ids *ir.Term) *ir.Term {
	return r.cases(where, func(where *ir.Term) *ir.Term {
		if where.IsZero() {
			return ids
		}
		return r.fields(where)
	})
}
