package gosource

import (
	"go/ast"
	"go/token"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/tenantvet/tenantvet/internal/project/schema/ddl"
	"github.com/tenantvet/tenantvet/internal/project/words"
)

// text returns the string that an expression gives, with ddl.Hole for what the file does not show.
func (r *reader) text(e ast.Expr) string {
	lookups := 64 // constants may refer to each other in a circle, or double at each step
	return r.evaluate(e, &lookups)
}

var formatVerb = regexp.MustCompile(`%(\[\d\])?[-+# 0-9.]*[a-zA-Z%]`)

func (r *reader) evaluate(e ast.Expr, lookups *int) string {
	switch e := e.(type) {
	case *ast.BasicLit:
		if text, err := strconv.Unquote(e.Value); err == nil {
			return text
		}
		return e.Value
	case *ast.ParenExpr:
		return r.evaluate(e.X, lookups)
	case *ast.BinaryExpr:
		var parts []string
		for _, operand := range operands(e) {
			parts = append(parts, r.evaluate(operand, lookups))
		}
		if len(parts) > 1 {
			return strings.Join(parts, "")
		}
	case *ast.Ident:
		if value := r.values[e.Name]; value != nil && *lookups > 0 {
			*lookups--
			return r.evaluate(value, lookups)
		}
	case *ast.CallExpr:
		if lastName(e.Fun) == "Sprintf" && len(e.Args) > 0 {
			return r.format(e.Args, lookups)
		}
	}
	return ddl.Hole
}

// operands flattens a + b + c. It returns nothing for another operator.
func operands(e *ast.BinaryExpr) []ast.Expr {
	if e.Op != token.ADD {
		return nil
	}
	if left, ok := e.X.(*ast.BinaryExpr); ok {
		return append(operands(left), e.Y)
	}
	return []ast.Expr{e.X, e.Y}
}

func (r *reader) format(args []ast.Expr, lookups *int) string {
	next := 0
	return formatVerb.ReplaceAllStringFunc(r.evaluate(args[0], lookups), func(verb string) string {
		if verb == "%%" {
			return "%"
		}
		if next++; verb[1] == '[' {
			next = int(verb[2] - '0')
		}
		if next < 1 || next >= len(args) {
			return ddl.Hole
		}
		return r.evaluate(args[next], lookups)
	})
}

// undoes reports whether a name is that of code that takes a schema apart.
func undoes(name string) bool {
	parts := words.Split(name)
	if n := len(parts); n > 1 && slices.Contains([]string{"sql", "ddl", "tx", "fn", "func", "query", "context"}, parts[n-1]) {
		parts = parts[:n-1]
	}
	opposite := []string{"down", "downgrade", "rollback", "revert", "undo", "teardown"}
	return len(parts) > 0 && (slices.Contains(opposite, strings.TrimRight(parts[0], "0123456789")) ||
		slices.Contains(opposite, strings.TrimRight(parts[len(parts)-1], "0123456789")))
}

// downArgument returns the second function in goose.AddMigration(up, down) and its like.
func downArgument(call *ast.CallExpr) ast.Expr {
	name, n := lastName(call.Fun), len(call.Args)
	registers := strings.HasPrefix(name, "Add") && strings.Contains(name, "Migration") ||
		(strings.HasPrefix(name, "Register") || strings.HasPrefix(name, "MustRegister")) && n == 2
	if !registers || n < 2 {
		return nil
	}
	if _, named := call.Args[n-2].(*ast.BasicLit); named {
		return nil
	}
	return call.Args[n-1]
}

// reports says whether a call's strings are messages, which often start like statements.
func reports(call *ast.CallExpr) bool {
	if method, ok := call.Fun.(*ast.SelectorExpr); ok && lastName(method.X) == "errors" && method.Sel.Name == "New" {
		return true
	}
	// In errors.Wrap(db.Exec(...), "") the statement is an argument's argument.
	if slices.ContainsFunc(call.Args, func(arg ast.Expr) bool {
		inner, ok := arg.(*ast.CallExpr)
		return ok && lastName(inner.Fun) != "Sprintf" && len(inner.Args) > 0
	}) {
		return false
	}
	parts := words.Split(lastName(call.Fun))
	return len(parts) > 0 && slices.ContainsFunc(
		[]string{"error", "wrap", "fatal", "panic", "print", "fprint", "info", "debug", "warn", "log", "msg"},
		func(prefix string) bool { return strings.HasPrefix(parts[0], prefix) })
}

// strings reads the SQL in the file's strings.
func (r *reader) strings() {
	down := map[ast.Node]bool{}
	assembled := false // whether strings may be pieces of statements
	ast.Inspect(r.syntax, func(n ast.Node) bool {
		switch n := n.(type) {
		case *ast.AssignStmt:
			assembled = assembled || n.Tok == token.ADD_ASSIGN
		case *ast.CallExpr:
			assembled = assembled || slices.Contains([]string{"WriteString", "Join", "append"}, lastName(n.Fun))
			if arg := downArgument(n); arg != nil {
				down[arg], down[r.funcs[lastName(arg)]] = true, true
			}
		}
		return true
	})
	ast.Inspect(r.syntax, func(n ast.Node) bool {
		if down[n] {
			return false
		}
		switch n := n.(type) {
		case *ast.ImportSpec, *ast.Field:
			return false
		case *ast.FuncDecl:
			return !undoes(n.Name.Name)
		case *ast.KeyValueExpr:
			return !undoes(lastName(n.Key))
		case *ast.AssignStmt:
			return len(n.Lhs) == 0 || !undoes(lastName(n.Lhs[0]))
		case *ast.ValueSpec:
			return len(n.Names) == 0 || !undoes(n.Names[0].Name)
		case *ast.DeclStmt:
			r.localConstants(n)
		case *ast.CallExpr:
			if lastName(n.Fun) == "Sprintf" {
				return !r.sql(n, assembled)
			}
			return !reports(n)
		case *ast.BinaryExpr:
			if n.Op == token.ADD {
				r.sql(n, assembled)
				return false
			}
		case *ast.BasicLit:
			r.sql(n, assembled)
		}
		return true
	})
}

func (r *reader) localConstants(statement *ast.DeclStmt) {
	decl, ok := statement.Decl.(*ast.GenDecl)
	if !ok || decl.Tok != token.CONST {
		return
	}
	for _, spec := range decl.Specs {
		if spec, ok := spec.(*ast.ValueSpec); ok && len(spec.Names) == 1 && len(spec.Values) == 1 {
			r.values[spec.Names[0].Name] = spec.Values[0]
		}
	}
}

var (
	ddlPhrase = regexp.MustCompile(`(?i)(?:^|[;\n])\s*(?:(?:create|alter|drop|rename)\s+(?:\w+\s+){0,3}(?:table|view|index|policy|function)\s|do\s+\$)`)
	// surelyDDL tells a statement that is worth an error from prose.
	surelyDDL = regexp.MustCompile(`(?i)^\s*(?:create\s+table\s+(?:if\s+not\s+exists\s+)?\S+\s*\(|alter\s+table\s+\S+\s+(?:add|drop|rename)\s)`)
)

// sql reads one string, and reports whether it was SQL.
func (r *reader) sql(e ast.Expr, assembled bool) bool {
	text := r.text(e)
	if len(text) < len("drop view v") || !strings.ContainsAny(text, " \n\t") {
		return false
	}
	var uses []ddl.Use
	if start := strings.TrimSpace(text); sqlStart.MatchString(start[:min(len(start), 8)]) {
		uses = ddl.Uses(text)
		r.Uses = append(r.Uses, uses...)
	}
	if !ddlPhrase.MatchString(text) {
		return len(uses) > 0
	}
	statements, errs := ddl.Split(text, r.fset.PositionFor(e.Pos(), false).Line)
	r.Statements = append(r.Statements, statements...)
	if !assembled && !strings.Contains(text, ddl.Hole) && surelyDDL.MatchString(text) {
		r.Errors = append(r.Errors, errs...)
	}
	return true
}
