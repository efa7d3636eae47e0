package sqltext

import (
	"slices"
	"strings"

	"github.com/sqlc-dev/oliphant/ast"

	"github.com/tenantvet/tenantvet/internal/frontend/sql/sqlparse"
	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/project/words"
)

// condition returns what holds if an expression is true, or false if positive is not set.
func (b *builder) condition(node *ast.Node, s *scope, positive bool) *cond {
	node = scalar(node)
	if body, inner := b.inline(node.GetFuncCall(), s); body != nil {
		return b.condition(body, inner, positive)
	}
	switch n := node.GetNode().(type) {
	case nil:
		return always()
	case *ast.Node_BoolExpr:
		return b.boolean(n.BoolExpr, s, positive)
	case *ast.Node_AExpr:
		return b.comparison(node, s, positive)
	case *ast.Node_NullTest:
		return isNull(b.operand(n.NullTest.Arg, s), positive == (n.NullTest.Nulltesttype == ast.NullTestType_IS_NULL))
	case *ast.Node_BooleanTest:
		if n.BooleanTest.Booltesttype == ast.BoolTestType_IS_TRUE && positive {
			return b.condition(n.BooleanTest.Arg, s, true)
		}
	case *ast.Node_SubLink:
		return b.subqueryTest(n.SubLink, s, positive)
	case *ast.Node_ColumnRef:
		if flag := b.operand(node, s); flag.of != nil && positive && words.IsPublic(flag.name) {
			return compare(flag, operand{value: ir.True}, true)
		}
	case *ast.Node_AConst:
		if truth := n.AConst.GetBoolval(); truth != nil && truth.Boolval != positive {
			return never()
		}
	}
	if cases := conditional(node); cases != nil && positive {
		var arms []*cond
		for _, branch := range b.cases(cases, s) {
			arms = append(arms, junction(all, branch.when, b.condition(branch.result, s, true)))
		}
		return junction(some, arms...)
	}
	if o := b.operand(node, s); o.hole != nil {
		b.noteLoose(o.hole, s)
		return &cond{op: opaque, value: o.hole}
	}
	return b.unread(node)
}

// noteLoose records a hole that can undo the conditions of its scope.
func (b *builder) noteLoose(hole *ir.Term, s *scope) {
	if b.script.Slots[hole.Num].Role != sqlparse.Condition {
		return
	}
	for _, r := range s.relations {
		if r.ref != nil && !slices.ContainsFunc(r.ref.loose, hole.Is) {
			r.ref.loose = append(r.ref.loose, hole)
		}
	}
}

func (b *builder) boolean(e *ast.BoolExpr, s *scope, positive bool) *cond {
	if e.Boolop == ast.BoolExprType_NOT_EXPR {
		return b.condition(e.Args[0], s, !positive)
	}
	var args []*cond
	exclusive := false
	var collect func(nodes []*ast.Node)
	collect = func(nodes []*ast.Node) {
		for _, node := range nodes {
			if inner := node.GetBoolExpr(); inner != nil && inner.Boolop == e.Boolop {
				collect(inner.Args)
			} else if lastName(node.GetColumnRef().GetFields()) == sqlparse.Exclusive {
				exclusive = true
			} else {
				args = append(args, b.condition(node, s, positive))
			}
		}
	}
	collect(e.Args)
	if exclusive && !positive {
		return always() // both operands may hold
	}
	if (e.Boolop == ast.BoolExprType_AND_EXPR) == positive {
		return junction(all, args...)
	}
	return junction(some, args...)
}

func (b *builder) comparison(node *ast.Node, s *scope, positive bool) *cond {
	e := node.GetAExpr()
	operator := lastName(e.Name)
	isEquality := e.Lexpr != nil && (operator == "=" || operator == "<>" || operator == "<=>")
	equals := (operator != "<>") == positive
	switch kind := e.Kind; {
	case kind == ast.A_Expr_Kind_AEXPR_IN:
		return b.membership(e, s, equals)
	case kind == ast.A_Expr_Kind_AEXPR_DISTINCT, kind == ast.A_Expr_Kind_AEXPR_NOT_DISTINCT, kind == ast.A_Expr_Kind_AEXPR_OP && operator == "<=>":
		// Two NULLs are equal here, so the comparison shows no row to be there.
		left, right := b.operand(e.Lexpr, s), b.operand(e.Rexpr, s)
		if (kind == ast.A_Expr_Kind_AEXPR_DISTINCT) != positive && !left.isOptional() && !right.isOptional() {
			return sameOrUnset(left, right)
		}
		return always()
	case isEquality && (kind == ast.A_Expr_Kind_AEXPR_OP || kind == ast.A_Expr_Kind_AEXPR_OP_ANY && operator == "=" ||
		kind == ast.A_Expr_Kind_AEXPR_OP_ALL && operator == "<>"):
		left, right := b.operand(e.Lexpr, s), b.operand(e.Rexpr, s)
		comparesNoColumn := left.of == nil && right.of == nil
		isUnread := comparesNoColumn && (left.isUnknown() || right.isUnknown())
		if equals && isUnread {
			return allOf(compare(left, right, true), b.unread(node))
		}
		return compare(left, right, equals)
	case kind == ast.A_Expr_Kind_AEXPR_OP && positive && (operator == "@>" || operator == "&&"):
		c := compare(b.operand(e.Lexpr, s), b.operand(e.Rexpr, s), true)
		if c.op != equal {
			return always()
		}
		c.op = contains
		return c
	}
	b.visit(node, s)
	return b.unread(node)
}

// sameOrUnset is IS NOT DISTINCT FROM. A session that has no tenant matches the shared rows.
func sameOrUnset(a, b operand) *cond {
	if a.of == nil {
		a, b = b, a
	}
	if a.of != nil && b.value != nil && isOfSession(b.value) {
		return junction(some, compare(a, b, true), isNull(a, true))
	}
	return compare(a, b, true)
}

// isUnknown reports whether the operand is computed from rows in a way that is not followed.
func (o operand) isUnknown() bool {
	isSingle := o.of != nil || o.value != nil || o.hole != nil
	return !isSingle && o.row == nil && o.branches == nil
}

func (o operand) isOptional() bool { return o.of != nil && o.of.optional }

func (b *builder) membership(e *ast.A_Expr, s *scope, equals bool) *cond {
	left := b.operand(e.Lexpr, s)
	var arms []*cond
	var values []*ir.Term
	for _, item := range e.Rexpr.GetList().GetItems() {
		switch o := b.operand(item, s); {
		case o.value == nullValue:
		case o.value != nil && left.of != nil:
			values = append(values, o.value)
		default:
			arms = append(arms, compare(left, o, equals))
		}
	}
	if len(values) == 1 {
		arms = append(arms, compare(left, operand{value: values[0]}, equals))
	} else if len(values) > 1 {
		arms = append(arms, compare(left, operand{value: ir.List(values...)}, equals))
	}
	if equals {
		return junction(some, arms...)
	}
	return junction(all, arms...)
}

func (b *builder) subqueryTest(link *ast.SubLink, s *scope, positive bool) *cond {
	matches := always()
	r := b.subquery(link.Subselect, s, matches)
	operator := lastName(link.OperName)
	switch kind := link.SubLinkType; {
	case kind == ast.SubLinkType_EXISTS_SUBLINK:
		if positive {
			return &cond{op: present, a: r.row()}
		}
	case kind == ast.SubLinkType_ANY_SUBLINK && (operator == "" || operator == "="), kind == ast.SubLinkType_ALL_SUBLINK && operator == "<>":
		left := b.operand(link.Testexpr, s)
		// Under NOT too, only the subquery's rows that match make a difference.
		matches.add(compare(left, r.shapedLike(left), true))
		if positive == (kind == ast.SubLinkType_ANY_SUBLINK) {
			return allOf(&cond{op: present, a: r.row()}, matches)
		}
	default:
		b.visit(link.Testexpr, s)
	}
	return always()
}

// shapedLike returns a query's first column, or as many as a row has.
func (r *relation) shapedLike(other operand) operand {
	if other.row == nil {
		return r.at(0)
	}
	row := make([]operand, len(other.row))
	for i := range row {
		row[i] = r.at(i)
	}
	return operand{row: row}
}

// transparent holds the functions whose result stands for their first argument.
var transparent = strings.Fields(`lower upper trim btrim hex unhex tostring touuid uuid text uuid_to_bin bin_to_uuid
	unnest json_unquote`)

func (b *builder) operand(node *ast.Node, s *scope) operand {
	node = scalar(node)
	if role := roleValue(node); role != nil {
		return operand{value: role}
	}
	switch n := node.GetNode().(type) {
	case nil:
		return operand{}
	case *ast.Node_SetToDefault:
		return operand{value: nullValue, isDefault: true}
	case *ast.Node_ColumnRef:
		return b.columnRef(n.ColumnRef, s)
	case *ast.Node_ParamRef:
		return operand{value: ir.Param(int(n.ParamRef.Number)-1, "")}
	case *ast.Node_AConst:
		return operand{value: literal(n.AConst)}
	case *ast.Node_TypeCast:
		return b.operand(n.TypeCast.Arg, s)
	case *ast.Node_CollateClause:
		return b.operand(n.CollateClause.Arg, s)
	case *ast.Node_RowExpr:
		return operand{row: b.operands(n.RowExpr.Args, s)}
	case *ast.Node_AArrayExpr:
		return computed(b.operands(n.AArrayExpr.Elements, s), ir.List)
	case *ast.Node_CoalesceExpr:
		return coalesce(b.operands(n.CoalesceExpr.Args, s))
	case *ast.Node_SubLink:
		return b.subqueryValue(n.SubLink, s)
	case *ast.Node_AExpr:
		if o, ok := b.operation(n.AExpr, s); ok {
			return o
		}
	case *ast.Node_FuncCall:
		if o, ok := b.call(n.FuncCall, s); ok {
			return o
		}
	}
	if cases := conditional(node); cases != nil {
		var branches []branch
		for _, c := range b.cases(cases, s) {
			branches = append(branches, branch{c.when, b.operand(c.result, s)})
		}
		return operand{branches: branches}
	}
	return b.visit(node, s)
}

func (b *builder) operands(nodes []*ast.Node, s *scope) []operand {
	operands := make([]operand, len(nodes))
	for i, node := range nodes {
		operands[i] = b.operand(node, s)
	}
	return operands
}

func (b *builder) columnRef(ref *ast.ColumnRef, s *scope) operand {
	qualifier, name := lastName(ref.Fields[:len(ref.Fields)-1]), lastName(ref.Fields)
	if s.arguments != nil {
		return s.arguments[name]
	}
	if slot, ok := b.script.SlotNamed(name); ok {
		return operand{hole: ir.Param(slot, "")}
	}
	if r := s.resolve(qualifier, name); r != nil && name != "" {
		return operand{column: r.column(name)}
	}
	return operand{}
}

func (b *builder) subqueryValue(link *ast.SubLink, s *scope) operand {
	if link.SubLinkType != ast.SubLinkType_EXPR_SUBLINK && link.SubLinkType != ast.SubLinkType_ARRAY_SUBLINK {
		b.subqueryTest(link, s, true)
		return operand{}
	}
	r := b.subquery(link.Subselect, s, always())
	if len(r.names) > 1 {
		return r.shapedLike(operand{row: make([]operand, len(r.names))})
	}
	return r.at(0)
}

func (b *builder) operation(e *ast.A_Expr, s *scope) (operand, bool) {
	switch operator := lastName(e.Name); {
	case e.Kind == ast.A_Expr_Kind_AEXPR_NULLIF:
		b.visit(e.Rexpr, s)
		return b.operand(e.Lexpr, s), true
	case e.Kind != ast.A_Expr_Kind_AEXPR_OP:
	case operator == "||":
		return computed(b.operands([]*ast.Node{e.Lexpr, e.Rexpr}, s), ir.Concat), true
	case operator == "->>" || operator == "->":
		return b.member(e.Lexpr, e.Rexpr, s)
	}
	return operand{}, false
}

// member reads a tenant's or a parent's key in a JSON column as a column of its own.
func (b *builder) member(document, key *ast.Node, s *scope) (operand, bool) {
	name := strings.TrimPrefix(key.GetAConst().GetSval().GetSval(), "$.")
	if b.vocab.Tenant(name) == 0 && !words.IsParentID(name) || hasSubquery(document) {
		return operand{}, false
	}
	o := b.operand(document, s)
	if setting, ok := settingName(o.value); ok {
		return operand{value: settingValue(setting + "." + name)}, true
	}
	if document.GetColumnRef() == nil {
		return operand{}, false
	}
	if o.of == nil || o.of.ref == nil {
		return operand{}, true
	}
	return operand{column: column{o.of, o.name + "." + name}}, true
}

func (b *builder) call(call *ast.FuncCall, s *scope) (operand, bool) {
	if body, inner := b.inline(call, s); body != nil {
		return b.operand(body, inner), true
	}
	if value := b.setting(call, s); value != nil {
		return operand{value: value}, true
	}
	switch name := lastName(call.Funcname); {
	case name == "string_to_array" && len(call.Args) == 2 && call.Args[1].GetAConst() != nil:
		return b.operand(call.Args[0], s), true
	case len(call.Args) == 1 && slices.Contains(transparent, name):
		return b.operand(call.Args[0], s), true
	case name == "ifnull" || name == "nvl":
		return coalesce(b.operands(call.Args, s)), true
	case name == "json_extract" && len(call.Args) == 2:
		return b.member(call.Args[0], call.Args[1], s)
	}
	return operand{}, false
}

// computed combines operands if they are all values.
func computed(operands []operand, combine func(...*ir.Term) *ir.Term) operand {
	values := make([]*ir.Term, len(operands))
	for i, o := range operands {
		if values[i] = o.value; o.value == nil {
			return operand{}
		}
	}
	return operand{value: combine(values...)}
}

func coalesce(operands []operand) operand {
	// A parameter with a constant fallback is still that parameter.
	if first := computed(operands, withFallback); first.value != nil {
		return first
	}
	branches := make([]branch, len(operands))
	for i, o := range operands {
		branches[i] = branch{always(), o}
		if i > 0 {
			branches[i].when = isNull(operands[0], true)
		}
	}
	return operand{branches: branches}
}

// withFallback returns what the first value that is not NULL stands for.
func withFallback(values ...*ir.Term) *ir.Term {
	if len(values) == 0 {
		return unknownValue
	}
	first, fallbacks := values[0], values[1:]
	namesTenant := func(v *ir.Term) bool { text, ok := v.Literal(); return !ok || !isBlank(text) && text != "-1" }
	switch {
	case slices.ContainsFunc(fallbacks, func(v *ir.Term) bool { return v.Has(ir.HasParam) }):
		return ir.Derived(0, values...)
	case isOfSession(first) && slices.ContainsFunc(fallbacks, namesTenant):
		return sessionFact
	}
	return first
}

// conditional returns CASE, IF() and IIF() in one form, or else nil.
func conditional(node *ast.Node) *ast.CaseExpr {
	call := node.GetFuncCall()
	if name := lastName(call.GetFuncname()); len(call.GetArgs()) != 3 || name != "if" && name != "iif" {
		return node.GetCaseExpr()
	}
	when := &ast.Node_CaseWhen{CaseWhen: &ast.CaseWhen{Expr: call.Args[0], Result: call.Args[1]}}
	return &ast.CaseExpr{Args: []*ast.Node{{Node: when}}, Defresult: call.Args[2]}
}

type caseArm struct {
	when   *cond
	result *ast.Node
}

func (b *builder) cases(e *ast.CaseExpr, s *scope) []caseArm {
	var arms []caseArm
	subject, otherwise := b.operand(e.Arg, s), always()
	for _, node := range e.Args {
		when := node.GetCaseWhen()
		if e.Arg != nil {
			arms = append(arms, caseArm{compare(subject, b.operand(when.Expr, s), true), when.Result})
			continue
		}
		arms = append(arms, caseArm{b.condition(when.Expr, s, true), when.Result})
		// A test that is not true may be NULL, which only an empty parameter allows for.
		if !hasSubquery(when.Expr) && otherwise.isAlways() {
			if negated := b.condition(when.Expr, s, false); negated.testsOnlyEmptiness() {
				otherwise = negated
			}
		}
	}
	if e.Defresult != nil {
		arms = append(arms, caseArm{otherwise, e.Defresult})
	}
	return arms
}

func (c *cond) testsOnlyEmptiness() bool {
	return c.op == empty || c.op == some && len(c.args) > 0 && !slices.ContainsFunc(c.args, func(arg *cond) bool { return !arg.testsOnlyEmptiness() })
}
