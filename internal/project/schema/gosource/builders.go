package gosource

import (
	"go/ast"
	"go/token"
	"slices"
	"strings"

	"github.com/tenantvet/tenantvet/internal/project/schema/ddl"
)

// assembledUses reads the queries that a function puts together with += or a strings.Builder.
func (r *reader) assembledUses(body ast.Node) {
	pieces := map[string][]string{} // by variable
	var order []string
	flush := func(name string) {
		if len(pieces[name]) > 1 {
			r.Uses = append(r.Uses, ddl.Uses(strings.Join(pieces[name], ""))...)
		}
		pieces[name] = nil
	}
	add := func(name string, piece ast.Expr) {
		if pieces[name] == nil {
			order = append(order, name)
		}
		pieces[name] = append(pieces[name], r.text(piece))
	}
	for n := range ast.Preorder(body) {
		switch n := n.(type) {
		case *ast.AssignStmt:
			if len(n.Lhs) == 1 && len(n.Rhs) == 1 {
				if n.Tok != token.ADD_ASSIGN {
					flush(lastName(n.Lhs[0]))
				}
				add(lastName(n.Lhs[0]), n.Rhs[0])
			}
		case *ast.CallExpr:
			if method, ok := n.Fun.(*ast.SelectorExpr); ok && method.Sel.Name == "WriteString" && len(n.Args) == 1 {
				add(lastName(method.X), n.Args[0])
			}
		}
	}
	for _, name := range order {
		flush(name)
	}
}

// collectionHandles returns the collection that each variable or field of the file is given.
func (r *reader) collectionHandles() map[string]string {
	handles := map[string]string{}
	note := func(target, value ast.Expr) {
		if call, ok := value.(*ast.CallExpr); ok && lastName(call.Fun) == "Collection" && len(call.Args) > 0 {
			name, collection := lastName(target), r.text(call.Args[0])
			if other, taken := handles[name]; taken && other != collection {
				collection = ddl.Hole
			}
			handles[name] = collection
		}
	}
	for n := range ast.Preorder(r.syntax) {
		switch n := n.(type) {
		case *ast.KeyValueExpr:
			note(n.Key, n.Value)
		case *ast.AssignStmt:
			if len(n.Lhs) == 1 && len(n.Rhs) == 1 {
				note(n.Lhs[0], n.Rhs[0])
			}
		}
	}
	delete(handles, "")
	return handles
}

// builderUses reads the queries that are not whole strings.
func (r *reader) builderUses() {
	var handles map[string]string
	if r.importsAny("go.mongodb.org/") {
		handles = r.collectionHandles()
	}
	builds := handles != nil || r.importsAny("github.com/Masterminds/squirrel", "gorm.io/", "github.com/uptrace/bun")
	inner := map[ast.Node]bool{} // calls that a longer chain has covered
	for n := range ast.Preorder(r.syntax) {
		switch n := n.(type) {
		case *ast.FuncDecl:
			if n.Body != nil && len(r.Uses) > 0 {
				r.assembledUses(n.Body)
			}
		case *ast.CallExpr:
			if method, ok := n.Fun.(*ast.SelectorExpr); ok && builds {
				if inner[method.X] = true; !inner[n] {
					r.chainUse(n, handles)
				}
			}
		}
	}
}

// chainUse reads a chain that names one table, such as From("a").Where(sq.Eq{"org_id": x}).
func (r *reader) chainUse(call *ast.CallExpr, handles map[string]string) {
	root, steps := chain(call)
	use := ddl.Use{Table: handles[lastName(root)]}
	document := use.Table != ""
	for _, s := range steps {
		switch {
		case len(s.args) == 0:
		case strings.Contains(s.name, "Join"):
			return
		case s.name == "Collection" && handles != nil:
			use.Table, document = r.text(s.args[0]), true
		case s.name == "From" || s.name == "Table" || s.name == "Into",
			// With a value, gorm's Update names a column.
			len(s.args) == 1 && (s.name == "Update" || s.name == "Insert" || s.name == "Delete"):
			use.Table = r.text(s.args[0])
		case s.name == "Columns":
			for _, arg := range s.args {
				use.Columns = append(use.Columns, r.text(arg))
			}
		case s.name == "Where" || s.name == "SetMap" || document:
			for _, condition := range ddl.Uses("SELECT 1 FROM t WHERE " + r.text(s.args[0])) {
				if condition.Table == "t" {
					use.Columns = append(use.Columns, condition.Columns...)
				}
			}
			for _, arg := range s.args {
				use.Columns = append(use.Columns, r.keys(arg)...)
			}
		}
	}
	use.Columns = slices.DeleteFunc(use.Columns, func(name string) bool { return !plainName.MatchString(name) })
	if plainName.MatchString(use.Table) && len(use.Columns) > 0 {
		use.Table = use.Table[strings.LastIndexByte(use.Table, '.')+1:]
		r.Uses = append(r.Uses, use)
	}
}

// keys returns the keys of a map literal, or of a list of pairs such as bson.D.
func (r *reader) keys(literal ast.Expr) []string {
	var keys []string
	for _, element := range elements(literal) {
		if pair, ok := element.(*ast.KeyValueExpr); ok {
			keys = append(keys, r.text(pair.Key))
		} else if key := keyed(element, "Key"); key != nil {
			keys = append(keys, r.text(key))
		} else if pair := elements(element); len(pair) == 2 {
			keys = append(keys, r.text(pair[0]))
		}
	}
	return keys
}
