package sqltext

import (
	"bytes"
	"slices"
	"strconv"
	"strings"

	"github.com/tenantvet/tenantvet/internal/frontend/sql/sqlparse"
	"github.com/tenantvet/tenantvet/internal/ir"
)

const markBytes = string(sqlparse.HoleMark) + string(sqlparse.BoundMark)

// A selection decides conditions, by their hashes.
type selection map[uint64]bool

// A rendering is a text and its arguments under one selection.
type rendering struct {
	*survey
	fixed selection
	// unusual makes the conditions that are not fixed take their unusual side.
	unusual bool

	text  []byte
	marks []*ir.Term // what each mark in text stands for
	holed bool
	args  []*ir.Term // a run of unknown length is an item of KindSpread
	// free lists the conditions that were met and not fixed, in order.
	free    []*ir.Term
	decided selection
	counts  map[uint64]count
	// ends finds an argument by the count of those up to and including it.
	ends map[count]int
	work int
}

// A count is a number plus the sum of some unknown ones, which a hash identifies.
type count struct {
	known   int
	unknown uint64
}

func (c count) plus(d count) count { return count{c.known + d.known, c.unknown + d.unknown} }

func (s *survey) render(text, args *ir.Term, fixed selection, unusual bool) *rendering {
	r := &rendering{survey: s, fixed: fixed, unusual: unusual, decided: selection{}, counts: map[uint64]count{}}
	r.args = r.items(args, nil)
	r.write(text)
	return r
}

// exhausted stops terms that share their parts from growing exponentially.
func (r *rendering) exhausted() bool {
	r.work++
	return r.work > sqlparse.MaxLength || len(r.text) > sqlparse.MaxLength
}

// side returns the side of a choice that the selection takes.
func (r *rendering) side(choice *ir.Term) *ir.Term {
	if r.holds(choice.Cond()) {
		return choice.Then()
	}
	return choice.Else()
}

func (r *rendering) holds(cond *ir.Term) bool {
	if truth, ok := r.decided[cond.Hash()]; ok {
		return truth
	}
	truth, ok := r.evaluate(cond)
	if !ok {
		if truth, ok = r.fixed[cond.Hash()]; !ok {
			truth = r.forks[cond.Hash()].usual() != r.unusual
			r.free = append(r.free, cond)
		}
	}
	r.decided[cond.Hash()] = truth
	return truth
}

// evaluate decides a condition that follows from others, such as len(conds) > 0.
func (r *rendering) evaluate(cond *ir.Term) (truth, ok bool) {
	switch cond.Kind {
	case ir.KindZero, ir.KindConst:
		return cond.Kind == ir.KindConst, true
	case ir.KindNot:
		return !r.holds(cond.Inner()), true
	case ir.KindChoice:
		return r.holds(r.side(cond)), true
	case ir.KindIsEmpty:
		return r.isEmpty(cond.Inner())
	case ir.KindSame:
		if isNumber(cond.Left()) && isNumber(cond.Right()) {
			a, b := r.count(cond.Left()), r.count(cond.Right())
			return a == b, a.unknown == b.unknown
		}
	}
	return false, false
}

func isNumber(t *ir.Term) bool {
	_, ok := t.Int()
	return ok || t.Kind == ir.KindLen || t.Kind == ir.KindSum || t.Kind == ir.KindChoice && isCounter(t)
}

// isEmpty decides only for text and lists that are in sight, so that the test
// of a tenant stays the reason for a choice.
func (r *rendering) isEmpty(t *ir.Term) (truth, ok bool) {
	if t.Mark().Boundary() != 0 || t.Bare().Kind != ir.KindList && r.profile(t).traits&written == 0 {
		return false, false
	}
	size := r.length(t)
	if isNumber(t) {
		size = r.count(t)
	}
	return size == count{}, size.known > 0 || size.unknown == 0
}

// count evaluates a number.
func (r *rendering) count(t *ir.Term) count {
	t = t.Bare()
	if n, ok := t.Int(); ok {
		return count{known: n}
	}
	c, ok := r.counts[t.Hash()]
	switch {
	case ok:
		return c
	case t.Kind == ir.KindSum:
		c = r.count(t.Left()).plus(r.count(t.Right()))
	case t.Kind == ir.KindChoice:
		c = r.count(r.side(t))
	case t.Kind == ir.KindLen:
		c = r.length(t.Inner())
	default:
		c.unknown = ^t.Hash()
	}
	r.counts[t.Hash()] = c
	return c
}

// length evaluates the length of a list or a string.
func (r *rendering) length(t *ir.Term) count {
	t = t.Bare()
	c, ok := r.counts[^t.Hash()]
	switch {
	case ok:
		return c
	case t.Kind == ir.KindZero, t.Kind == ir.KindConst:
		c.known = len(t.Text)
	case t.Kind == ir.KindChoice:
		c = r.length(r.side(t))
	case t.Kind == ir.KindJoin:
		c = r.length(t.Inner()) // right as far as being empty goes
	case edited(t) != nil:
		c = r.length(edited(t)) // likewise
	case t.Kind == ir.KindConcat:
		for _, part := range t.Args {
			c = c.plus(r.length(part))
		}
	case t.Kind == ir.KindList && !t.IsPair():
		for _, item := range t.Args {
			if item.Kind == ir.KindSpread {
				c = c.plus(r.length(item.Inner()))
			} else {
				c.known++
			}
		}
	default:
		c.unknown = t.Hash()
	}
	r.counts[^t.Hash()] = c
	return c
}

// items appends the items of a list.
func (r *rendering) items(list *ir.Term, items []*ir.Term) []*ir.Term {
	switch t := list.Bare(); {
	case t.Kind == ir.KindZero, r.exhausted():
	case t.Kind == ir.KindChoice:
		return r.items(r.side(t), items)
	case t.Kind == ir.KindList && !t.IsPair():
		for _, item := range t.Args {
			if item.Kind == ir.KindSpread {
				items = r.items(item.Inner(), items)
			} else {
				items = append(items, item)
			}
		}
	default:
		items = append(items, ir.Spread(list.Untyped()))
	}
	return items
}

func (r *rendering) write(t *ir.Term) {
	if t.Kind == ir.KindZero || r.exhausted() {
		return
	}
	if last := len(r.text) - 1; last >= 0 && (r.text[last] == '$' || r.text[last] == '?') && t.Bare().Kind != ir.KindConst && isNumber(t.Bare()) {
		r.writeCounter(t)
		return
	}
	switch t.Kind {
	case ir.KindConst:
		r.text = append(r.text, strings.Map(func(c rune) rune {
			if c == sqlparse.HoleMark || c == sqlparse.BoundMark {
				return ' '
			}
			return c
		}, t.Text)...)
	case ir.KindConcat:
		for _, part := range t.Args {
			r.write(part)
		}
	case ir.KindChoice:
		r.write(r.side(t))
	case ir.KindJoin:
		r.writeJoined(t.Inner(), t.Separator())
	case ir.KindTyped:
		r.write(t.Inner())
	case ir.KindMarked:
		// A name can make a value a tenant, but not a fragment of SQL.
		if traits := r.profile(t).traits; traits&spaced != 0 || traits&written != 0 && t.Mark().Boundary() == 0 {
			r.write(t.Inner())
		} else {
			r.mark(sqlparse.HoleMark, t)
		}
	case ir.KindElem, ir.KindList:
		r.writeCharacters(t)
	default:
		if isBound(t) {
			r.mark(sqlparse.BoundMark, t.Argument(0))
		} else if edited(t) != nil {
			r.writeEdited(t)
		} else if c := r.countOf(t); c.unknown == 0 {
			r.text = strconv.AppendInt(r.text, int64(c.known), 10)
		} else {
			r.mark(sqlparse.HoleMark, t)
		}
	}
}

// writeCharacters writes what a loop over the characters of a text makes of
// it, as one that renumbers placeholders does. A character that is copied
// stands for them all, and the loop's other paths do not parse.
func (r *rendering) writeCharacters(t *ir.Term) {
	switch first := t.Inner().Bare(); {
	case t.Kind == ir.KindElem && (first.Kind == ir.KindConst || first.Kind == ir.KindConcat):
		r.write(first)
	case t.Kind == ir.KindList && len(t.Args) == 1 && (first.Kind == ir.KindElem || first.Kind == ir.KindChoice):
		r.write(first)
	case t.Kind == ir.KindList && len(t.Args) == 1 && first.Is(ir.Number('$')):
		r.text = append(r.text, '$')
	default:
		r.mark(sqlparse.HoleMark, t)
	}
}

// countOf evaluates a term that may be no number.
func (r *rendering) countOf(t *ir.Term) count {
	if !isNumber(t) {
		return count{unknown: t.Hash()}
	}
	return r.count(t)
}

func (r *rendering) mark(kind byte, t *ir.Term) {
	r.text, r.marks = append(r.text, kind), append(r.marks, t)
	r.holed = r.holed || kind == sqlparse.HoleMark
}

func (r *rendering) writeJoined(list, separator *ir.Term) {
	items := r.items(list, nil)
	if len(items) == 1 && len(list.Items()) == 1 && items[0].Kind != ir.KindSpread && r.profile(separator).traits&structural != 0 {
		r.writeTwice(items[0], separator)
		return
	}
	for i, item := range items {
		if i > 0 {
			r.write(separator)
		}
		if item.Kind == ir.KindSpread {
			r.mark(sqlparse.HoleMark, ir.Join(item.Inner(), separator))
		} else {
			r.write(item)
		}
	}
}

// writeTwice writes the one item that a loop is taken to add, and again, so
// that an OR between the items shows. The copy uses no further arguments.
func (r *rendering) writeTwice(item, separator *ir.Term) {
	next := bytes.Count(r.text, []byte("?"))
	r.write(item)
	r.write(separator)
	start, firstMark := len(r.text), len(r.marks)
	r.write(item)
	r.replace(start, firstMark, "?", -1, func() {
		value := ir.Opaque(ir.Unknown("argument"))
		if next < len(r.args) && !slices.ContainsFunc(r.args[:next], func(arg *ir.Term) bool { return arg.Kind == ir.KindSpread }) {
			value = r.args[next]
		}
		r.mark(sqlparse.BoundMark, value)
		next++
	})
}

// writeCounter writes the number of a placeholder. One that counts a run of
// unknown length is bound to its argument at once.
func (r *rendering) writeCounter(t *ir.Term) {
	c := r.count(t)
	if c.unknown == 0 {
		r.text = strconv.AppendInt(r.text, int64(c.known), 10)
		return
	}
	if r.ends == nil {
		r.ends = make(map[count]int, len(r.args))
		var end count
		for i, arg := range r.args {
			if arg.Kind == ir.KindSpread {
				end = end.plus(r.length(arg.Inner()))
			} else {
				end.known++
			}
			r.ends[end] = i
		}
	}
	r.text = r.text[:len(r.text)-1]
	if i, ok := r.ends[c]; ok {
		r.mark(sqlparse.BoundMark, r.args[i])
		return
	}
	r.text = append(r.text, '$')
	r.mark(sqlparse.HoleMark, t)
}

// settle resolves the choices in an argument that the text has decided.
func (r *rendering) settle(value *ir.Term) *ir.Term {
	switch value.Kind {
	case ir.KindChoice:
		if _, ok := r.decided[value.Cond().Hash()]; ok {
			return r.settle(r.side(value))
		}
	case ir.KindTyped, ir.KindMarked:
		if inner := r.settle(value.Inner()); inner != value.Inner() {
			return ir.Rebuild(value, slices.Replace(slices.Clone(value.Args), 0, 1, inner))
		}
	}
	return value
}
