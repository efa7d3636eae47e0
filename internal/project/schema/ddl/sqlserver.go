package ddl

import (
	"slices"
	"strings"

	"github.com/tenantvet/tenantvet/internal/frontend/sql/lexer"
)

// guarded reads the statement behind IF, ELSE or BEGIN outside a block. The condition is taken as true.
func (s *splitter) guarded(text string, c cursor) {
	if c.until(" create alter drop exec execute "); len(c) > 0 {
		s.statement(text, c, 0)
	}
}

// executed reads what EXEC does to tables: it renames one or its column, or runs a string.
func (s *splitter) executed(c cursor) {
	line, args := c.next().Line, c.strings()
	switch isList, procedure := c.at("("), strings.ToLower(c.name()); {
	case isList || procedure == "sp_executesql":
		s.dynamic(strings.Join(args, Hole), line, 0)
	case procedure != "sp_rename" || len(args) < 2:
	case len(args) == 2 || strings.EqualFold(args[2], "object"):
		s.add(Statement{Text: "ALTER TABLE IF EXISTS " + args[0] + " RENAME TO " + args[1], Line: line})
	case strings.EqualFold(args[2], "column") && strings.Contains(args[0], "."):
		dot := strings.LastIndexByte(args[0], '.')
		s.add(Statement{Text: "ALTER TABLE " + args[0][:dot] + " RENAME COLUMN " + args[0][dot+1:] + " TO " + args[1], Line: line})
	}
}

// actions returns those of ALTER TABLE. SQL Server writes ADD only once before several columns.
func (c cursor) actions() []cursor {
	items := c.items()
	for i := 1; i < len(items); i++ {
		isDefinition := !items[i][0].in(alterations) && items[i].peek(1).isName() && !items[i].at("settings")
		if isDefinition && items[i-1].at("add") {
			items[i] = slices.Concat(cursor{{Kind: lexer.Word, Text: "add"}}, items[i])
		}
	}
	return items
}
