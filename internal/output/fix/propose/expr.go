package propose

import (
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"slices"

	"golang.org/x/tools/go/types/typeutil"
)

// An expr is an expression in its file.
type expr struct {
	*file
	node ast.Expr
}

func (e expr) with(node ast.Expr) expr { return expr{e.file, ast.Unparen(node)} }

func (e expr) String() string { return e.source(e.node.Pos(), e.node.End()) }

func (e expr) typ() types.Type {
	if t := e.Info.TypeOf(e.node); t != nil {
		return t
	}
	return types.Typ[types.Invalid]
}

// constant returns the value of a constant string.
func (e expr) constant() (string, bool) {
	if value := e.Info.Types[e.node].Value; value != nil && value.Kind() == constant.String {
		return constant.StringVal(value), true
	}
	return "", false
}

// object returns what a name or a selector refers to, or nil.
func (e expr) object() types.Object {
	switch node := e.node.(type) {
	case *ast.Ident:
		return e.Info.ObjectOf(node)
	case *ast.SelectorExpr:
		return e.Info.ObjectOf(node.Sel)
	}
	return nil
}

// callee returns the function that the expression calls, or nil.
func (e expr) callee() *types.Func {
	call, ok := e.node.(*ast.CallExpr)
	if !ok {
		return nil
	}
	fn, _ := typeutil.Callee(e.Info, call).(*types.Func)
	return fn
}

func (e expr) isSprintf() bool { return e.callee() != nil && e.callee().FullName() == "fmt.Sprintf" }

// signature returns that of a call, or nil.
func (e expr) signature() *types.Signature {
	call, ok := e.node.(*ast.CallExpr)
	if !ok {
		return nil
	}
	signature, _ := e.with(call.Fun).typ().Underlying().(*types.Signature)
	return signature
}

// An assignment gives a variable or a constant a value.
type assignment struct {
	value expr
	// statement is the declaration or the statement, and op its operator.
	statement ast.Node
	op        token.Token
}

// assignments returns, in order, those of the package's own constant or variable that the expression names.
func (e expr) assignments() (all []assignment) {
	obj := e.object()
	if _, isName := e.node.(*ast.Ident); !isName || obj == nil || obj.Pkg() != e.Types {
		return nil
	}
	i := slices.IndexFunc(e.siblings, func(f *file) bool { return f.syntax.FileStart <= obj.Pos() && obj.Pos() < f.syntax.FileEnd })
	if i < 0 {
		return nil
	}
	f := e.siblings[i]
	note := func(statement ast.Node, op token.Token, name ast.Expr, values []ast.Expr, index int) {
		if id, ok := name.(*ast.Ident); ok && f.Info.ObjectOf(id) == obj && len(values) > 0 {
			all = append(all, assignment{expr{f, ast.Unparen(values[min(index, len(values)-1)])}, statement, op})
		}
	}
	for n := range ast.Preorder(f.syntax) {
		switch n := n.(type) {
		case *ast.AssignStmt:
			for i, name := range n.Lhs {
				note(n, n.Tok, name, n.Rhs, i)
			}
		case *ast.ValueSpec:
			for i, name := range n.Names {
				note(n, token.DEFINE, name, n.Values, i)
			}
		}
	}
	return all
}

// reaching returns the assignments that make up a name's value where it is used:
// the last that sets it anew on every path, and those after that.
func (e expr) reaching() (all []assignment) {
	obj := e.object()
	for _, a := range e.assignments() {
		if isLocal(obj) && a.statement.End() > e.node.Pos() {
			break
		}
		isAnew := a.op == token.ASSIGN && isLocal(obj) && holds(e.parent(a.statement), e.node)
		for n := range ast.Preorder(a.value.node) {
			if id, ok := n.(*ast.Ident); ok && e.Info.Uses[id] == obj {
				isAnew = false
			}
		}
		if isAnew {
			all = nil
		}
		all = append(all, a)
	}
	return all
}

func holds(outer, inner ast.Node) bool {
	return outer.Pos() <= inner.Pos() && inner.End() <= outer.End()
}

// origin follows local variables that are set once.
func (e expr) origin() expr {
	for {
		all := e.assignments()
		if len(all) != 1 || all[0].op != token.DEFINE || !isLocal(e.object()) || !types.Identical(all[0].value.typ(), e.typ()) {
			return e
		}
		e = all[0].value
	}
}

// feeds returns the expression and those of its function that it is built from, the nearest first.
func (e expr) feeds() []expr {
	const most = 200
	all := []expr{e}
	add := func(nodes ...ast.Expr) {
		for _, node := range nodes {
			if next := e.with(node); !slices.Contains(all, next) && len(all) < most {
				all = append(all, next)
			}
		}
	}
	for i := 0; i < len(all); i++ {
		switch node := all[i].node.(type) {
		case *ast.CallExpr:
			if method, ok := ast.Unparen(node.Fun).(*ast.SelectorExpr); ok && e.Info.Selections[method] != nil {
				add(method.X)
			}
			add(node.Args...)
		case *ast.IndexExpr:
			add(node.Index)
		case *ast.BinaryExpr:
			add(node.X, node.Y)
		case *ast.UnaryExpr:
			add(node.X)
		case *ast.CompositeLit:
			add(node.Elts...)
		case *ast.KeyValueExpr:
			add(node.Value)
		case *ast.Ident:
			for _, a := range all[i].reaching() {
				if isLocal(all[i].object()) {
					add(a.value.node)
				}
			}
		}
	}
	return all
}

func isString(t types.Type) bool {
	basic, ok := t.Underlying().(*types.Basic)
	return ok && basic.Info()&types.IsString != 0
}

func isAny(t types.Type) bool {
	iface, ok := t.Underlying().(*types.Interface)
	return ok && iface.Empty()
}

// variadicOf returns the type of each variadic argument, or nil.
func variadicOf(signature *types.Signature) types.Type {
	if signature == nil || !signature.Variadic() {
		return nil
	}
	if list, ok := signature.Params().At(signature.Params().Len() - 1).Type().(*types.Slice); ok {
		return list.Elem()
	}
	return nil
}

func pointee(t types.Type) types.Type {
	if pointer, ok := t.Underlying().(*types.Pointer); ok {
		return pointer.Elem()
	}
	return t
}

// methodOf returns a type's method of some name, or nil.
func methodOf(t types.Type, name string) *types.Func {
	obj, _, _ := types.LookupFieldOrMethod(t, true, nil, name)
	method, _ := obj.(*types.Func)
	return method
}
