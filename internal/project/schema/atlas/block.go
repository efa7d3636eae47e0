package atlas

import (
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"

	"github.com/tenantvet/tenantvet/internal/project/schema/ddl"
)

// A block gives its parts as SQL. What only a variable says is a hole.
type block struct{ *hclsyntax.Block }

func (b block) blocks(kind string) []block {
	var found []block
	for _, inner := range b.Body.Blocks {
		if inner.Type == kind {
			found = append(found, block{inner})
		}
	}
	return found
}

// value returns the expression of an attribute, or nil.
func (b block) value(attribute string) hclsyntax.Expression {
	if a := b.Body.Attributes[attribute]; a != nil {
		return a.Expr
	}
	return nil
}

func (b block) list(attribute string) []hclsyntax.Expression {
	if tuple, ok := b.value(attribute).(*hclsyntax.TupleConsExpr); ok {
		return tuple.Exprs
	}
	return nil
}

func (b block) isTrue(attribute string) bool {
	literal, ok := b.value(attribute).(*hclsyntax.LiteralValueExpr)
	return ok && literal.Val.RawEquals(cty.True)
}

func (b block) name() string {
	if len(b.Labels) == 0 {
		return ddl.Hole
	}
	return quoted(b.Labels[len(b.Labels)-1])
}

// qualifiedName has the database schema if a label gives it, as it must for namesakes.
func (b block) qualifiedName() string {
	if len(b.Labels) > 1 {
		return quoted(b.Labels[0]) + "." + b.name()
	}
	return b.name()
}

func quoted(name string) string { return `"` + strings.ReplaceAll(name, `"`, `""`) + `"` }

// reference returns the steps of table.users.column.id or column["a b"], or nil.
func reference(e hclsyntax.Expression) []string {
	path, ok := e.(*hclsyntax.ScopeTraversalExpr)
	if !ok || path.Traversal.RootName() == "var" || path.Traversal.RootName() == "local" {
		return nil
	}
	var steps []string
	for _, step := range path.Traversal {
		switch step := step.(type) {
		case hcl.TraverseRoot:
			steps = append(steps, step.Name)
		case hcl.TraverseAttr:
			steps = append(steps, step.Name)
		case hcl.TraverseIndex:
			steps = append(steps, constant(step.Key))
		}
	}
	return steps
}

// tableName is for the steps of table.users or table.app.users.
func tableName(path []string) string {
	if len(path) < 2 {
		return ddl.Hole
	}
	parts := make([]string, len(path)-1)
	for i, step := range path[1:] {
		parts[i] = quoted(step)
	}
	return strings.Join(parts, ".")
}

// text returns a string, or the last step of a reference or a keyword.
func text(e hclsyntax.Expression) string {
	if path := reference(e); path != nil {
		return path[len(path)-1]
	}
	switch e := e.(type) {
	case *hclsyntax.LiteralValueExpr:
		return constant(e.Val)
	case *hclsyntax.TemplateExpr:
		var joined strings.Builder
		for _, part := range e.Parts {
			joined.WriteString(interpolated(part))
		}
		return joined.String()
	}
	return ddl.Hole
}

// interpolated is like text, but ${table.users.name} is users.
func interpolated(e hclsyntax.Expression) string {
	if path := reference(e); len(path) > 2 && path[len(path)-1] == "name" {
		return path[len(path)-2]
	}
	return text(e)
}

func constant(value cty.Value) string {
	if value.Type() != cty.String || value.IsNull() {
		return ddl.Hole
	}
	return value.AsString()
}

func name(e hclsyntax.Expression) string {
	if text := text(e); !strings.EqualFold(text, "public") {
		return quoted(text)
	}
	return "PUBLIC"
}

func names(list []hclsyntax.Expression) []string {
	texts := make([]string, len(list))
	for i, e := range list {
		texts[i] = name(e)
	}
	return texts
}
