package sqltext

import (
	"reflect"
	"slices"
	"strings"

	"github.com/sqlc-dev/oliphant/ast"

	"github.com/tenantvet/tenantvet/internal/ir"
)

// walk calls visit for a node, and for those below it where visit returns
// true. It goes by reflection so that no kind of expression can hide a subquery.
func walk(node *ast.Node, visit func(*ast.Node) bool) {
	if node.GetNode() != nil && visit(node) {
		walkFields(reflect.ValueOf(node.Node), visit)
	}
}

func walkFields(v reflect.Value, visit func(*ast.Node) bool) {
	switch v.Kind() {
	case reflect.Pointer:
		if node, ok := v.Interface().(*ast.Node); ok {
			walk(node, visit)
		} else {
			walkFields(v.Elem(), visit)
		}
	case reflect.Slice:
		for i := range v.Len() {
			walkFields(v.Index(i), visit)
		}
	case reflect.Struct:
		for i := range v.NumField() {
			if field := v.Field(i); field.CanInterface() {
				walkFields(field, visit)
			}
		}
	}
}

func hasSubquery(node *ast.Node) bool {
	found := false
	walk(node, func(n *ast.Node) bool {
		found = found || n.GetSubLink() != nil
		return !found
	})
	return found
}

func names(nodes []*ast.Node) []string {
	list := make([]string, len(nodes))
	for i, node := range nodes {
		list[i] = node.GetString_().GetSval()
	}
	return list
}

func lastName(nodes []*ast.Node) string {
	if len(nodes) == 0 {
		return ""
	}
	return nodes[len(nodes)-1].GetString_().GetSval()
}

func literal(c *ast.A_Const) *ir.Term {
	switch {
	case c.Isnull:
		return nullValue
	case c.GetIval() != nil:
		return ir.Number(int(c.GetIval().Ival))
	case c.GetFval() != nil:
		return ir.Const(c.GetFval().Fval)
	case c.GetBoolval().GetBoolval():
		return ir.True
	}
	return ir.Const(c.GetSval().GetSval())
}

// visit finds the subqueries, searches and settings in an expression that is
// not understood. The result is a value if no row goes into it.
func (b *builder) visit(node *ast.Node, s *scope) operand {
	var params []*ir.Term
	readsRows, asksSession := false, false
	walk(node, func(n *ast.Node) bool {
		asksSession = asksSession || b.asksSession(n)
		switch n := n.Node.(type) {
		case *ast.Node_SubLink:
			b.subqueryValue(n.SubLink, s)
			readsRows = true
			return false
		case *ast.Node_ColumnRef:
			readsRows = true
		case *ast.Node_ParamRef:
			params = append(params, ir.Param(int(n.ParamRef.Number)-1, ""))
		case *ast.Node_AExpr:
			b.noteMatch(n.AExpr, s)
		case *ast.Node_FuncCall:
			b.noteCall(n.FuncCall, s)
		}
		return true
	})
	switch {
	case readsRows:
		return operand{}
	case len(params) == 0 && asksSession:
		return operand{value: sessionFact}
	case len(params) == 0:
		return operand{value: unknownValue}
	}
	return operand{value: ir.Derived(0, params...)}
}

// searchOperators are those of pgvector and pg_trgm, and of full-text search.
var searchOperators = strings.Fields("<=> <-> <#> <+> <~> <%> <<-> <->> <% %> @@ @@@ |||")

func (b *builder) noteMatch(e *ast.A_Expr, s *scope) {
	switch operator := lastName(e.Name); {
	case e.Lexpr == nil: // @@name is a system variable of MySQL or SQL Server, and matches nothing
	case slices.Contains(searchOperators, operator):
		b.noteSearch([]*ast.Node{e.Lexpr, e.Rexpr}, s)
	case operator == "~~" || operator == "~~*" || operator == "~" || operator == "~*":
		var pattern []*ir.Term
		walk(e.Rexpr, func(n *ast.Node) bool {
			if ref := n.GetParamRef(); ref != nil {
				pattern = append(pattern, ir.Param(int(ref.Number)-1, ""))
			}
			return true
		})
		b.eachSource([]*ast.Node{e.Lexpr}, s, func(ref *reference) { ref.patterns = append(ref.patterns, pattern...) })
	}
}

func (b *builder) noteCall(call *ast.FuncCall, s *scope) {
	name := lastName(call.Funcname)
	has := func(parts ...string) bool {
		return slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(name, part) })
	}
	switch {
	case has("distance") && has("vec", "cosine", "l1", "l2", "hamming", "jaccard"),
		has("similarity", "inner_product", "dotproduct", "ts_rank", "fts_match", "bm25"):
		b.noteSearch(call.Args, s)
	case name == "set_config" && len(call.Args) == 3:
		b.noteSetting(call, s)
	}
}

func (b *builder) noteSearch(nodes []*ast.Node, s *scope) {
	b.eachSource(nodes, s, func(ref *reference) {
		if ref.site.Action == ir.Read {
			ref.site.Action = ir.Search
		}
	})
}

// eachSource calls visit for the tables whose columns occur in expressions.
func (b *builder) eachSource(nodes []*ast.Node, s *scope, visit func(*reference)) {
	for _, node := range nodes {
		walk(node, func(n *ast.Node) bool {
			b.work++
			if ref := n.GetColumnRef(); ref != nil {
				if r := s.named(lastName(ref.Fields)); r != nil && r.ref != nil && len(ref.Fields) == 1 {
					visit(r.ref) // SQLite matches a whole table
				} else if o := b.columnRef(ref, s); o.of != nil {
					o.sources(visit)
				}
			}
			return n.GetSubLink() == nil && b.work < maxWork
		})
	}
}

// aggregates holds the functions that fold rows, besides those named *_agg.
var aggregates = strings.Fields(`count sum total avg min max bool_and bool_or every group_concat any_value stddev variance
	json_group_array json_arrayagg countif sumif uniq uniqexact grouparray argmax argmin`)

func hasAggregate(node *ast.Node) bool {
	found := false
	walk(node, func(n *ast.Node) bool {
		found = found || isAggregate(n.GetFuncCall())
		return !found && n.GetSubLink() == nil
	})
	return found
}

func isAggregate(call *ast.FuncCall) bool {
	name := lastName(call.GetFuncname())
	return call != nil && call.Over == nil && (call.AggWithinGroup || strings.HasSuffix(name, "_agg") || slices.Contains(aggregates, name))
}
