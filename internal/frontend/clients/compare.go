package clients

import (
	"strings"

	"github.com/tenantvet/tenantvet/internal/frontend/clients/filtertext"
	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/project/catalog"
)

// id matches the documents with an id, or with any of a list of them.
func id(value *ir.Term) *ir.Term {
	value, _ = unspliced(scalar(value))
	return ir.Equals(ir.Schemaless|ir.RowID, "id", value)
}

// session matches the messages of a session, whose id is their parent's.
func session(value *ir.Term) *ir.Term {
	return ir.Equals(ir.Schemaless|ir.ParentID, "session id", value)
}

// equals compares a field with a value. A field whose name is not known
// restricts if the value is a tenant, and otherwise may be any field.
func (r *reader) equals(name, value *ir.Term) *ir.Term {
	value, class := unspliced(scalar(value))
	if r.entry.Format == catalog.LangChainPgvector && filtertext.Raw(value) {
		class = ir.Spliced
	}
	compare := func(field string) *ir.Term {
		// Elasticsearch keeps the exact text of a field under this suffix.
		field = strings.TrimSuffix(field, ".keyword")
		column := class | r.vocab.Field(field)
		if r.entry.Role == catalog.Index {
			column &^= ir.RowID // a new document's own id says nothing of its owner
		}
		pred := ir.Equals(column, field, value)
		if r.entry.Empty == catalog.MatchesEverything {
			return ir.Optional(ir.ByLibrary, value, pred)
		}
		return pred
	}
	return filtertext.EachName(name, compare)
}

// unspliced unwraps a value, or the elements of a list, that JSON text gave.
func unspliced(value *ir.Term) (*ir.Term, ir.Column) {
	if value.Kind != ir.KindList && value.Kind != ir.KindSpread && value.Kind != ir.KindChoice || value.Size() > maxSteps {
		return filtertext.Unwrap(value)
	}
	var all ir.Column
	args := make([]*ir.Term, len(value.Args))
	for i, arg := range value.Args {
		var class ir.Column
		args[i], class = unspliced(arg)
		all |= class
	}
	return ir.New(value.Kind, value.Num, value.Text, args...), all
}

// entryEquals is equals for an entry of a map, which some paths may not set.
func (r *reader) entryEquals(name, value *ir.Term) *ir.Term {
	if value = scalar(value); value.Untyped().Kind != ir.KindChoice {
		return r.equals(name, value)
	}
	return r.optional(value, func(value *ir.Term) *ir.Term { return r.equals(name, value) })
}

// constant returns the text of a constant, or "".
func constant(t *ir.Term) string {
	if text, ok := t.Literal(); ok {
		return text
	}
	return ""
}
