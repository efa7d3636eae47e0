package dialects_test

import (
	"slices"
	"testing"

	"github.com/sqlc-dev/marino/ast"
	"github.com/sqlc-dev/marino/opcode"
	"github.com/sqlc-dev/marino/parser"

	"github.com/tenantvet/tenantvet/internal/frontend/sql/dialect"
)

var mysql = grammar{
	statements: []string{
		"SELECT name FROM kilns WHERE ~",
		"SELECT SQL_NO_CACHE IF(hot, ?, 0), GROUP_CONCAT(name SEPARATOR '?') FROM `kilns` FORCE INDEX (i) WHERE ~ LIMIT ?, 5",
		"SELECT @n := 1, CAST(name AS UNSIGNED) AS 'a b' FROM shop.kilns PARTITION (p0) WHERE ~ LOCK IN SHARE MODE",
		"UPDATE IGNORE kilns SET name = ?, hot = hot || ? WHERE ~ ORDER BY id LIMIT 1",
		"DELETE LOW_PRIORITY FROM kilns WHERE ~",
	},
	tenants: []string{"tenant_id = ?", "tenant_id=?", "? = `tenant_id`", "kilns.tenant_id <=> ?"},
	conditions: []string{
		"hot", "name = ?", "name = 'a'", `name = 'it\'s ?'`, `name = "who?"`, `name = 'a\\'`, `name = 'a'' OR ''?'`, `name = "a\" OR \"?"`, "name = _utf8mb4'#'",
		"tenant_id <> ?", "tenant_id > ?", "tenant_id = 'a'", "id BETWEEN ? AND 2", "id IN (?, ?)", "id DIV 2 = 1--1", "id & 1", "id | 0x1F > 0",
		"name LIKE CONCAT('%', ?)", "name REGEXP ?", "name IS NOT NULL", "at > NOW() - INTERVAL ? DAY", "name->>'$.a' = ?", "MATCH (name) AGAINST (? IN BOOLEAN MODE)",
		"CASE WHEN hot || id THEN 1 END", "BINARY name = ?", "2fa = 1",
	},
	connectives: []string{"AND", "AND", "AND", "and", "&&", "&&", "OR", "||", "XOR"},
	negations:   []string{"NOT ", "!", "! "},
	gaps:        []string{"\n", " # it's ? OR\n", " #> ?\n", " -- AND tenant_id = ?\n", " /* ' /* ? */ ", " /*! */ ", "\t"},
}

func TestMySQL(t *testing.T) {
	p := parser.New()
	check(t, dialect.MySQL, mysql, func(text string) (formula, int, error) {
		stmt, err := p.ParseOneStmt(text, "", "")
		if err != nil {
			return formula{}, 0, err
		}
		var markers markers
		stmt.Accept(&markers)
		slices.Sort(markers)
		var where ast.ExprNode
		switch stmt := stmt.(type) {
		case *ast.SelectStmt:
			where = stmt.Where
		case *ast.UpdateStmt:
			where = stmt.Where
		case *ast.DeleteStmt:
			where = stmt.Where
		}
		return markers.formula(where), len(markers), nil
	})
}

// markers holds the offsets of a statement's placeholders.
type markers []int

func (m *markers) Enter(n ast.Node) (ast.Node, bool) {
	if marker, ok := n.(*ast.ParamMarkerExprBase); ok {
		*m = append(*m, marker.Offset)
	}
	return n, false
}

func (m *markers) Leave(n ast.Node) (ast.Node, bool) { return n, true }

func (m markers) formula(e ast.ExprNode) formula {
	switch e := e.(type) {
	case *ast.ParenthesesExpr:
		return m.formula(e.Expr)
	case *ast.UnaryOperationExpr:
		if e.Op == opcode.Not || e.Op == opcode.Not2 {
			return formula{op: not, operands: []formula{m.formula(e.V)}}
		}
	case *ast.BinaryOperationExpr:
		switch e.Op {
		case opcode.LogicAnd:
			return formula{op: and, operands: []formula{m.formula(e.L), m.formula(e.R)}}
		case opcode.LogicOr, opcode.LogicXor:
			left, right := m.formula(e.L), m.formula(e.R)
			if e.Op == opcode.LogicXor {
				return exclusive(left, right)
			}
			return formula{op: or, operands: []formula{left, right}}
		case opcode.EQ, opcode.NullEQ:
			return m.equality(e.L, e.R)
		case opcode.NE:
			return formula{op: not, operands: []formula{m.equality(e.L, e.R)}}
		}
	}
	return formula{}
}

func exclusive(a, b formula) formula {
	only := func(x, y formula) formula {
		return formula{op: and, operands: []formula{x, {op: not, operands: []formula{y}}}}
	}
	return formula{op: or, operands: []formula{only(a, b), only(b, a)}}
}

func (m markers) equality(left, right ast.ExprNode) formula {
	if _, ok := left.(*ast.ParamMarkerExprBase); ok {
		left, right = right, left
	}
	column, isColumn := left.(*ast.ColumnNameExpr)
	marker, isMarker := right.(*ast.ParamMarkerExprBase)
	if !isColumn || !isMarker || column.Name.Name.L != "tenant_id" {
		return formula{}
	}
	return formula{op: tenant, argument: slices.Index(m, marker.Offset)}
}
