package golang

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
)

// nestLongSwitches moves the later cases of each long switch into its default.
// Building SSA takes time that is quadratic in the cases of one switch.
func (l *lowerer) nestLongSwitches(file *ast.File) {
	const maxCases = 128
	ast.Inspect(file, func(n ast.Node) bool {
		outer, ok := n.(*ast.SwitchStmt)
		if !ok || len(outer.Body.List) <= maxCases || !isRepeatable(outer.Tag) || slices.ContainsFunc(outer.Body.List, fallsThrough) {
			return true
		}
		cases := slices.Clone(outer.Body.List)
		if i := slices.IndexFunc(cases, func(c ast.Stmt) bool { return c.(*ast.CaseClause).List == nil }); i >= 0 {
			cases = append(slices.Delete(cases, i, i+1), outer.Body.List[i])
		}
		rest := cases[maxCases-1:]
		at := rest[0].Pos()
		inner := &ast.SwitchStmt{Switch: at, Tag: outer.Tag, Body: &ast.BlockStmt{Lbrace: at, List: rest, Rbrace: outer.Body.Rbrace}}
		outer.Body.List = append(slices.Clip(cases[:maxCases-1]), &ast.CaseClause{Case: at, Colon: at, Body: []ast.Stmt{inner, l.idleStatement()}})
		return true
	})
}

// isRepeatable reports whether evaluating a switch's tag again does nothing more.
func isRepeatable(tag ast.Expr) bool {
	switch tag := ast.Unparen(tag).(type) {
	case nil, *ast.Ident:
		return true
	case *ast.SelectorExpr:
		return isRepeatable(tag.X)
	}
	return false
}

func fallsThrough(clause ast.Stmt) bool {
	return slices.ContainsFunc(clause.(*ast.CaseClause).Body, func(s ast.Stmt) bool {
		branch, ok := s.(*ast.BranchStmt)
		return ok && branch.Tok == token.FALLTHROUGH
	})
}

// idleStatement returns a call that does nothing. It keeps the ends of nested switches from becoming one block.
func (l *lowerer) idleStatement() ast.Stmt {
	call := &ast.CallExpr{Fun: ast.NewIdent("print")}
	if types.CheckExpr(l.Fset, nil, token.NoPos, call, l.Info) != nil {
		return &ast.EmptyStmt{}
	}
	return &ast.ExprStmt{X: call}
}
