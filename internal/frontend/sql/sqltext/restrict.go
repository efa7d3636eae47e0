package sqltext

import (
	"cmp"
	"slices"

	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/project/schema"
	"github.com/tenantvet/tenantvet/internal/project/words"
)

// maxWork bounds the steps spent on one statement.
const maxWork = 4_000_000

// tooComplex is the filter of whatever exceeds a bound.
var tooComplex = ir.Opaque(ir.Unknown("too complex"))

// A projection finds what a statement's conditions say about one row. It
// follows equalities to the rows of the same tenant and to copies of their
// keys, and collects the comparisons of those with values.
type projection struct {
	*builder
	target *relation
	// withoutArguments leaves out whatever depends on the statement's arguments.
	withoutArguments bool

	facts   []*cond // those that hold in the current arm of each enclosing OR
	handled map[*cond]bool
	present map[column]bool
	rows    map[*relation]reach
	copies  map[column]reach
	depth   int
	undo    []func()
}

// A reach ties a row to the target, or a column to one whose value it has.
type reach struct {
	tie
	origin column
	depth  int // of the arm that established it
}

func (b *builder) project(r *relation) *projection {
	return &projection{
		builder: b, target: r,
		handled: map[*cond]bool{}, present: map[column]bool{r.row(): true},
		rows: map[*relation]reach{r: {tie: tie{boundaries: allBoundaries}}}, copies: map[column]reach{},
	}
}

// restriction returns what the statement, and some further conditions, say about the row.
func (p *projection) restriction(further ...*cond) *ir.Term {
	known := allOf(slices.Clone(further)...)
	for f := p.target.facts; f != nil; f = f.up {
		known.add(f.holds)
		p.handled[f.except] = true
	}
	pred := p.conjunction(known)
	if p.work > maxWork {
		return tooComplex
	}
	return pred
}

// set changes a map until the current arm is left.
func set[K comparable, V any](p *projection, m map[K]V, key K, value V) {
	old, had := m[key]
	m[key] = value
	p.undo = append(p.undo, func() {
		if had {
			m[key] = old
		} else {
			delete(m, key)
		}
	})
}

// conjunction returns the predicate that c adds to the facts so far.
func (p *projection) conjunction(c *cond) *ir.Term {
	first, mark := len(p.facts), len(p.undo)
	p.depth++
	p.assume(c)
	start := first
	if p.propagate(first) && first > 0 {
		p.propagate(0)
		start = 0
	}
	var preds []*ir.Term
	for i, end := start, len(p.facts); i < end && p.work <= maxWork; i++ {
		if fact := p.facts[i]; i >= first || p.touchesNews(fact) {
			if pred := p.predicate(fact); !pred.Is(ir.Anything) {
				preds = append(preds, pred)
			}
		}
	}
	for _, undo := range slices.Backward(p.undo[mark:]) {
		undo()
	}
	p.facts, p.undo = p.facts[:first], p.undo[:mark]
	p.depth--
	return ir.And(preds...)
}

func (p *projection) assume(c *cond) {
	p.work++
	if c.op != all {
		p.facts = append(p.facts, c)
		return
	}
	for _, arg := range c.args {
		p.assume(arg)
	}
}

// propagate draws all conclusions from the facts from first on, and reports
// whether the earlier ones may now say more.
func (p *projection) propagate(first int) bool {
	before := len(p.undo)
	for mark := -1; mark != len(p.undo) && p.work <= maxWork; {
		mark = len(p.undo)
		for i := first; i < len(p.facts); i++ {
			p.work++
			switch c := p.facts[i]; c.op {
			case guarded:
				if !p.handled[c] && slices.ContainsFunc(c.when, func(w column) bool { return p.present[w] }) {
					set(p, p.handled, c, true)
					p.assume(c.args[0])
				}
			case same, selects:
				if c.op == same || p.present[c.a] {
					p.notePresent(c.a)
					p.notePresent(c.b)
				}
				p.spread(c.a, c.b)
				p.spread(c.b, c.a)
			case present, equal, unequal, contains:
				p.notePresent(c.a)
			}
		}
	}
	return len(p.undo) > before
}

func (p *projection) notePresent(c column) {
	if c.of.ref == nil && !p.present[c] {
		set(p, p.present, c, true)
	}
	if !p.present[c.of.row()] {
		set(p, p.present, c.of.row(), true)
	}
}

// source returns the column that says most about the target among those that
// are known to equal c.
func (p *projection) source(c column) reach {
	copied := p.copies[c]
	own, ok := p.rows[c.of]
	if !ok {
		return copied
	}
	own.origin = c
	if copied.origin.of == nil {
		return own
	}
	if m := p.meaningOf(c); m.class == 0 || copied.stronger(own.tie) || copied.origin.of == p.target && c.of != p.target {
		return copied
	}
	return own
}

// spread passes on what is known of one side of an equality.
func (p *projection) spread(from, to column) {
	src := p.source(from)
	if src.origin.of == nil || src.origin == to {
		return
	}
	m := p.meaningOf(src.origin)
	if m.class == 0 && !m.inKey && !m.mayBeID() || src.origin.of == p.target && !p.counts(m.class) {
		return
	}
	src.depth = p.depth
	if old := p.copies[to]; src.stronger(old.tie) || src.origin.of == p.target && old.origin.of != p.target {
		set(p, p.copies, to, src)
	}
	if to.of.ref == nil || to.of.ref.site.Is(ir.Shared) {
		return
	}
	old := p.rows[to.of]
	t := src.through(link(m, p.meaningOf(to)))
	if t.doubtful == old.doubtful {
		t.boundaries |= old.boundaries
	}
	if t.stronger(old.tie) {
		set(p, p.rows, to.of, reach{tie: t, depth: p.depth})
	}
}

// counts reports whether a column of the target can restrict it. A new row's
// own keys say nothing of whose it is.
func (p *projection) counts(class ir.Column) bool {
	return p.target.ref.site.Action != ir.Insert || class.Boundary() != 0 || class&ir.ParentID != 0
}

// touchesNews reports whether a condition mentions what the current arm reached.
func (p *projection) touchesNews(c *cond) bool {
	p.work++
	isNew := func(x column) bool { return p.copies[x].depth == p.depth || p.rows[x.of].depth == p.depth }
	return !p.handled[c] && (c.a.of != nil && isNew(c.a) || c.b.of != nil && isNew(c.b) || slices.ContainsFunc(c.args, p.touchesNews))
}

func (p *projection) predicate(c *cond) *ir.Term {
	if p.withoutArguments && c.value != nil && c.value.Has(ir.HasParam) {
		return ir.Anything
	}
	switch c.op {
	case privileged:
		return p.privilege()
	case some:
		return p.disjunction(c)
	case equal, contains, unequal:
		return p.comparison(c)
	case null:
		return p.unowned(c.a)
	case opaque:
		return ir.Opaque(c.value)
	}
	return ir.Anything
}

// privilege returns the predicate for a test of who is connected. As an
// alternative to a restriction it is an operator's way past that, and so a doubt.
func (p *projection) privilege() *ir.Term {
	if p.depth > 1 {
		return ir.Opaque(sessionFact)
	}
	return ir.Anything
}

func (p *projection) disjunction(c *cond) *ir.Term {
	if p.handled[c] {
		return ir.Anything
	}
	p.handled[c] = true
	defer delete(p.handled, c)
	var arms, skippers []*ir.Term
	var add func(c *cond)
	add = func(c *cond) {
		for _, arg := range c.args {
			switch {
			case arg.op == empty:
				skippers = append(skippers, arg.value)
			case arg.op == some && len(arg.args) > 0:
				add(arg)
			default:
				arms = append(arms, p.conjunction(arg))
			}
		}
	}
	add(c)
	pred := ir.Or(arms...)
	if pred.Is(ir.Anything) || len(skippers) > 0 && pred.Is(ir.Nothing) {
		return ir.Anything
	}
	for _, value := range skippers {
		if p.withoutArguments && value.Has(ir.HasParam) {
			return ir.Anything
		}
		pred = ir.Optional(ir.ByAuthor, cmp.Or(p.sessionTenant(value, ir.Outer), value), pred)
	}
	return pred
}

func (p *projection) comparison(c *cond) *ir.Term {
	src := p.source(c.a)
	if c.op == equal && p.depth > 1 && c.a.of != p.target && words.OpensToAll(c.a.name, c.value) {
		return ir.Equals(0, c.a.name, c.value) // an alternative for what a joined row opens to all
	}
	ofSession := c.op != unequal && isOfSession(c.value)
	if src.origin.of == nil {
		if ofSession {
			return p.privilege()
		}
		return ir.Anything
	}
	m := p.meaningOf(src.origin)
	declared := p.comparedClass(c, src.origin)
	class, own := declared, src.origin.of == p.target
	if !own {
		class = inherited(declared, src.boundaries)
	}
	if ofSession {
		if tenant := p.sessionTenant(c.value, class.Boundary()); tenant != nil && !src.doubtful {
			return ir.Equals(class, m.spelling, tenant)
		}
		return ir.Opaque(sessionFact) // as a rule the person, who may belong to several tenants
	}
	if !own {
		isPlainColumn := declared&^ir.LocalKey == 0 && !src.doubtful && src.boundaries&ir.Outer != 0
		if c.op == unequal || class == 0 && !isPlainColumn {
			return ir.Anything
		}
		if src.doubtful {
			return ir.Opaque(ir.Unknown("join"))
		}
	}
	if own && !p.counts(class) || class&^ir.Schemaless == 0 && !c.value.Has(ir.HasParam) && !words.OpensToAll(m.name, c.value) {
		return ir.Anything
	}
	if class.Boundary() == 0 && c.value.IsZero() {
		return ir.Anything // an empty key names no row
	}
	if table := src.origin.of.ref; !own && class&ir.RowID != 0 && table != nil && table.site.Name != p.target.ref.site.Name {
		m.spelling = table.site.Name + "." + m.spelling // it is no id of the target
	}
	if c.op == unequal {
		return ir.Not(ir.Equals(class, m.spelling, c.value))
	}
	if c.op == contains || c.value.Kind != ir.KindList {
		return ir.Equals(class, m.spelling, c.value)
	}
	// One tenant among the values does not make them all tenants.
	arms := make([]*ir.Term, len(c.value.Args))
	for i, value := range c.value.Args {
		arms[i] = ir.Equals(class, m.spelling, value)
	}
	return ir.Or(arms...)
}

// comparedClass returns the class that a column has in a comparison, given the others that hold.
func (p *projection) comparedClass(c *cond, origin column) ir.Column {
	m := p.meaningOf(origin)
	class := m.class
	if refers := m.refers != "" || m.needsTenant; m.inKey && class.Boundary() == 0 && !refers {
		class = cmp.Or(keyClass(origin.of.ref.table, m.name, p.compared(origin.of)), class)
	}
	if c.op == contains && class == 0 {
		return ir.Schemaless
	}
	return class
}

// compared returns the test for whether a row's column is equal to something.
func (p *projection) compared(r *relation) func(string) bool {
	return func(name string) bool {
		p.work += len(p.facts)
		wanted := column{r, name}
		return slices.ContainsFunc(p.facts, func(c *cond) bool { return c.op == equal && (c.a == wanted || p.source(c.a).origin == wanted) })
	}
}

// inherited returns what a comparison on another row achieves for a row that
// shares some boundaries with it.
func inherited(class ir.Column, shared ir.Boundary) ir.Column {
	kept := ir.TenantColumn(class.Boundary() & shared)
	if shared&ir.Outer != 0 {
		kept |= class & (ir.RowID | ir.ParentID | ir.GlobalKey | ir.Schemaless)
	}
	return kept
}

// unowned returns the predicate for a column that is NULL. Rows without a
// tenant are shared, and may be read.
func (p *projection) unowned(c column) *ir.Term {
	src := p.source(c)
	if src.origin.of == nil || src.doubtful || p.target.ref.site.Action == ir.Insert {
		return ir.Anything
	}
	// A tenant's row may well refer to a shared one.
	if table := p.target.ref.table; src.origin.of != p.target && (table == nil || table.Class != schema.Child) {
		return ir.Anything
	}
	m := p.meaningOf(src.origin)
	switch b := m.class.Boundary() & src.boundaries; {
	case b == 0:
	case b != ir.Outer:
		// The row is no one's within its tenant, which leaves the tenant open.
		return ir.Equals(ir.TenantColumn(b), m.name, ir.Marked(ir.Mark(b), m.name, nullValue))
	case p.asksForNone(), p.target.ref.site.Reads() && (p.depth > 1 || !hasOtherTenantColumn(src.origin)):
		return ir.Nothing
	}
	return ir.Anything
}

// asksForNone reports whether the current arm holds only for an empty
// parameter, as the second does in t = $1 OR $1 IS NULL AND t IS NULL.
func (p *projection) asksForNone() bool {
	p.work += len(p.facts)
	return slices.ContainsFunc(p.facts, func(c *cond) bool { return c.op == empty })
}

func hasOtherTenantColumn(c column) bool {
	if table := c.of.ref.table; table != nil {
		for name, b := range table.Scopes {
			if b == ir.Outer && name != c.name {
				return true
			}
		}
	}
	return false
}
