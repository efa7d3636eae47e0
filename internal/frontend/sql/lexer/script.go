package lexer

import (
	"regexp"
	"slices"
	"strings"
)

var (
	template     = regexp.MustCompile(`^(\{\{[^\n]{0,200}?\}\}|\$\{[^}\n]{0,200}\}|\{\w{1,64}\}|%(\[\d\]|\d\$)?[sdvqIL])`)
	psqlVariable = regexp.MustCompile(`^:("\w{1,64}"|[A-Za-z_]\w{0,63})`)
	// namedArgument is how bun and its kin write a template's variable: ?ON_CLUSTER.
	namedArgument = regexp.MustCompile(`^\?[A-Za-z]\w{0,63}`)
	// batchEnd is a line that ends a statement, for SQL Server or a migration tool.
	batchEnd = regexp.MustCompile(`^(?i:go|--\s?(bun|migration|migrate|gopg):split)[ \t\r]*(\n|$)`)
)

// holeLength returns the length of the hole that rest starts with, or 0.
func (l *lexer) holeLength(rest string) int {
	switch c := rest[0]; {
	case !l.Script:
		if c == HoleMark {
			return 1
		}
	case c == '{' || c == '$' || c == '%':
		return len(template.FindString(rest))
	case c == ':' && len(rest) == len(l.text)-l.pos && !l.touching():
		return len(psqlVariable.FindString(rest))
	case c == '?':
		return len(namedArgument.FindString(rest))
	}
	return 0
}

// endsBatch reports whether a line starts here that does nothing but end a statement.
func (l *lexer) endsBatch(rest string) bool {
	return l.Script && l.peek(-1) == '\n' && strings.IndexByte("gG-", rest[0]) >= 0 && batchEnd.MatchString(rest)
}

// clientCommand passes over a command of psql.
func (l *lexer) clientCommand(rest string) string {
	if strings.HasPrefix(rest, `\'`) {
		return "a quote is escaped outside a string"
	}
	l.skip(lineLength(rest))
	return ""
}

// setsDelimiter carries out the mysql client's DELIMITER, if the word of length n is that.
func (l *lexer) setsDelimiter(rest string, n int) bool {
	const longest = 8
	if !l.Script || l.first != len(l.tokens) || !strings.EqualFold(rest[:n], "delimiter") {
		return false
	}
	length := lineLength(rest)
	fields := strings.Fields(rest[n:length])
	if len(fields) == 0 || len(fields[0]) > longest {
		return false
	}
	l.delimiter = fields[0]
	l.skip(length)
	return true
}

// skipCopiedRows passes over the data behind COPY FROM stdin in a dump.
func (l *lexer) skipCopiedRows(statement []Token) {
	if len(statement) > 0 && statement[0].is("copy") && slices.ContainsFunc(statement, func(t Token) bool { return t.is("stdin") }) {
		rows, _, _ := strings.Cut(l.text[l.pos:], "\n\\.")
		l.skip(len(rows))
	}
}
