package dialects_test

import (
	"testing"

	"github.com/sqlc-dev/meyer/ast"
	"github.com/sqlc-dev/meyer/parser"

	"github.com/tenantvet/tenantvet/internal/frontend/sql/dialect"
)

var sqlite = grammar{
	statements: []string{
		"SELECT name FROM kilns WHERE ~",
		"SELECT iif(hot, ?, 0), [end] FROM [kilns] INDEXED BY i WHERE ~ ORDER BY name COLLATE NOCASE LIMIT -1 OFFSET ?",
		"SELECT ?2 || name FROM main.`kilns` NOT INDEXED WHERE ~",
		"UPDATE OR IGNORE kilns SET name = name || ? WHERE ~ RETURNING id",
		"DELETE FROM kilns WHERE ~",
	},
	tenants: []string{"tenant_id = ?", "tenant_id==?", "? = [tenant_id]", `"kilns"."tenant_id" IS ?`, "tenant_id = ?1", "tenant_id IS NOT DISTINCT FROM ?"},
	conditions: []string{
		"hot", "name = ?", `name = 'a\'`, `name = 'a'' OR ''?'`, `name = "who?"`, "[a or b] = 1", "name = x'3f'", "name = 'a' || hot", "name || ? = 'a'",
		"tenant_id <> ?", "tenant_id IS NOT ?", "tenant_id > ?", "id BETWEEN ? AND 2", "id IN (?, ?)", "id & 1",
		"name LIKE '%' || ? ESCAPE '\\'", "name GLOB ?", "name NOT NULL", "name ISNULL", "name IS hot", "name ->> '$.a' = ?", "name MATCH ?",
		"id IN (SELECT value FROM json_each(?))",
	},
	connectives: []string{"AND", "AND", "and", "OR"},
	negations:   []string{"NOT "},
	gaps:        []string{"\n", " --AND tenant_id = ?\n", " /* ' /* ? */ ", " /*! OR 1 */ ", "\t"},
}

func TestSQLite(t *testing.T) {
	check(t, dialect.SQLite, sqlite, func(text string) (where formula, arguments int, err error) {
		stmts, err := parser.ParseString(text)
		if err != nil {
			return formula{}, 0, err
		}
		ast.Walk(stmts[0], func(n ast.Node) bool {
			if param, ok := n.(*ast.BindParam); ok {
				arguments = max(arguments, param.Number)
			}
			return true
		})
		switch stmt := stmts[0].(type) {
		case *ast.SelectStmt:
			where = sqliteFormula(stmt.Cores[0].(*ast.SelectQuery).Where)
		case *ast.UpdateStmt:
			where = sqliteFormula(stmt.Where)
		case *ast.DeleteStmt:
			where = sqliteFormula(stmt.Where)
		}
		return where, arguments, nil
	})
}

func sqliteFormula(e ast.Expr) formula {
	switch e := e.(type) {
	case *ast.ParenExpr:
		return sqliteFormula(e.X)
	case *ast.UnaryExpr:
		if e.Op == ast.OpNot {
			return formula{op: not, operands: []formula{sqliteFormula(e.X)}}
		}
	case *ast.IsExpr:
		return sqliteEquality(e.X, e.Y, e.Not == e.Distinct)
	case *ast.BinaryExpr:
		switch e.Op {
		case ast.OpAnd:
			return formula{op: and, operands: []formula{sqliteFormula(e.X), sqliteFormula(e.Y)}}
		case ast.OpOr:
			return formula{op: or, operands: []formula{sqliteFormula(e.X), sqliteFormula(e.Y)}}
		case ast.OpEq, ast.OpNe:
			return sqliteEquality(e.X, e.Y, e.Op == ast.OpEq)
		}
	}
	return formula{}
}

func sqliteEquality(left, right ast.Expr, equal bool) formula {
	if _, ok := left.(*ast.BindParam); ok {
		left, right = right, left
	}
	if ref, ok := left.(*ast.QualifiedRef); ok {
		left = ref.Parts[len(ref.Parts)-1]
	}
	column, isColumn := left.(*ast.Ident)
	param, isParam := right.(*ast.BindParam)
	if !isColumn || !isParam || column.Name != "tenant_id" {
		return formula{}
	}
	f := formula{op: tenant, argument: param.Number - 1}
	if !equal {
		return formula{op: not, operands: []formula{f}}
	}
	return f
}
