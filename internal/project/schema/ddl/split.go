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
}

func (s Statement) tokens() cursor {
	tokens, _ := lex(s.Text, s.Line) // Split has reported the errors
	return tokens
}

// Removes reports whether the statement drops, renames or disables something.
func (s Statement) Removes() bool {
	return slices.ContainsFunc(s.tokens(), func(t token) bool { return t.in(" drop rename change disable exchange ") })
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
		" grant import insert install kill listen load lock merge move notify optimize pragma prepare reassign refresh" +
		" reindex release rename repair replace reset revoke rollback savepoint security select set show source start" +
		" system table truncate undrop unlisten unlock update upsert use vacuum values with "
	// tableObjects are the objects that say something about tables, and otherObjects the rest.
	tableObjects = " table tables view index policy "
	routines     = " function procedure trigger event "
	otherObjects = routines + "access aggregate cast collation conversion data database dictionary domain extension group" +
		" instance language large macro named operator owned placement privileges profile publication quota resource role routine" +
		" rule schema search sequence server settings statistics subscription system tablespace transform type user "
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
	// loopNames are the strings that the current procedural block loops over.
	loopNames []string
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
			previous.in(blockWords) && t.in(" create alter drop execute ") && !all.at("alter"):
			*c = all[i:]
			return all[:i]
		}
	}
	*c = nil
	return all
}

func (s *splitter) statement(text string, c cursor, depth int) {
	first, rest := c[0], c
	switch object := rest.object(); {
	case object.in(tableObjects):
		if !c.balanced() {
			s.fail(first, "the parentheses of this %s %s do not match", strings.ToUpper(first.Text), strings.ToUpper(object.Text))
			return
		}
		if c.at("create", "index") {
			return // only unique ones matter
		}
		s.statements = append(s.statements, Statement{text[first.Start:c[len(c)-1].End], first.Line})
	case object.Kind != 0:
	case first.is("do") && depth == 0:
		s.loopNames = nil
		for _, t := range c {
			if t.Kind == lexer.String {
				s.script(t.Text, t.Line, depth+1)
			}
		}
	case first.is("execute") && depth > 0, first.is("prepare"), c.at("set", "@"):
		s.dynamic(c, depth)
	case depth > 0:
		s.noteLoop(c)
	case first.in(" create alter drop ") && !c.hasHole():
		s.fail(first, "unknown statement %s %s", strings.ToUpper(first.Text), shorten(c.peek(1).Text))
	case !first.in(verbs) && !first.is("("):
		s.fail(first, "%q does not start a statement", shorten(first.Text))
	}
}

func shorten(text string) string { return fmt.Sprintf("%.40s", text) }

func (s *splitter) fail(at token, format string, args ...any) {
	s.errors = append(s.errors, &Error{Line: at.Line, Reason: fmt.Sprintf(format, args...)})
}

// noteLoop remembers the list in FOREACH t IN ARRAY ARRAY['a', 'b'], the usual
// way to give many tables one policy.
func (s *splitter) noteLoop(c cursor) {
	for i := range c {
		if list := c[i:]; list.accept("array", "[") || list.accept("in", "(") || list.accept("values", "(") {
			var names []string
			for ; list.peek(0).Kind == lexer.String; list.accept("(") {
				names = append(names, list.next().Text)
				list.accept(")")
				list.accept(",")
			}
			if len(names) > 0 {
				s.loopNames = names
			}
		}
	}
}

// dynamic reads the DDL in the strings of EXECUTE and PREPARE.
func (s *splitter) dynamic(c cursor, depth int) {
	const mostBytes = 1 << 20 // of one loop's statements
	for len(c) > 0 {
		t := c.next()
		if t.Kind != lexer.String {
			continue
		}
		// Join 'a' || name || 'b'.
		var text strings.Builder
		text.WriteString(t.Text)
		for c.accept("||") {
			if part := c.next(); part.Kind == lexer.String {
				text.WriteString(part.Text)
			} else {
				c.group()
				text.WriteString("%I")
			}
		}
		var inner splitter
		inner.script(text.String(), t.Line, depth+1)
		for _, statement := range inner.statements {
			head := statement.tokens()
			perTable := head.hasHole() && (head.at("alter", "table") || head.at("create", "policy"))
			if !perTable || len(s.loopNames)*len(statement.Text) > mostBytes {
				s.statements = append(s.statements, statement)
				continue
			}
			for _, name := range s.loopNames {
				fill := strings.NewReplacer("%I", name, "%s", name, "%1$I", name, "%1$s", name)
				s.statements = append(s.statements, Statement{fill.Replace(statement.Text), statement.Line})
			}
		}
	}
}
