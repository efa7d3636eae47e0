package sqlparse

import (
	"slices"
	"strconv"
)

// A clause is the part of a statement that a token lies in.
type clause uint8

const (
	inStatement  clause = iota // before the verb, or between two queries
	inSelect                   // the select list
	inTables                   // FROM, USING, JOIN, and the table of UPDATE or DELETE
	inInsert                   // between INTO and the rows
	inColumns                  // a list of column names
	inRows                     // VALUES
	inList                     // IN (...), one row, an array
	inAssignment               // SET
	inJoin                     // ON
	inWhere                    // WHERE, HAVING
	inBrackets                 // brackets around conditions
	inOperand                  // the arguments of a function
	inTail                     // ORDER BY, LIMIT and whatever else chooses no rows
)

// A level is the state within one pair of brackets.
type level struct {
	clause   clause
	compared bool    // the current condition has had its operator
	between  bool    // the next AND belongs to BETWEEN
	columns  bool    // INSERT has had its column list
	distinct bool    // the select list starts behind DISTINCT ON (...)
	returns  bool    // RETURNING has begun
	pending  []token // holes that may hold the WHERE clause
}

type filler struct {
	slots  []Slot
	out    []token
	levels []level
}

// fillHoles gives each hole the role that its place implies, and writes valid
// SQL in its stead. It also drops the stray commas of lists built in loops.
func (s *Script) fillHoles(tokens []token) []token {
	f := &filler{slots: s.Slots, out: make([]token, 0, len(tokens)), levels: []level{{}}}
	for i, t := range tokens {
		next := at(tokens, i+1)
		if _, isNamed := s.SlotNamed(t.text); t.kind == hole || t.kind == param || t.kind == name && isNamed {
			f.slots[t.slot].InCondition = slices.ContainsFunc(f.levels, level.isCondition)
		}
		switch {
		case t.kind == hole:
			s.HidesColumns = s.HidesColumns || f.level().clause == inSelect || f.level().returns
			f.fill(t, next)
		case t.is(",") && (f.last().is("(", ",", "select", "set", "values") || next.kind == none || next.is(")", "from", "where", "on", "returning")):
		case t.is("(", "["):
			f.levels = append(f.levels, level{clause: f.bracketed(t)})
			f.out = append(f.out, t)
		case t.is(")", "]") && len(f.levels) > 1:
			if f.last().is("(") && at(f.out, len(f.out)-2).is("in") {
				f.write("null")
			}
			f.flush()
			f.levels = f.levels[:len(f.levels)-1]
			f.out = append(f.out, t)
		default:
			f.keyword(t, next)
		}
	}
	f.flush()
	return f.out
}

func (f *filler) level() *level { return &f.levels[len(f.levels)-1] }

func (f *filler) last() token { return at(f.out, len(f.out)-1) }

func (f *filler) write(fragment string) { f.out = append(f.out, sql(fragment)...) }

// name writes a hole as an identifier.
func (f *filler) name(t token, role Role) {
	f.slots[t.slot].Role = role
	f.out = append(f.out, token{kind: name, text: slotPrefix + strconv.Itoa(t.slot)})
}

// value writes a hole as a parameter, between two fragments.
func (f *filler) value(before string, t token, role Role, behind string) {
	f.slots[t.slot].Role = role
	f.write(before)
	f.out = append(f.out, token{kind: param, slot: t.slot})
	f.write(behind)
}

// flush writes the holes that had to hold the WHERE clause, since none came.
func (f *filler) flush() {
	connective := "where"
	for _, t := range f.level().pending {
		f.write(connective)
		f.name(t, Condition)
		connective = "and"
	}
	f.level().pending = nil
}

// bracketed returns the clause that starts at an opening bracket.
func (f *filler) bracketed(open token) clause {
	switch l, last := f.level(), f.last(); {
	case open.is("["), last.is("in"), l.clause == inRows:
		return inList
	case last.is("exists", "as", "materialized", "lateral"), l.clause == inStatement && !last.endsOperand():
		return inStatement
	case l.clause == inInsert, last.is("conflict"):
		l.columns = true
		return inColumns
	case l.clause == inTables && !last.endsOperand():
		return inStatement
	case l.isCondition() && f.startsCondition():
		l.compared = true
		return inBrackets
	}
	return inOperand
}

func (l level) isCondition() bool {
	return l.clause == inJoin || l.clause == inWhere || l.clause == inBrackets
}

func (f *filler) startsCondition() bool {
	return !f.level().compared && f.last().is("where", "having", "on", "and", "or", "not", "(")
}

func (f *filler) keyword(t, next token) {
	l, last := f.level(), f.last()
	l.distinct = t.is("on") && last.is("distinct")
	switch {
	case t.is("select"):
		l.clause = inSelect
	case t.is("update", "delete", "truncate") && l.clause == inStatement, t.is("join"),
		t.is("from") && (l.clause == inSelect || l.clause == inAssignment) && !last.is("distinct"):
		l.clause = inTables
	case t.is("into") && l.clause == inStatement:
		l.clause = inInsert
	case t.is("values"):
		l.clause = inRows
	case t.is("set"):
		l.clause = inAssignment
	case t.is("on") && !next.is("conflict") && !l.distinct:
		l.clause, l.compared = inJoin, false
	case t.is("where"):
		f.where()
		return
	case t.is("having"):
		f.flush()
		l.clause, l.compared = inWhere, false
	case t.is("union", "intersect", "except"):
		f.flush()
		l.clause = inStatement
	case t.is("group", "order") && next.is("by"), t.is("limit", "offset", "returning", "for"), t.is("on") && next.is("conflict"):
		f.flush()
		l.clause, l.returns = inTail, t.is("returning")
	case t.is("and") && l.between:
		l.between = false
	case t.is("and", "or"):
		if len(l.pending) > 0 && !l.isCondition() {
			f.flush()
			l.clause = inWhere
		}
		l.compared = false
	case t.is("between"):
		l.between, l.compared = true, true
	case t.is("in", "is", "like", "ilike", "=", "<>", "!=", "<", ">", "<=", ">=", "@@", "@>", "<@", "&&", "~", "~*"):
		l.compared = true
	}
	f.out = append(f.out, t)
}

// where writes WHERE. Holes among the tables before it may hold joins, whose
// conditions count too; those among assignments hold only assignments.
func (f *filler) where() {
	l := f.level()
	f.write("where")
	for _, t := range l.pending {
		if l.clause != inAssignment {
			f.name(t, Bracketed)
			f.write("and")
		}
	}
	l.clause, l.compared, l.pending = inWhere, false, nil
}

func (f *filler) fill(t, next token) {
	switch l, last := f.level(), f.last(); {
	case last.is("as", "::", "collate"), next.is("(") && l.clause != inRows && !last.endsOperand():
		f.name(t, Name)
	case last.is("is"), last.is("not") && at(f.out, len(f.out)-2).is("is"):
		f.write("true")
	case last.is("in"):
		f.value("(", t, List, ")")
	case l.distinct:
		f.write("*")
		l.distinct = false
	case next.is("end", "else") && last.is("case"):
		f.value("when true then", t, Value, "")
	case last.is("conflict"):
		f.write("(")
		f.name(t, Name)
		if f.write(")"); !next.is("do") {
			f.write("do update set unseen = true")
		}
	case l.isCondition():
		f.fillCondition(t, next)
	case last.endsOperand():
		f.fillBehindOperand(t, next)
	default:
		f.fillOperand(t, next)
	}
}

// fillOperand fills a hole where something must come.
func (f *filler) fillOperand(t, next token) {
	last := f.last()
	alone := last.is("(", "[", ",", "select", "distinct", "set") && !next.is("=", "::", "as")
	switch l := f.level(); {
	case l.clause == inStatement && next.is("as"), l.clause == inTables, l.clause == inInsert, l.clause == inColumns:
		f.name(t, Name)
	case l.clause == inStatement && last.is("with", ","):
		f.name(t, Name)
		f.write("as ( select )")
	case l.clause == inStatement, l.clause == inSelect && next.kind == none && alone:
		if l.clause == inStatement {
			f.write("select")
		}
		f.write("* from")
		f.name(t, Query)
		l.clause = inTables
	case l.clause == inRows:
		f.value("(", t, List, ")")
	case l.clause == inList && alone:
		f.value("", t, List, "")
	case l.clause == inAssignment && last.is("set", ","):
		f.name(t, Name)
		if alone {
			f.write("= null")
			l.pending = append(l.pending, t)
		}
	case l.clause == inSelect && alone && next.is(",", "from"):
		f.write("*")
	case l.clause == inSelect && alone && next.startsOperand():
	default:
		f.value("", t, Value, "")
	}
}

// fillBehindOperand fills a hole where nothing needs to come.
func (f *filler) fillBehindOperand(t, next token) {
	switch l := f.level(); {
	case l.clause == inTables && next.is("set"):
	case l.clause == inTables, l.clause == inAssignment:
		l.pending = append(l.pending, t)
	case l.clause == inSelect && next.kind == none:
		f.write("from")
		f.name(t, Query)
	case l.clause == inInsert:
		if !l.columns {
			f.write("(")
			f.name(t, Name)
			f.write(")")
		}
		if !next.is("values", "select") {
			f.value("values (", t, List, ")")
			l.clause = inRows
		}
	case l.clause == inList && next.startsOperand():
		f.value(",", t, List, ",")
	}
}

func (f *filler) fillCondition(t, next token) {
	l := f.level()
	role := Condition
	if l.clause != inWhere {
		role = Bracketed
	}
	isCompared := next.kind == symbol && !next.is("(", ")") || next.is("in", "is", "like", "ilike", "between", "not")
	switch {
	case f.startsCondition() && isCompared:
		f.name(t, Name)
		return
	case f.startsCondition():
		f.name(t, role)
	case !f.last().endsOperand():
		f.value("", t, Value, "")
		return
	case !l.compared && next.startsOperand():
		f.value("=", t, Operator, "||")
		l.compared = true
		return
	case l.clause == inJoin && !next.startsOperand() && !next.is("and", "or"):
		l.pending = append(l.pending, t)
		return
	default:
		f.write("and")
		f.name(t, role)
	}
	if l.compared = !next.startsOperand(); !l.compared {
		f.write("and")
	}
}
