package golang

import (
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/project/words"
)

// syntaxFacts is what SSA no longer shows.
type syntaxFacts struct {
	// locals gives the variables that an expression is assigned to, by the
	// position that SSA has for it, if one has a tenant's name.
	locals map[token.Pos][]string
	// callees gives the position of the called name, by the opening parenthesis.
	callees map[token.Pos]token.Pos
	// names gives that name itself.
	names     map[token.Pos]string
	generated map[*token.File]bool
	// parts gives the number of each file.
	parts map[*token.File]int
	// texts holds the package variables that start as a fixed string.
	texts map[types.Object]string
	// lists gives the items of those that are lists of such texts.
	lists map[types.Object][]string
	// statements gives those that such a variable has in its fields or under constant keys.
	statements map[types.Object]map[string]string
	// paths holds the constants like a URL's path that each package variable starts with.
	paths map[types.Object][]string
}

// scanDeclarations reads what lies outside the bodies of functions, in every file.
func (l *lowerer) scanDeclarations() {
	l.syntax = syntaxFacts{
		locals: map[token.Pos][]string{}, callees: map[token.Pos]token.Pos{}, names: map[token.Pos]string{},
		generated: map[*token.File]bool{}, parts: map[*token.File]int{}, texts: map[types.Object]string{},
		lists: map[types.Object][]string{}, statements: map[types.Object]map[string]string{}, paths: map[types.Object][]string{},
	}
	for i, file := range l.Files {
		l.syntax.generated[l.Fset.File(file.Pos())], l.syntax.parts[l.Fset.File(file.Pos())] = isGenerated(file), i
		l.scanEmbedded(file)
	}
	for _, init := range l.Info.InitOrder {
		if text, ok := l.fixedText(init.Rhs); ok && len(init.Lhs) == 1 {
			l.syntax.texts[init.Lhs[0]] = text
		} else if items, ok := l.fixedList(init.Rhs); ok && len(items) > 0 {
			l.syntax.lists[init.Lhs[0]] = items
		} else if named := l.fixedStatements(init.Rhs); len(named) > 0 {
			l.syntax.statements[init.Lhs[0]] = named
		}
		l.syntax.paths[init.Lhs[0]] = l.pathsIn(init.Rhs)
	}
	l.begin(l.declarationsPart())
	for _, init := range l.Info.InitOrder {
		if l.hasFunctionValue(init.Rhs) {
			l.scanNodes(init.Rhs)
		}
	}
}

func (l *lowerer) pathsIn(root ast.Expr) (paths []string) {
	for node := range ast.Preorder(root) {
		expr, _ := node.(ast.Expr)
		if value := l.Info.Types[expr].Value; value != nil && value.Kind() == constant.String && ir.IsPath(constant.StringVal(value)) {
			paths = append(paths, constant.StringVal(value))
		}
	}
	return paths
}

// scanFile reads the file of the current part.
func (l *lowerer) scanFile(file *ast.File) {
	isTest := strings.HasSuffix(l.Fset.File(file.Pos()).Name(), "_test.go")
	if !isTest && words.MayHelpTests(l.Types.Name(), l.Types.Path()) && slices.ContainsFunc(file.Imports, isForTesting) {
		l.out.ForTests = true
	}
	l.scanNodes(file)
	l.out.Settings = l.matchedSettings(file)
	l.readAllows(file)
	l.nestLongSwitches(file)
}

func isForTesting(spec *ast.ImportSpec) bool {
	return spec.Path.Value == `"testing"` || strings.HasPrefix(spec.Path.Value, `"github.com/stretchr/testify/`)
}

func (l *lowerer) scanNodes(root ast.Node) {
	for node := range ast.Preorder(root) {
		l.scanNode(node)
	}
}

// noteAssigned notes a package variable that may not keep its first text.
func (l *lowerer) noteAssigned(target ast.Expr) {
	switch e := target.(type) {
	case *ast.SelectorExpr:
		l.noteAssigned(e.X)
	case *ast.IndexExpr:
		l.noteAssigned(e.X)
	case *ast.Ident:
		if _, ok := l.syntax.texts[l.Info.Uses[e]]; ok || l.syntax.statements[l.Info.Uses[e]] != nil {
			l.out.Usage = append(l.out.Usage, ir.Note{Kind: assigned, Subject: e.Name})
		}
	}
}

func (l *lowerer) scanNode(node ast.Node) {
	switch n := node.(type) {
	case *ast.Ident:
		l.out.NamesTenant = l.out.NamesTenant || l.Words.Mentions(n.Name)&ir.Outer != 0
	case *ast.BasicLit:
		l.out.NamesTenant = l.out.NamesTenant || n.Kind == token.STRING && l.Words.Tenant(n.Value)&ir.Outer != 0 && !strings.Contains(n.Value, "/")
	case *ast.CallExpr:
		l.syntax.callees[n.Lparen] = n.Fun.Pos()
		switch fun := n.Fun.(type) {
		case *ast.SelectorExpr:
			l.syntax.callees[n.Lparen], l.syntax.names[n.Lparen] = fun.Sel.Pos(), fun.Sel.Name
			l.noteAssigned(fun.X) // a method may change it
		case *ast.Ident:
			l.syntax.names[n.Lparen] = fun.Name
		}
		for _, arg := range n.Args {
			if variable, ok := arg.(*ast.Ident); ok && l.syntax.statements[l.Info.Uses[variable]] != nil && isMap(l.Info.TypeOf(variable)) {
				l.noteAssigned(variable) // the callee may write to it
			}
		}
	case *ast.UnaryExpr:
		if n.Op == token.AND {
			l.noteAssigned(n.X)
		}
	case *ast.AssignStmt:
		for _, lhs := range n.Lhs {
			l.noteAssigned(lhs)
		}
		if len(n.Rhs) == 1 {
			l.noteLocals(n.Lhs, n.Rhs[0])
		}
	}
}

func (l *lowerer) noteLocals(lhs []ast.Expr, rhs ast.Expr) {
	var at token.Pos
	switch e := ast.Unparen(rhs).(type) {
	case *ast.CallExpr:
		at = e.Lparen
	case *ast.TypeAssertExpr:
		at = e.Lparen
	case *ast.IndexExpr:
		at = e.Lbrack
	default:
		return
	}
	for i, expr := range lhs {
		if id, ok := expr.(*ast.Ident); ok && l.Words.Tenant(id.Name) != 0 {
			if l.syntax.locals[at] == nil {
				l.syntax.locals[at] = make([]string, len(lhs))
			}
			l.syntax.locals[at][i] = id.Name
		}
	}
}

// localMark returns what the variable that result i of an expression is assigned to says of it.
func (l *lowerer) localMark(at token.Pos, i int, t types.Type) (ir.Mark, string) {
	if names := l.syntax.locals[at]; i < len(names) {
		if mark := l.nameMark(l.Words.Tenant(names[i]), t); mark != 0 {
			return mark | ir.Tentative, names[i]
		}
	}
	return 0, ""
}

// isGenerated is ast.IsGenerated, except that cgo's output is the user's code.
func isGenerated(file *ast.File) bool {
	for _, group := range file.Comments {
		if group.Pos() < file.Package && strings.Contains(group.Text(), "generated by cmd/cgo") {
			return false
		}
	}
	return ast.IsGenerated(file)
}

func isMap(t types.Type) bool {
	_, ok := t.Underlying().(*types.Map)
	return ok
}
