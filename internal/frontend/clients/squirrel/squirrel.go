// Package squirrel lowers the builders of github.com/Masterminds/squirrel by
// writing the SQL that they stand for.
package squirrel

import (
	"strings"

	"github.com/tenantvet/tenantvet/internal/frontend/clients/builder"
	"github.com/tenantvet/tenantvet/internal/ir"
)

const library = "/squirrel"

// Sites returns the accesses of a call that runs a builder.
func Sites(p *builder.Project, call *ir.Term) []ir.Site {
	chain, runner := call.Receiver(), ir.Zero
	if _, receiver, _ := builder.Symbol(call); receiver == "" {
		runner, chain = call.Argument(0), call.Argument(1)
	}
	s := read(chain)
	if !runner.IsZero() {
		s.Handle = runner
	}
	text := s.text()
	if text == nil {
		return p.Blind(s.Query, s.action, builder.Head(chain))
	}
	return p.Sites(s.Query, text, ir.Zero)
}

// Text returns the SQL that a call of ToSql returns, with its values bound, or
// nil for any other term.
func Text(call *ir.Term) *ir.Term {
	pkg, receiver, name := builder.Symbol(call)
	if call.Kind != ir.KindCall || !strings.HasSuffix(pkg, library) || name != "ToSql" && name != "MustSql" {
		return nil
	}
	if strings.HasSuffix(receiver, "Builder") || receiver == "Sqlizer" {
		return sqlizer(call.Receiver())
	}
	return condition(receiver, call.Receiver())
}

// A statement is a query with its kind, which the first call of a chain gives.
type statement struct {
	builder.Query
	action ir.Action
}

func read(chain *ir.Term) statement {
	fold := builder.Fold[statement]{
		Root: func(root *ir.Term) statement { return statement{Query: builder.Lost(root)} },
		Step: step,
		Merge: func(cond *ir.Term, a, b statement) statement {
			q := builder.Merge(cond, a.Query, b.Query)
			if a.action != b.action {
				q = q.Doubt(cond)
			}
			return statement{q, a.action}
		},
	}
	return fold.Of(chain)
}

func step(s statement, call *ir.Term) statement {
	_, receiver, name := builder.Symbol(call)
	if receiver != "" && receiver != "StatementBuilderType" {
		s.Query = extend(s.Query, call)
		return s
	}
	first := call.Argument(0)
	switch name {
	case "Select":
		s.Query, s.action = columns(s.Query, first), ir.Read
	case "Insert", "Replace":
		s.Query, s.action = target(s.Query, first), ir.Insert
	case "Update":
		s.Query, s.action = target(s.Query, first), ir.Update
	case "Delete":
		s.Query, s.action = target(s.Query, first), ir.Delete
	default:
		s.Query = extend(s.Query, call)
		return s
	}
	s.Unseen = ir.Anything
	return s
}

func extend(q builder.Query, call *ir.Term) builder.Query {
	first, rest := call.Argument(0), call.Argument(1)
	_, receiver, name := builder.Symbol(call)
	switch name {
	case "RunWith":
		q.Handle = first
	case "Where":
		// Nothing is bracketed, so an OR inside a string escapes.
		return q.Add(builder.Where, " AND {}", predicate(first, rest))
	case "Having":
		return q.Add(builder.Having, " AND {}", predicate(first, rest))
	case "Into", "Table":
		return target(q, first)
	case "From", "FromSelect":
		if name == "FromSelect" {
			first = builder.Text("({}) AS {}", sqlizer(first), rest)
		}
		if receiver == "UpdateBuilder" {
			return q.Add(builder.From, ", {}", first)
		}
		return target(q, first)
	case "Join", "LeftJoin", "RightJoin", "InnerJoin", "CrossJoin":
		return q.Add(builder.Joins, " "+strings.ToUpper(strings.TrimSuffix(name, "Join"))+" JOIN {}", bind(first, rest))
	case "JoinClause":
		return q.Add(builder.Joins, " {}", predicate(first, rest))
	case "Columns":
		if receiver == "InsertBuilder" {
			return q.Add(builder.Columns, "{}", commas(first, func(name *ir.Term) *ir.Term { return name }))
		}
		return columns(q, first)
	case "Column":
		return q.Select(predicate(first, rest))
	case "OrderByClause":
		return q.OrderBy(predicate(first, rest))
	case "OrderBy":
		return builder.Over(first, q, builder.Merge, builder.Query.OrderBy)
	case "Values":
		// Rows are mostly added in a loop, so the last stands for all.
		return q.Without(builder.Values).Add(builder.Values, "VALUES ({}1)", commas(first, binder().Value))
	case "Select":
		return q.Without(builder.Values).Add(builder.Values, "{}", sqlizer(first))
	case "Set":
		return q.Mention(builder.Text("{} = ({})", first, binder().Value(rest)))
	case "SetMap":
		if receiver == "InsertBuilder" {
			return setMap(q, first)
		}
		return q.Patch(first)
	case "Prefix":
		return q.Add(builder.Prefix, "{} ", bind(first, rest))
	case "PrefixExpr":
		return q.Add(builder.Prefix, "{} ", sqlizer(first))
	case "Suffix":
		return q.Add(builder.Suffix, " {}", bind(first, rest))
	case "SuffixExpr":
		return q.Add(builder.Suffix, " {}", sqlizer(first))
	}
	return q
}

func target(q builder.Query, table *ir.Term) builder.Query {
	if table.IsZero() {
		return q
	}
	if name, ok := table.Literal(); ok && !strings.ContainsAny(name, " \t\n(,") {
		table = builder.Ident(name)
	}
	return q.Without(builder.Target).Add(builder.Target, "{}", bind(table, ir.Zero))
}

func columns(q builder.Query, list *ir.Term) builder.Query {
	return builder.Over(list, q, builder.Merge, func(q builder.Query, column *ir.Term) builder.Query {
		if column.Kind == ir.KindSpread {
			column = ir.Const("*")
		}
		return q.Select(column)
	})
}

// commas returns the text of a list's items, each followed by a comma.
func commas(list *ir.Term, text func(*ir.Term) *ir.Term) *ir.Term {
	return builder.Each(list, ir.Concat, func(item *ir.Term) *ir.Term {
		if item.Kind == ir.KindSpread {
			return builder.Text("{}, ", ir.Opaque(item.Inner()))
		}
		return builder.Text("{}, ", text(item))
	})
}

func setMap(q builder.Query, m *ir.Term) builder.Query {
	var names, values []*ir.Term
	for _, cell := range builder.RowOfMap(m, strings.ToLower) {
		if cell.Inline {
			q = q.Doubt(cell.Value)
		} else {
			names, values = append(names, builder.Ident(cell.Column)), append(values, cell.Value)
		}
	}
	q = q.Without(builder.Columns).Add(builder.Columns, "{}", commas(ir.List(names...), func(name *ir.Term) *ir.Term { return name }))
	return q.Without(builder.Values).Add(builder.Values, "VALUES ({}1)", commas(ir.List(values...), binder().Value))
}

// text returns the statement's SQL, or nil if its table is not known.
func (s statement) text() *ir.Term {
	table := s.Text(builder.Target)
	switch {
	case !s.Has(builder.Target) && s.action == ir.Read && s.Unseen.Is(ir.Anything):
		// As in Select("1").Prefix("SELECT EXISTS (") or a select of subqueries.
		return s.Statement(ir.Read, ir.Const("(SELECT 1) AS nothing"))
	case !s.Has(builder.Target), s.action == ir.Insert && (!s.Has(builder.Values) || !s.Has(builder.Columns)):
		return nil
	case s.action == ir.Insert:
		return builder.Text("{}INSERT INTO {} ({}inserted) {}{}",
			s.Opening(), table, s.Text(builder.Columns), s.Text(builder.Values), s.Text(builder.Suffix))
	}
	return s.Statement(s.action, table)
}
