package propose

import (
	"go/ast"
	"go/types"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/tenantvet/tenantvet/internal/frontend/sql/dialect"
	"github.com/tenantvet/tenantvet/internal/frontend/sql/lexer"
	"github.com/tenantvet/tenantvet/internal/output/finding"
)

// A sqlCall is a call that is given a statement and the values of its placeholders.
type sqlCall struct {
	expr
	statement
	// values holds those that are written out, in a list that opens at open.
	// They start at index first of list.
	list  []ast.Expr
	first int
	open  ast.Node
	// spread is the slice that is passed as all of them. Its node is nil if there is none.
	spread expr
}

// statementFixes add the tenant to the SQL of an access: for each of its tables alone, and then for all.
func (p *Program) statementFixes(use expr, accesses []finding.Access) (fixes []finding.Fix) {
	for _, e := range use.feeds() {
		call, ok := p.sqlCallOf(e)
		if !ok {
			continue
		}
		var clauses []clause
		var word string
		for _, a := range accesses {
			if col := p.columnOf(a); a.Column != "" && col.inSQL != "" && (word == "" || word == col.word) {
				word, clauses = col.word, append(clauses, call.clausesOf(a.Subject, col.inSQL)...)
			}
		}
		slices.SortStableFunc(clauses, func(a, b clause) int { return a.start() - b.start() })
		choices := slices.Collect(slices.Chunk(clauses, 1))
		if len(clauses) > 1 {
			choices = append(choices, clauses)
		}
		for _, tenant := range call.passedFirst(p.tenantsAt(e.file, call.open.Pos(), word)) {
			for _, chosen := range choices {
				fixes = append(fixes, p.restrictBy(call, chosen, tenant))
			}
		}
	}
	return fixes
}

// start returns the index of the token before which the clause's new condition stands.
func (c clause) start() int {
	if c.keyword < 0 {
		return c.end
	}
	return c.keyword + 1
}

func (p *Program) sqlCallOf(e expr) (call sqlCall, ok bool) {
	node, _ := e.node.(*ast.CallExpr)
	signature := e.signature()
	if variadicOf(signature) == nil || !isAny(variadicOf(signature)) || e.isSprintf() {
		return call, false
	}
	call = sqlCall{expr: e, list: node.Args, first: signature.Params().Len() - 1, open: node}
	if call.first == 0 || call.first > len(node.Args) || !isString(e.with(node.Args[call.first-1]).typ()) {
		return call, false
	}
	if node.Ellipsis.IsValid() {
		call.spread = e.with(node.Args[call.first])
		start := call.spread
		if all := start.reaching(); len(all) > 0 {
			start = all[0].value
		}
		lit, ok := start.node.(*ast.CompositeLit)
		if !ok || start.file != e.file {
			return call, false
		}
		call.list, call.first, call.open = lit.Elts, 0, lit
	}
	call.text = p.textOf(e.with(node.Args[signature.Params().Len()-2]))
	var err *lexer.Error
	call.tokens, err = lexer.Lex(string(call.bytes), lexer.Options{Dialect: p.Dialect, Backslashes: p.Dialect.Backslashes()})
	return call, err == nil
}

// indexOf returns the place of a value among those that are passed, or -1.
func (call sqlCall) indexOf(v value) int {
	return slices.IndexFunc(call.list[call.first:], func(arg ast.Expr) bool { return call.with(arg).String() == v.text })
}

func (call sqlCall) passedFirst(tenants []value) []value {
	slices.SortStableFunc(tenants, func(a, b value) int { return min(call.indexOf(b), 0) - min(call.indexOf(a), 0) })
	return tenants
}

func (p *Program) restrictBy(call sqlCall, clauses []clause, tenant value) finding.Fix {
	c := new(change)
	style, placeholder := p.styleOf(call), "?"
	switch style {
	case "?":
	case "$", "?1":
		placeholder = style[:1] + strconv.Itoa(p.numberOf(c, call, tenant))
	case ":", "@":
		placeholder = style + c.nameFor(call, tenant, clauses[0].column)
	default:
		return finding.Fix{}
	}
	// Tables that share a clause get one edit.
	for rest := clauses; len(rest) > 0; {
		var conditions []string
		at := rest[0]
		for ; len(rest) > 0 && rest[0].start() == at.start(); rest = rest[1:] {
			conditions = append(conditions, rest[0].column+" = "+placeholder)
			if style == "?" {
				p.pass(c, call, len(call.placeholders(at.start())), tenant)
				c.failed = c.failed || call.hasHole(at.start())
			}
		}
		c.restrict(call.statement, at, strings.Join(conditions, " AND "))
	}
	return c.fix("add " + clauses[0].column + " = " + tenant.text + " to the statement")
}

// placeholders returns those before a token.
func (s statement) placeholders(before int) (found []string) {
	for _, token := range s.tokens[:before] {
		if token.Kind == lexer.Placeholder {
			found = append(found, string(s.bytes[token.Start:token.End]))
		}
	}
	return found
}

// hasHole reports whether text that is not known, and may have placeholders, comes before a token.
func (s statement) hasHole(before int) bool {
	return slices.ContainsFunc(s.tokens[:before], func(token lexer.Token) bool { return token.Kind == lexer.Hole })
}

// pass puts a value among those of the placeholders.
func (p *Program) pass(c *change, call sqlCall, index int, v value) {
	_, isVariable := call.spread.node.(*ast.Ident)
	if call.first+index > len(call.list) || isVariable && !p.isOnlyUse(call.spread) {
		c.failed = true
		return
	}
	switch open := call.open.(type) {
	case *ast.CallExpr:
		c.insertItem(call.file, open.Lparen, call.list, call.first+index, v.text)
	case *ast.CompositeLit:
		c.insertItem(call.file, open.Lbrace, call.list, index, v.text)
	}
}

// numberOf returns the number of a value's placeholder, and passes the value if that is new.
func (p *Program) numberOf(c *change, call sqlCall, v value) int {
	if i := call.indexOf(v); i >= 0 {
		return i + 1
	}
	passed := len(call.list) - call.first
	// Values that are added later move up, so their numbers must follow from the length of the list.
	if grows := call.spread.node != nil && len(call.spread.reaching()) > 1; grows {
		function := call.declarationAround(call.node)
		isCounted := strings.Contains(call.source(function.Pos(), function.End()), "len("+call.spread.String()+")")
		c.failed = c.failed || !isCounted || slices.ContainsFunc(call.placeholders(len(call.tokens)), func(placeholder string) bool {
			number, _ := strconv.Atoi(placeholder[1:])
			return number > passed
		})
	}
	p.pass(c, call, passed, v)
	return passed + 1
}

// nameFor returns the name of a value's placeholder, and adds the value to the map that gives the others.
func (c *change) nameFor(call sqlCall, v value, column string) string {
	name := strings.Trim(column[strings.LastIndexByte(column, '.')+1:], `"`)
	if len(call.list) == call.first+1 {
		named := call.with(call.list[call.first])
		lit, isLiteral := named.origin().node.(*ast.CompositeLit)
		if _, isMap := named.typ().Underlying().(*types.Map); isLiteral && isMap && !strings.Contains(named.origin().String(), strconv.Quote(name)) {
			c.insertItem(call.file, lit.Lbrace, lit.Elts, 0, strconv.Quote(name)+": "+v.text)
			return name
		}
	}
	c.failed = true
	return name
}

var comparedPlaceholder = regexp.MustCompile(`= ?(\$)\d|= ?(\?)`)

// styleOf returns how a call's placeholders start: "$", "?", "?1", ":" or "@". It is "" if nothing shows that.
func (p *Program) styleOf(call sqlCall) string {
	if own := call.placeholders(len(call.tokens)); len(own) > 0 {
		switch first := own[0]; {
		case len(first) > 1 && first[0] == '?':
			return "?1"
		case first[0] == '$' && strings.Trim(first[1:], "0123456789") != "":
			return ""
		}
		return own[0][:1]
	}
	fn := call.callee()
	if fn == nil || fn.Pkg() == nil {
		return ""
	}
	// The same library is given the same style, which for an ORM need not be its database's.
	for _, f := range call.siblings {
		for n := range ast.Preorder(f.syntax) {
			if node, ok := n.(*ast.CallExpr); ok && (expr{f, node}).callee() != nil && (expr{f, node}).callee().Pkg() == fn.Pkg() {
				if other, ok := p.sqlCallOf(expr{f, node}); ok && len(other.placeholders(len(other.tokens))) > 0 {
					return p.styleOf(other)
				}
			}
		}
	}
	if path := fn.Pkg().Path(); path != "database/sql" && dialect.OfImport(path) == dialect.Unknown && !call.isOwn(fn.Pkg()) {
		return ""
	}
	return p.styleOfModule()
}

func (p *Program) styleOfModule() (style string) {
	switch p.Dialect {
	case dialect.PostgreSQL:
		return "$"
	case dialect.MySQL, dialect.SQLite:
		return "?"
	}
	for _, text := range p.Texts {
		for _, match := range comparedPlaceholder.FindAllSubmatch(text, -1) {
			found := string(match[1]) + string(match[2])
			if style != "" && style != found {
				return ""
			}
			style = found
		}
	}
	return style
}
