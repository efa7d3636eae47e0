// Package atlas turns a schema in Atlas's HCL into the SQL that would create it.
// It reads syntax only, since evaluating the file takes the driver of its database.
package atlas

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"

	"github.com/tenantvet/tenantvet/internal/project/schema/ddl"
)

var schemaBlock = regexp.MustCompile(`(?m)^(table|view|materialized) "|^\s+(on|schema) += (table|schema)\.`)

// maxDepth keeps the parser, which is recursive, within its stack.
const maxDepth = 10000

// IsSchema tells a schema from the HCL of other tools.
func IsSchema(text string) bool { return schemaBlock.MatchString(text) }

// Statements returns the statements of a schema, or its syntax error.
func Statements(text string) ([]ddl.Statement, []*ddl.Error) {
	if depth(text) > maxDepth {
		return nil, []*ddl.Error{{Line: 1, Reason: fmt.Sprintf("brackets are nested more than %d deep", maxDepth)}}
	}
	file, faults := hclsyntax.ParseConfig([]byte(text), "", hcl.InitialPos)
	if faults.HasErrors() {
		return nil, []*ddl.Error{{Line: cmp.Or(faults[0].Subject, &hcl.Range{Start: hcl.InitialPos}).Start.Line, Reason: strings.ToLower(faults[0].Summary)}}
	}
	var statements []ddl.Statement
	top := block{&hclsyntax.Block{Body: file.Body.(*hclsyntax.Body)}}
	// The file has no order, but SQL has.
	for _, kind := range []struct {
		name string
		sql  func(block) []string
	}{{"function", function}, {"table", table}, {"view", view}, {"materialized", view}, {"policy", policy}} {
		for _, b := range top.blocks(kind.name) {
			for _, sql := range kind.sql(b) {
				statements = append(statements, ddl.Statement{Text: sql, Line: b.TypeRange.Start.Line})
			}
		}
	}
	return statements, nil
}

func depth(text string) int {
	open, deepest := 0, 0
	for _, c := range text {
		switch c {
		case '(', '[', '{':
			open++
			deepest = max(deepest, open)
		case ')', ']', '}':
			open = max(0, open-1)
		}
	}
	return deepest
}

func table(b block) []string {
	var elements []string
	for _, column := range b.blocks("column") {
		element := column.name()
		if !column.isTrue("null") {
			element += " NOT NULL"
		}
		if call, ok := column.value("default").(*hclsyntax.FunctionCallExpr); ok && call.Name == "sql" && len(call.Args) == 1 {
			element += " DEFAULT (" + text(call.Args[0]) + ")"
		}
		elements = append(elements, element)
	}
	if len(b.blocks("dynamic")) > 0 {
		elements = append(elements, ddl.Hole)
	}
	sql := "CREATE TABLE " + b.qualifiedName() + " (" + strings.Join(append(elements, keys(b)...), ", ") + ")"
	if len(b.blocks("partition")) > 0 {
		sql += " PARTITION BY"
	}
	statements := []string{sql}
	for _, security := range b.blocks("row_security") {
		if security.isTrue("enabled") {
			statements = append(statements, "ALTER TABLE "+b.qualifiedName()+" ENABLE ROW LEVEL SECURITY")
		}
		if security.isTrue("enforced") {
			statements = append(statements, "ALTER TABLE "+b.qualifiedName()+" FORCE ROW LEVEL SECURITY")
		}
	}
	return statements
}

func keys(table block) []string {
	var constraints []string
	for _, key := range table.blocks("primary_key") {
		constraints = append(constraints, "PRIMARY KEY "+keyColumns(key))
	}
	for _, key := range slices.Concat(table.blocks("unique"), table.blocks("index")) {
		if key.Type == "unique" || key.isTrue("unique") {
			constraints = append(constraints, "UNIQUE "+keyColumns(key))
		}
	}
	for _, key := range table.blocks("foreign_key") {
		targets := key.list("ref_columns")
		if len(targets) == 0 {
			continue
		}
		parent := table.qualifiedName()
		const ownColumn = 2 // the steps of column.id
		if path := reference(targets[0]); len(path) > ownColumn {
			parent = tableName(path[:len(path)-ownColumn])
		}
		constraints = append(constraints, "FOREIGN KEY "+keyColumns(key)+" REFERENCES "+parent+" ("+strings.Join(names(targets), ", ")+")")
	}
	return constraints
}

func keyColumns(key block) string {
	columns := names(key.list("columns"))
	for _, part := range key.blocks("on") {
		if column := part.value("column"); column != nil {
			columns = append(columns, name(column))
		} else {
			columns = append(columns, "("+text(part.value("expr"))+")")
		}
	}
	return "(" + strings.Join(columns, ", ") + ")"
}

func view(b block) []string {
	sql := "CREATE VIEW " + b.qualifiedName()
	switch {
	case b.Type == "materialized":
		sql = "CREATE MATERIALIZED VIEW " + b.qualifiedName()
	case b.isTrue("security_invoker"), strings.EqualFold(text(b.value("security")), "invoker"):
		sql += " WITH (security_invoker)"
	}
	return []string{sql + " AS " + strings.TrimRight(text(b.value("as")), "; \n")}
}

func policy(b block) []string {
	sql := "CREATE POLICY " + b.name() + " ON " + tableName(reference(b.value("on")))
	for _, clause := range []string{"as", "for"} {
		if value := b.value(clause); value != nil {
			sql += " " + clause + " " + text(value)
		}
	}
	if roles := b.list("to"); len(roles) > 0 {
		sql += " TO " + strings.Join(names(roles), ", ")
	}
	if value := b.value("using"); value != nil {
		sql += " USING (" + text(value) + "\n)"
	}
	if value := b.value("check"); value != nil {
		sql += " WITH CHECK (" + text(value) + "\n)"
	}
	return []string{sql}
}

func function(b block) []string {
	var params []string
	for _, arg := range b.blocks("arg") {
		params = append(params, arg.name()+" any")
	}
	body := strings.ReplaceAll(text(b.value("as")), "'", "''")
	return []string{"CREATE FUNCTION " + b.name() + " (" + strings.Join(params, ", ") + ") AS '" + body + "'"}
}
