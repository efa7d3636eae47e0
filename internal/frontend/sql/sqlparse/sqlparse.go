// Package sqlparse parses SQL text that may have holes, in the dialects of
// PostgreSQL, MySQL, SQLite and ClickHouse. It rewrites placeholders, holes
// and the other dialects' syntax token by token, so that PostgreSQL's parser
// gives one kind of tree for all of them. The tree keeps which rows a
// statement touches, but not always what it computes from them.
package sqlparse

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/sqlc-dev/oliphant/ast"
	"github.com/sqlc-dev/oliphant/parser"

	"github.com/tenantvet/tenantvet/internal/frontend/sql/dialect"
	"github.com/tenantvet/tenantvet/internal/frontend/sql/lexer"
)

// The marks that stand in a text for what is not text. They are numbered
// together, from 0, in the order in which they occur.
const (
	HoleMark  = lexer.HoleMark
	BoundMark = lexer.BoundMark
)

// Text past these limits is refused.
const (
	MaxLength = 1 << 20
	MaxDepth  = 10000
)

// A Script is the statements of one text that can touch rows.
type Script struct {
	// Statements refer to Slots[i] as the parameter $i+1, or by a name that
	// [SlotNamed] decodes.
	Statements []*ast.Node
	Slots      []Slot
	// Blocks holds the bodies of DO, which are in a procedural language and are not parsed.
	Blocks []string
	// Unseen is set if the text also runs statements that it does not show.
	Unseen bool
	// HidesTables is set if a hole may declare common table expressions, which the statement names like tables.
	HidesTables bool
	// HidesColumns is set if a hole may stand for any number of returned columns.
	HidesColumns bool

	dialect   dialect.Dialect
	spellings map[string]string
}

// Spelling returns a name in the tree, which is in lower case, as the text has it.
func (s *Script) Spelling(name string) string { return cmp.Or(s.spellings[name], name) }

// A Slot is a placeholder, or a token with a hole in it.
type Slot struct {
	Role Role
	// Index is the argument's position from 0 for Numbered, and otherwise the
	// number of the first mark in Text.
	Index int
	// Text is the name for Named, and otherwise the token with its marks.
	Text string
	// InCondition is set if it lies within WHERE, HAVING or ON, at any depth.
	InCondition bool
}

// Role says what a slot stands for.
type Role uint8

// The roles of placeholders, then those of holes.
const (
	Numbered   Role = iota // $1, ?1
	Positional             // ?
	Named                  // :name, @name, $name, {name:Type}
	Bound                  // a BoundMark
	Uncounted              // $ and a hole

	Value     // one value, between quotes or not
	List      // any number of values, placeholders or rows
	Name      // a table, schema, column or alias
	Condition // can undo the conditions beside it
	Bracketed // a condition that can only add to the others
	Query     // a subquery, or the rest of one
	Operator  // decides how a column is compared
	Ignored   // cannot change which rows are touched
)

// Joined is the table that a MySQL UPDATE or DELETE over a join is rewritten
// to change. Its alias lists the real targets with commas, if they are named.
const Joined = slotPrefix + "joined"

// Replaces is the column that SQLite's UPDATE OR REPLACE is rewritten to set.
const Replaces = slotPrefix + "replaces"

// Exclusive is the column that stands between the operands of an OR that was MySQL's XOR.
const Exclusive = slotPrefix + "xor"

const slotPrefix = "§"

// SlotNamed returns the slot that a name in the tree stands for.
func (s *Script) SlotNamed(name string) (int, bool) {
	digits, ok := strings.CutPrefix(name, slotPrefix)
	if !ok {
		return 0, false
	}
	i, err := strconv.Atoi(digits)
	return i, err == nil && i >= 0 && i < len(s.Slots)
}

// Parse parses the statements of a text. It leaves out those that touch no rows.
func Parse(text string, usual dialect.Dialect) (*Script, error) {
	if len(text) > MaxLength {
		return nil, fmt.Errorf("the text is longer than %d bytes", MaxLength)
	}
	options := lexer.Options{Dialect: dialectOf(text, usual)}
	options.Backslashes = options.Dialect.Backslashes()
	script, err := parse(text, options)
	if err != nil && strings.Contains(text, `\`) {
		// A server's settings can turn this either way.
		options.Backslashes = !options.Backslashes
		if script, err := parse(text, options); err == nil {
			return script, nil
		}
	}
	return script, err
}

func parse(text string, options lexer.Options) (*Script, error) {
	tokens, script, err := read(text, options)
	if err != nil {
		return nil, err
	}
	for _, statement := range split(tokens) {
		if err := script.add(statement); err != nil {
			return nil, err
		}
	}
	return script, nil
}

// split cuts at semicolons, but not within the body of a trigger or routine.
func split(tokens []token) [][]token {
	var statements [][]token
	start, blocks := 0, 0
	for i, t := range tokens {
		switch {
		case t.is(";") && blocks <= 0:
			statements, start, blocks = append(statements, tokens[start:i]), i+1, 0
		case !tokens[start].is("create"):
		case t.is("begin", "case") && !at(tokens, i-1).is("end"):
			blocks++
		case t.is("end") && !at(tokens, i+1).is("if", "loop", "while", "repeat"):
			blocks--
		}
	}
	return slices.DeleteFunc(append(statements, tokens[start:]), func(s []token) bool { return len(s) == 0 })
}

// rowless holds the first words of statements that neither read nor write rows.
var rowless = strings.Fields(`abort alter analyze attach begin check checkpoint close cluster comment commit
	deallocate desc describe detach discard drop end exchange exists fetch flush grant import install kill
	listen load lock move notify optimize pragma reassign refresh reindex release rename repair reset revoke rollback
	savepoint security show start system unlisten unlock use vacuum xa`)

func (s *Script) add(tokens []token) error {
	tokens = connectives(loadData(mutation(tokens)), s.dialect)
	switch first := tokens[0]; {
	case first.is(rowless...):
		return nil
	case first.is("create"):
		return s.addCopied(tokens)
	case first.is("do"):
		s.addBlock(tokens)
		return nil
	case first.is("explain"):
		return s.addExplained(tokens)
	case first.is("set"):
		if tokens = setting(tokens); tokens == nil {
			return nil
		}
	case first.kind == hole && at(tokens, 1).is("select", "insert", "update", "delete", "with"):
		// A comment, or common table expressions.
		s.Unseen, s.HidesTables = true, true
		return s.add(tokens[1:])
	case first.kind == hole, first.is("call", "exec", "execute"):
		s.Unseen = true
		return nil
	}
	// Each rewrite loses more, and could misread what an earlier one reads well.
	var firstErr error
	for _, rewrite := range []func([]token) []token{slices.Clone[[]token], translate, flattenCalls} {
		tokens = rewrite(tokens)
		node, err := parseTokens(s.fillHoles(tokens))
		if err == nil {
			s.Statements = append(s.Statements, node)
			return nil
		}
		if firstErr == nil {
			firstErr = err
		}
	}
	return firstErr
}

// addExplained adds the statement of EXPLAIN ANALYZE, which runs it.
func (s *Script) addExplained(tokens []token) error {
	start := slices.IndexFunc(tokens, func(t token) bool { return t.is("select", "with", "insert", "update", "delete") })
	if start < 0 || !slices.ContainsFunc(tokens[:start], func(t token) bool { return t.is("analyze") }) {
		return nil
	}
	return s.add(tokens[start:])
}

// addCopied adds the query with whose rows CREATE TABLE fills its table.
func (s *Script) addCopied(tokens []token) error {
	kind := find(tokens, 1, "table", "view", "index", "trigger", "function", "procedure", "policy", "rule")
	if !at(tokens, kind).is("table") || at(tokens, len(tokens)-2).is("no") { // WITH NO DATA
		return nil
	}
	if at(tokens, len(tokens)-2).is("with") && at(tokens, len(tokens)-1).is("data") {
		tokens = tokens[:len(tokens)-2]
	}
	start := find(tokens, kind+1, "as", "select") // MySQL needs no AS
	if at(tokens, start).is("as") {
		start++
	}
	if query := at(tokens, start); query.kind == hole || query.is("select", "with", "table", "execute", "(") {
		return s.add(tokens[start:])
	}
	return nil
}

// addBlock keeps the body of DO. One with a hole in its code may run anything.
func (s *Script) addBlock(tokens []token) {
	for _, t := range tokens {
		switch {
		case t.kind == text:
			s.Blocks = append(s.Blocks, t.text)
		case t.kind == param && s.Slots[t.slot].Role == Value && hasOnlyDataHoles(s.Slots[t.slot].Text):
			s.Blocks = append(s.Blocks, s.Slots[t.slot].Text)
		case t.kind == param, t.kind == hole:
			s.Unseen = true
		}
	}
}

// hasOnlyDataHoles reports whether a block's holes all lie within strings, and it runs no string.
func hasOnlyDataHoles(body string) bool {
	tokens, err := lexer.Lex(body, lexer.Options{Dialect: dialect.PostgreSQL})
	return err == nil && !slices.ContainsFunc(tokens, func(t lexer.Token) bool {
		return t.Kind != lexer.String && (countMarks(t.Text) > 0 || strings.EqualFold(t.Text, "execute"))
	})
}

// setting rewrites SET name = value as a call of set_config, or returns nil.
func setting(tokens []token) []token {
	assign := slices.IndexFunc(tokens, func(t token) bool { return t.is("=", ":=", "to") })
	if assign < 2 || assign == len(tokens)-1 || tokens[1].is("transaction") {
		return nil
	}
	var setting strings.Builder
	for _, t := range tokens[1:assign] {
		if !t.is("session", "local") {
			setting.WriteString(t.text)
		}
	}
	value := tokens[assign+1]
	if value.kind == word || value.kind == name {
		value = token{kind: text, text: value.text}
	}
	local := sql(", " + strconv.FormatBool(tokens[1].is("local")) + " )")
	return slices.Concat(sql("select set_config ("), []token{{kind: text, text: setting.String()}}, sql(","), []token{value}, local)
}

func parseTokens(tokens []token) (node *ast.Node, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("the SQL parser failed: %v", cause)
		}
	}()
	var b strings.Builder
	for _, t := range tokens {
		t.write(&b)
		b.WriteByte(' ')
	}
	tree, err := parser.ParseToTree(b.String())
	if err != nil {
		return nil, err
	}
	if len(tree.Stmts) != 1 {
		return nil, errors.New("syntax error: no statement")
	}
	return tree.Stmts[0].Stmt, nil
}
