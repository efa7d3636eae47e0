package sqltext

import (
	"slices"
	"strconv"

	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/project/schema"
)

// A relation is one row of a table, or of a query's result. A common table
// expression gets new relations at each use.
type relation struct {
	alias    string
	optional bool // it lies on the side of an outer join that may be missing

	// For a table:
	ref      *reference
	facts    *facts
	meanings map[string]meaning

	// For a query:
	names    []string // of the columns whose position is known
	arms     []*arm
	exported map[string][]column
}

// A reference is one mention of a table in the text, and becomes one site.
type reference struct {
	table    *schema.Table // nil if unlisted
	site     ir.Site
	position int32
	alias    string
	rows     []*relation
	loose    []*ir.Term // holes that can undo the filter
	patterns []*ir.Term // what its columns are matched with by LIKE
	patches  []*ir.Term // the maps that an update takes its columns from
	// unsecured is set for TRUNCATE, which no policy applies to.
	unsecured bool
}

// A column of a relation. Without a name it stands for the row itself.
type column struct {
	of   *relation
	name string
}

// An arm is one SELECT of a union, or one row of VALUES.
type arm struct {
	scope   *scope
	outputs []output
	items   []item
	stars   []*relation // relations whose other columns are selected too
	rest    *ir.Term    // the one value that gives all columns behind the outputs

	// outward holds for the result's row if this arm made it. inward holds for
	// the arm's own rows, and passes the filters on the result to them.
	outward, inward *cond
	// limited is set if rows that a filter on the result removes still count.
	limited bool
	// total is set if the arm yields a row even when it finds none.
	total bool
	// subtracted is set behind EXCEPT.
	subtracted bool
}

type output struct {
	name string
	operand
	// picked is set for the least or greatest of a column's values.
	picked bool
	// floating is set behind a *, where positions are not known.
	floating bool
}

// facts lists what holds whenever a relation's row matters to the statement.
type facts struct {
	holds *cond
	// except is a condition further up that must not be used for this row.
	except *cond
	up     *facts
}

// A scope is the relations that one SELECT, UPDATE or DELETE can name.
type scope struct {
	relations []*relation
	ctes      []*cte
	where     *cond
	facts     *facts
	up        *scope
	// arguments holds the parameters of a function, whose body can name nothing else.
	arguments map[string]operand
	// mergesColumns is set if a join makes one column of two, which moves it in a *.
	mergesColumns bool
}

func newScope(up *scope, known *facts) *scope {
	where := &cond{op: all}
	return &scope{where: where, facts: &facts{holds: where, up: known}, up: up}
}

// row returns the column that stands for a relation's presence.
func (r *relation) row() column { return column{of: r} }

// column returns one of the relation's columns. For a query, that also states
// what each arm gives it.
func (r *relation) column(name string) column {
	c := column{r, name}
	if _, done := r.exported[name]; done || r.ref != nil {
		return c
	}
	if r.exported == nil {
		r.exported = map[string][]column{}
	}
	r.exported[name] = nil
	for _, a := range r.arms {
		out, ok := a.output(slices.Index(r.names, name), name)
		if !ok {
			continue
		}
		if out.of != nil {
			r.exported[name] = append(r.exported[name], out.column)
		}
		equality := selected(c, out.operand)
		switch {
		case out.picked && a.total:
			a.outward.add(guard([]column{c}, allOf(a.scope.where, equality)))
		case out.picked, a.limited:
			a.outward.add(equality)
		default:
			a.outward.add(equality)
			a.inward.add(equality)
		}
	}
	return c
}

// at returns a query's column by position.
func (r *relation) at(i int) operand {
	if i >= len(r.names) {
		return operand{}
	}
	return operand{column: r.column(r.names[i])}
}

func (a *arm) output(position int, name string) (output, bool) {
	if a.rest != nil && (position < 0 || position >= len(a.outputs)) {
		return output{operand: operand{value: a.rest}}, true
	}
	if position < 0 || position >= len(a.outputs) || a.outputs[position].floating {
		position = slices.IndexFunc(a.outputs, func(o output) bool { return o.name == name })
	}
	if position >= 0 {
		out := a.outputs[position]
		if out.of != nil {
			out.column = out.of.column(out.column.name)
		}
		return out, true
	}
	if r := owner(a.stars, name, true); r != nil {
		return output{operand: operand{column: r.column(name)}}, true
	}
	return output{}, false
}

// rename gives the first columns new names, and each column a name of its own.
func (r *relation) rename(aliases []string) {
	names := slices.Clone(aliases)
	if len(r.arms) > 0 {
		for i, out := range r.arms[0].outputs {
			if i >= len(aliases) && !out.floating {
				names = append(names, out.name)
			}
		}
	}
	seen := map[string]bool{"": true}
	for i, name := range names {
		if seen[name] {
			names[i] = "?" + strconv.Itoa(i)
		}
		seen[name] = true
	}
	r.names = names
}

// has says whether the relation is known to have a column, and whether it may.
func (r *relation) has(name string) (surely, maybe bool) {
	switch {
	case r.ref != nil && r.ref.table != nil:
		return slices.Contains(r.ref.table.Columns, name), false
	case r.ref != nil, len(r.arms) == 0:
		return false, true
	case slices.Contains(r.names, name), slices.ContainsFunc(r.arms[0].outputs, func(o output) bool { return o.floating && o.name == name }):
		return true, true
	}
	for _, star := range r.arms[0].stars {
		s, m := star.has(name)
		surely, maybe = surely || s, maybe || m
	}
	return surely, maybe || r.arms[0].rest != nil && len(r.names) == 0
}

// owner returns the relation that an unqualified column belongs to. With
// guess, one does even if the schema has no such column.
func owner(relations []*relation, name string, guess bool) *relation {
	var candidate *relation
	for _, r := range relations {
		surely, maybe := r.has(name)
		if surely {
			return r
		}
		if maybe && candidate == nil {
			candidate = r
		}
	}
	if candidate == nil && guess && len(relations) > 0 {
		return relations[0]
	}
	return candidate
}

func (s *scope) named(alias string) *relation {
	for ; s != nil; s = s.up {
		for _, r := range s.relations {
			if r.alias == alias {
				return r
			}
		}
	}
	return nil
}

// resolve returns the relation that a column belongs to, or nil.
func (s *scope) resolve(qualifier, name string) *relation {
	if r := s.named(qualifier); r != nil && qualifier != "" {
		return r
	}
	if len(s.relations) == 1 && s.up == nil {
		return s.relations[0]
	}
	for _, guess := range []bool{false, true} {
		for inner := s; inner != nil; inner = inner.up {
			if r := owner(inner.relations, name, guess); r != nil {
				return r
			}
		}
	}
	return nil
}

// isStored reports whether a column's value comes from a table, and not from an argument.
func (c column) isStored() (stored bool) {
	c.sources(func(*reference) { stored = true })
	return stored
}

// sources calls visit for each table that a column's value comes from.
func (c column) sources(visit func(*reference)) {
	if c.of.ref != nil {
		visit(c.of.ref)
	}
	for _, source := range c.of.exported[c.name] {
		source.sources(visit)
	}
}
