package builder

import (
	"slices"

	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/project/catalog"
)

// A Clause is a part of a statement that builder calls add to.
type Clause int

// The clauses. Each piece of one brings its own separator.
const (
	Prefix    Clause = iota // what precedes the statement
	With                    // common table expressions
	Selected                // the select list
	Mentioned               // the selected and assigned expressions that matter
	From                    // the tables after the first
	Joins                   // with their conditions
	Where                   // conditions, each after AND or OR
	Key                     // conditions that are ANDed with the whole of Where
	Having                  // like Where
	Order                   // the ordering expressions that matter
	Suffix                  // what follows the conditions
	Conflict                // the ON CONFLICT clause of an insert
	Target                  // the table, where a call can replace it
	Columns                 // of an insert
	Values                  // of an insert
	Note                    // no text: a library's own note that holds on some path
	clauses
)

// A Query is what a chain of calls has said so far. It is a value: methods
// return a changed copy.
type Query struct {
	// Handle is the root of the chain.
	Handle *ir.Term
	// Unseen is the predicate that code out of sight may have added, or Anything.
	Unseen *ir.Term

	pieces [clauses][]*ir.Term
	nested bool
}

// Clean returns the query on a handle that carries no conditions.
func Clean(handle *ir.Term) Query { return Query{Handle: handle, Unseen: ir.Anything} }

// Lost returns the query of a builder whose earlier calls are out of sight.
func Lost(root *ir.Term) Query { return Query{Handle: ir.Zero, Unseen: ir.Opaque(root)} }

// Start returns the query on a value that can carry conditions. One that the caller
// gave may carry the caller's, and one that has run still carries its own.
func Start(handle *ir.Term) Query {
	origin := handle.Root()
	switch {
	case origin.Kind == ir.KindResult,
		origin.Kind == ir.KindDerived && origin.Num&ir.Collapsed != 0,
		origin.Kind == ir.KindApplied, origin.Kind == ir.KindAfter,
		origin.Kind == ir.KindParam && !origin.IsReceiver() && !handle.Has(ir.HasContext):
		return Clean(handle).Doubt(handle)
	}
	return Clean(handle)
}

// Merge joins the queries of two paths.
func Merge(cond *ir.Term, a, b Query) Query {
	q := Query{Handle: catalog.Either(cond, a.Handle, b.Handle), Unseen: catalog.Either(cond, a.Unseen, b.Unseen)}
	for c := range q.pieces {
		q.pieces[c] = MergeParts(cond, a.pieces[c], b.pieces[c], ir.Concat)
		if !slices.EqualFunc(a.pieces[c], b.pieces[c], (*ir.Term).Is) {
			// What one path lacks may be just what is unseen on it.
			q.Unseen = Both(a.Unseen, b.Unseen)
		}
	}
	return q
}

// Add appends a piece, given as to [Text], to a clause.
func (q Query) Add(c Clause, layout string, parts ...*ir.Term) Query {
	q.pieces[c] = append(slices.Clip(q.pieces[c]), Text(layout, parts...))
	return q
}

// Without empties a clause.
func (q Query) Without(c Clause) Query {
	q.pieces[c] = nil
	return q
}

// Has reports whether any path adds to a clause.
func (q Query) Has(c Clause) bool { return len(q.pieces[c]) > 0 }

// Text returns a clause's pieces.
func (q Query) Text(c Clause) *ir.Term { return ir.Concat(q.pieces[c]...) }

// OrderBy keeps an ordering expression if it [Tells], and else the parts of it that a client may have written.
func (q Query) OrderBy(expression *ir.Term) Query {
	if Tells(expression) {
		return q.Add(Order, "{}, ", expression)
	}
	expression.Flows(ir.HasInput|ir.HasParam, func(part *ir.Term) bool {
		root := part.Root()
		if root.Kind == ir.KindInput || root.Kind == ir.KindParam && !root.IsReceiver() {
			q = q.Add(Order, "{}, ", part)
		}
		return root.Kind == ir.KindConcat || root.Kind == ir.KindChoice
	})
	return q
}

// Mention keeps a selected or assigned expression if it [Tells].
func (q Query) Mention(expression *ir.Term) Query {
	if !Tells(expression) {
		return q
	}
	return q.Add(Mentioned, ", {}", expression)
}

// Select adds an expression to the select list.
func (q Query) Select(expression *ir.Term) Query {
	if q.Has(Selected) {
		return q.Mention(expression).Add(Selected, ", {}", expression)
	}
	return q.Mention(expression).Add(Selected, "{}", expression)
}

// selectList is written out only for a subquery, where it links to the outer tables.
func (q Query) selectList() *ir.Term {
	if q.nested && q.Has(Selected) && q.pieces[Selected][0].Kind != ir.KindChoice {
		return q.Text(Selected)
	}
	return Text("*{}", q.Text(Mentioned))
}

// Doubt notes that the unknown value may have added conditions.
func (q Query) Doubt(value *ir.Term) Query {
	if value.Kind == ir.KindSpread {
		value = value.Inner()
	}
	q.Unseen = Both(q.Unseen, ir.Opaque(value.Untyped()))
	return q
}

// Condition returns the text of the whole WHERE condition.
func (q Query) Condition() *ir.Term { return Text("(TRUE{}){}", q.Text(Where), q.Text(Key)) }

// Nested returns the query for use inside another, where what is unseen must
// be part of the text.
func (q Query) Nested() Query {
	if q.nested = true; q.Unseen.Is(ir.Anything) {
		return q
	}
	return q.Add(Key, " AND {}", Unread(q.Unseen))
}

// Statement returns the text that reads, updates or deletes from a table.
func (q Query) Statement(action ir.Action, table *ir.Term) *ir.Term {
	others := func(keyword string) *ir.Term {
		if !q.Has(From) && !q.Has(Joins) {
			return ir.Zero
		}
		return Text(keyword+" (SELECT 1) AS others{}{}", q.Text(From), q.Text(Joins))
	}
	var body *ir.Term
	switch action {
	case ir.Update:
		body = Text("UPDATE {} SET changed = 1{}{} WHERE {}", table, q.Text(Mentioned), others(" FROM"), q.Condition())
	case ir.Delete:
		body = Text("DELETE FROM {}{} WHERE {}", table, others(" USING"), q.Condition())
	default:
		body = Text("SELECT {} FROM {}{}{} WHERE {}", q.selectList(), table, q.Text(From), q.Text(Joins), q.Condition())
		if q.Has(Having) {
			body = Text("{} HAVING TRUE{}", body, q.Text(Having))
		}
		if q.Has(Order) && !q.Has(Suffix) {
			body = Text("{} ORDER BY {}1", body, q.Text(Order))
		}
	}
	return ir.Concat(q.Opening(), body, q.Text(Suffix))
}

// Opening returns what precedes the statement. The list of common table
// expressions starts with an unused one, so that each of the others can be optional.
func (q Query) Opening() *ir.Term {
	if !q.Has(With) {
		return q.Text(Prefix)
	}
	return Text("{}WITH unused AS (SELECT 1){} ", q.Text(Prefix), q.Text(With))
}

// Both is [ir.And] without the parts that say nothing.
func Both(a, b *ir.Term) *ir.Term {
	switch {
	case a == nil || a.Is(ir.Anything):
		return b
	case b.Is(ir.Anything):
		return a
	}
	return ir.And(a, b)
}
