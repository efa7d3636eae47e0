package ddl

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/tenantvet/tenantvet/internal/frontend/sql/lexer"
)

// A Routine is a function or a procedure.
type Routine struct {
	// Params holds lower-case names. A parameter without one gets its position as a name.
	Params []string
	Body   string
}

// Routines returns the routines by lower-case name.
func (db *Database) Routines() map[string]Routine { return db.routines }

// AddRoutines adds those of another database that this one lacks.
func (db *Database) AddRoutines(other *Database) {
	own := db.routines
	db.routines = maps.Clone(other.routines)
	maps.Copy(db.routines, own)
}

func (a *applier) createRoutine(c cursor) {
	name := strings.ToLower(c.name())
	list, _ := c.group()
	var routine Routine
	for _, item := range list.items() {
		if item.acceptAny("in", "inout", "variadic"); item.at("out") {
			continue
		}
		param := "parameter_" + strconv.Itoa(len(routine.Params)+1)
		if item.peek(1).isName() {
			param = strings.ToLower(item[0].Text)
		}
		routine.Params = append(routine.Params, param)
	}
	if body := c; body.seek("as") && body.peek(0).Kind == lexer.String {
		routine.Body = body[0].Text
	} else {
		c.until(" begin return ")
		routine.Body = a.source(c)
	}
	if name != "" {
		a.db.routines[name] = routine
	}
}

// Result returns the one expression that a function computes, with each
// parameter by its name. It returns "" if the function does more than that.
func (r Routine) Result() string {
	body, _ := lex(r.Body, 1)
	var results []cursor
	for rest := body; len(rest) > 0; {
		c := rest.statement()
		c.accept("begin", "atomic")
		switch {
		case c.has("declare"), c.has(":="), c.has("into"), c.has("from"), c.has("where"):
			return ""
		case c.accept("select"), c.seek("return") && !c.at("null"):
			results = append(results, c)
		}
	}
	if len(results) != 1 {
		return ""
	}
	var text strings.Builder
	for _, t := range results[0] {
		part := r.Body[t.Start:t.End]
		if n, _ := strconv.Atoi(part[1:]); t.Kind == lexer.Placeholder && 1 <= n && n <= len(r.Params) {
			part = r.Params[n-1]
		}
		text.WriteString(part + " ")
	}
	return text.String()
}

// Names returns the names in the routine's body, in lower case.
func (r Routine) Names() []string {
	body, _ := lex(r.Body, 1)
	var names []string
	for _, t := range body {
		if t.isName() {
			names = append(names, strings.ToLower(t.Text))
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// call runs the statements of a routine that is called with strings.
func (a *applier) call(c cursor) {
	name := strings.ToLower(c.name())
	list, _ := c.group()
	var args []string
	for _, item := range list.items() {
		args = append(args, item.evaluate(0))
	}
	if name == "create_hypertable" && len(args) > 0 && a.db.Table(args[0]) != nil {
		a.db.Table(args[0]).Partitioned = true
	}
	routine := a.db.routines[name]
	a.spent += len(routine.Body)
	body := splitter{block: newBlock()}
	body.script(routine.Body, a.line, 1)
	for _, s := range body.statements {
		// A routine that builds its statements tests, as a rule, whether they are due.
		s.Unsure = s.Unsure || a.unsure || s.Dynamic && !s.securesRows()
		for i, arg := range args[:min(len(args), len(routine.Params))] {
			s.Text = fill(s.Text, routine.Params[i], arg)
		}
		s.Line = a.line
		a.inner(s)
	}
}
