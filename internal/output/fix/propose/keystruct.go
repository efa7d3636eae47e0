package propose

import (
	"go/ast"
	"go/types"
	"slices"

	"github.com/tenantvet/tenantvet/internal/output/finding"
)

// structKeyOf returns the type of a key that is one of the project's own structs, or nil.
func structKeyOf(use expr) *types.Named {
	var keys []ast.Expr
	switch node := use.node.(type) {
	case *ast.IndexExpr:
		keys = []ast.Expr{node.Index}
	case *ast.CallExpr:
		keys = slices.DeleteFunc(slices.Clone(node.Args), func(arg ast.Expr) bool { return use.with(arg).typ().String() == "context.Context" })
	}
	if len(keys) == 0 {
		return nil
	}
	named, ok := types.Unalias(use.with(keys[0]).typ()).(*types.Named)
	if !ok || named.Obj().Pkg() == nil || !use.isOwn(named.Obj().Pkg()) {
		return nil
	}
	if _, isStruct := named.Underlying().(*types.Struct); !isStruct {
		return nil
	}
	return named
}

// structKeyFix sets the tenant field in every literal of a key's type that leaves it out.
func (p *Program) structKeyFix(use expr, key *types.Named) finding.Fix {
	files, ok := use.siblings, !p.IsHidden(key.Obj().Name())
	if key.Obj().Exported() {
		files, ok = p.mentioning(key.Obj().Name())
	}
	if !ok {
		return finding.Fix{}
	}
	c := new(change)
	for _, f := range files {
		for n := range ast.Preorder(f.syntax) {
			lit, ok := n.(*ast.CompositeLit)
			if !ok || (expr{f, lit}).typ().String() != key.String() {
				continue
			}
			for _, g := range p.gapsInLiteral(expr{f, lit}, lit, column{}) {
				tenants := p.tenantsAt(f, g.at.Pos(), g.word)
				if len(tenants) == 0 {
					return finding.Fix{}
				}
				g.fill(c, tenants[0])
			}
		}
	}
	return c.fix("set the tenant in every " + key.Obj().Name())
}
