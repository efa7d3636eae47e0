package ddl

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/tenantvet/tenantvet/internal/frontend/sql/lexer"
)

// A Statement is one statement that may change a table.
type Statement struct {
	Text string
	Line int
	// Loops holds the loops around the statement, outermost first.
	Loops []Loop
	// Dynamic is set if a block builds the statement as a string.
	Dynamic bool
	// Unsure is set if the statement may not run.
	Unsure bool
}

func (s Statement) tokens() cursor {
	tokens, _ := lex(s.Text, s.Line) // Split has reported the errors
	return tokens
}

// Removes reports whether the statement drops, renames or disables something.
func (s Statement) Removes() bool {
	return slices.ContainsFunc(s.tokens(), func(t token) bool { return t.in(" drop rename change disable exchange ") })
}

// securesRows reports whether the statement is about row-level security, or calls a routine that may be.
func (s Statement) securesRows() bool {
	c := s.tokens()
	return c.has("row", "level", "security") || c.peek(1).is("policy") || c.isCall()
}

// isCall recognises a statement that only calls one function or procedure.
func (c cursor) isCall() bool {
	if !c.acceptAny("select", "call", "perform") || c.name() == "" {
		return false
	}
	_, ok := c.group()
	return ok && len(c) == 0
}

// DropsTable reports whether the statement drops a table or a view.
func (s Statement) DropsTable() bool {
	c := s.tokens()
	return c.at("drop") && c.peek(1).in(" table view materialized ")
}

const (
	// verbs are the words that a statement may start with, in any dialect.
	verbs = " abort alter analyze attach begin call check checkpoint close cluster comment commit copy create" +
		" deallocate declare delete desc describe detach discard do drop end exchange exec execute explain fetch flush go" +
		" grant import insert install kill listen load lock merge move notify optimize pragma prepare print reassign refresh" +
		" reindex release rename repair replace reset revoke rollback savepoint security select set show source start" +
		" system table truncate undrop unlisten unlock update upsert use vacuum values with "
	// tableObjects are the objects that say something about tables, and otherObjects the rest.
	tableObjects = " table tables view index policy "
	routines     = " function procedure trigger event "
	otherObjects = routines + "access aggregate cast catalog collation conversion data database dictionary domain extension group" +
		" instance language large macro named operator owned placement privileges profile publication quota resource role routine" +
		" rule schema search sequence server settings statistics subscription synonym system tablespace transform type user "
	// blockWords come before a statement inside a procedural block.
	blockWords = " begin then else loop "
)

// maxNesting bounds statements inside strings inside statements.
const maxNesting = 4

// directionMarker matches the comments with which goose, sql-migrate, dbmate,
// tern and MyBatis start the parts of a migration.
var directionMarker = regexp.MustCompile(
	`(?i)^\s*(?:--+|#)\s*(?:(?:\+goose\s+|\+migrate\s+|migrate:\s*)(up|down)\b|create above / drop below|//\s*@undo)`)

// withoutDown blanks the lines that undo a migration.
func withoutDown(script string) string {
	var up strings.Builder
	down := false
	for line := range strings.Lines(script) {
		if start := strings.TrimLeft(line, " \t"); strings.HasPrefix(start, "--") || strings.HasPrefix(start, "#") {
			if m := directionMarker.FindStringSubmatch(line); m != nil {
				down = !strings.EqualFold(m[1], "up")
				line = "\n"
			}
		}
		if down {
			line = "\n"
		}
		up.WriteString(line)
	}
	return up.String()
}

// Split returns the statements of a script that concern tables, without its
// down part, and what it could not read. The script starts on the given line.
func Split(script string, line int) ([]Statement, []*Error) {
	var s splitter
	s.script(withoutDown(script), line, 0)
	return s.statements, s.errors
}

type splitter struct {
	statements []Statement
	errors     []*Error
	// block is nil outside a procedural block.
	block *block
}

func (s *splitter) script(text string, line, depth int) {
	if depth > maxNesting {
		return
	}
	tokens, err := lex(text, line)
	for rest := cursor(tokens); len(rest) > 0; {
		if statement := rest.statement(); len(statement) > 0 {
			s.statement(text, statement, depth)
		}
	}
	if err != nil {
		s.errors = append(s.errors, err)
		s.giveUp(text[tokens.end():], err.Line)
	}
}

// end returns the position behind the last token.
func (c cursor) end() int { return c.peek(len(c) - 1).End }

var addsColumn = regexp.MustCompile(`(?i)\btable\s+(?:if\s+exists\s+)?(?:only\s+)?([\w."` + "`" + `]+)\s+add`)

// giveUp notes that the tables which unreadable text adds to have further columns.
func (s *splitter) giveUp(text string, line int) {
	for _, match := range addsColumn.FindAllStringSubmatch(text, -1) {
		s.statements = append(s.statements, Statement{Text: "ALTER TABLE " + match[1] + " ADD " + Hole, Line: line})
	}
}

// object reads CREATE, ALTER or DROP up to the word for what it acts on.
func (c *cursor) object() token {
	const mostModifiers = 16
	if c.peek(0).in(" create alter drop rename exchange ") {
		for i := 1; i < min(len(*c), mostModifiers) && (*c)[i].Kind != lexer.Separator; i++ {
			if t := (*c)[i]; t.in(tableObjects) || t.in(otherObjects) {
				*c = (*c)[i+1:]
				return t
			}
		}
	}
	return token{}
}

// statement reads one statement. It ends at a separator, or where the next
// plainly starts: in a procedural block, or after a forgotten semicolon.
func (c *cursor) statement() cursor {
	for c.peek(0).Kind == lexer.Hole {
		c.next()
	}
	all, head := *c, *c
	routine := all.at("create") && head.object().in(routines)
	mentionsOnly := all.peek(0).in(" grant revoke show explain ")
	blocks := 0
	for i, t := range all {
		previous, next := all.peek(i-1), all.peek(i+1)
		switch {
		case t.Kind == lexer.Separator && blocks <= 0:
			*c = all[i+1:]
			return all[:i]
		case t.Kind != lexer.Word || i == 0 || mentionsOnly:
		case routine && (t.is("begin") || t.is("case") && !previous.is("end")):
			blocks++
		case routine && t.is("end") && !next.in(" if loop while repeat "):
			blocks--
		case routine:
		case (t.is("create") || t.is("alter")) && next.is("table"),
			previous.in(blockWords) && t.in(" create alter drop execute perform call ") && !all.at("alter"):
			*c = all[i:]
			return all[:i]
		}
	}
	*c = nil
	return all
}

func (s *splitter) statement(text string, c cursor, depth int) {
	first, rest := c[0], c
	source := text[first.Start:c.end()]
	switch object := rest.object(); {
	case object.in(tableObjects) && !c.balanced():
		s.fail(first, "the parentheses of this %s %s do not match", strings.ToUpper(first.Text), strings.ToUpper(object.Text))
		s.giveUp(source, first.Line)
	case c.at("create", "index"): // only unique ones matter
	case object.in(tableObjects), first.is("create") && object.in(" function procedure "):
		s.add(Statement{Text: source, Line: first.Line})
	case c.isCall() && (s.block != nil || c.hasOnlyLiterals()):
		s.add(Statement{Text: c.withStrings(), Line: first.Line})
	case object.Kind != 0:
	case first.is("do") && depth == 0:
		s.block = newBlock()
		for _, t := range c {
			if t.Kind == lexer.String {
				s.script(t.Text, t.Line, depth+1)
			}
		}
		s.block = nil
	case first.is("execute") && s.block != nil:
		c.next()
		s.dynamic(c.evaluate(0), first.Line, depth)
	case first.is("prepare"), c.at("set", "@"):
		for _, t := range c {
			if t.Kind == lexer.String {
				s.dynamic(t.Text, t.Line, depth)
			}
		}
	case s.block != nil:
		s.block.note(c)
		s.assigned(c, depth)
	case depth > 0:
	case first.in(" if else begin end "):
		s.guarded(text, c)
	case first.in(" exec execute "):
		s.executed(c)
	case first.in(" create alter drop ") && !c.hasHole():
		s.fail(first, "unknown statement %s %s", strings.ToUpper(first.Text), shorten(c.peek(1).Text))
		s.giveUp(source, first.Line)
	case !first.in(verbs) && !first.is("("):
		s.fail(first, "%q does not start a statement", shorten(first.Text))
		s.giveUp(source, first.Line)
	}
}

// withStrings writes a call with each argument as a string, in which variables are holes.
func (c cursor) withStrings() string {
	c.next()
	name := c.name()
	var args []string
	for _, item := range c.nextGroup().items() {
		args = append(args, quote(item.evaluate(0)))
	}
	return `CALL "` + name + `"(` + strings.Join(args, ", ") + ")"
}

// hasOnlyLiterals tells a call in a migration from one in a query.
func (c cursor) hasOnlyLiterals() bool {
	return !slices.ContainsFunc(c.nextGroup(), func(t token) bool { return t.Kind == lexer.Placeholder || t.Kind == lexer.Hole || t.is("?") })
}

func (s *splitter) add(statement Statement) {
	if s.block != nil {
		statement.Loops = slices.Clone(s.block.loops)
	}
	s.statements = append(s.statements, statement)
}

func shorten(text string) string { return fmt.Sprintf("%.40s", text) }

func (s *splitter) fail(at token, format string, args ...any) {
	s.errors = append(s.errors, &Error{Line: at.Line, Reason: fmt.Sprintf(format, args...)})
}

// dynamic reads the DDL in a string that EXECUTE or PREPARE is given.
func (s *splitter) dynamic(text string, line, depth int) {
	var inner splitter
	inner.script(text, line, depth+1)
	for _, statement := range inner.statements {
		statement.Dynamic = true
		s.add(statement)
	}
}

// assigned reads the DDL that a block keeps in a variable, and may execute later.
func (s *splitter) assigned(c cursor, depth int) {
	if c.seek(":=") {
		first, line := len(s.statements), c.peek(0).Line
		s.dynamic(c.evaluate(0), line, depth)
		for i := first; i < len(s.statements); i++ {
			s.statements[i].Unsure = true
		}
	}
}
