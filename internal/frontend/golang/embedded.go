package golang

import (
	"go/ast"
	"go/types"
	"strings"

	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/project/embedsql"
)

// scanEmbedded notes the text of the variables that a file fills from SQL files.
func (l *lowerer) scanEmbedded(file *ast.File) {
	for _, decl := range file.Decls {
		group, ok := decl.(*ast.GenDecl)
		if !ok {
			continue
		}
		for _, spec := range group.Specs {
			if value, ok := spec.(*ast.ValueSpec); ok && group.Lparen.IsValid() {
				l.noteEmbedded(value.Names[0], value.Doc)
			} else if ok {
				l.noteEmbedded(value.Names[0], group.Doc)
			}
		}
	}
}

func (l *lowerer) noteEmbedded(name *ast.Ident, doc *ast.CommentGroup) {
	variable, ok := l.Info.Defs[name].(*types.Var)
	if !ok || doc == nil || l.ReadFile == nil || !classOf(variable.Type()).Is(ir.Text) {
		return
	}
	for _, comment := range doc.List {
		for _, path := range embedsql.Files(l.Fset.File(name.Pos()).Name(), []byte(comment.Text)) {
			if text, err := l.ReadFile(path); err == nil { // without it, the statement cannot be read
				l.syntax.texts[variable] = strings.TrimPrefix(string(text), "\ufeff")
			}
		}
	}
}
