package sqltext

import (
	"slices"
	"strings"

	"github.com/sqlc-dev/oliphant/ast"

	"github.com/tenantvet/tenantvet/internal/frontend/sql/sqlparse"
	"github.com/tenantvet/tenantvet/internal/ir"
)

const settingPrefix = "setting "

// settingValue is what the database session holds under a name. It becomes a
// tenant where it is compared with a tenant column.
func settingValue(name string) *ir.Term { return ir.Unknown(settingPrefix + strings.ToLower(name)) }

func settingName(value *ir.Term) (string, bool) {
	if value == nil || value.Kind != ir.KindUnknown {
		return "", false
	}
	return strings.CutPrefix(value.Text, settingPrefix)
}

// sessionFact is anything else that is computed from the session.
var sessionFact = ir.Unknown("the session")

func isOfSession(value *ir.Term) bool {
	found := false
	value.Walk(0, func(t *ir.Term) bool {
		_, isSetting := settingName(t)
		found = found || isSetting || t.Is(sessionFact)
		return !found
	})
	return found
}

// sessionTenant returns a setting as the tenant of a boundary, or nil if the
// value is no setting or is named after another boundary.
func (l *Lowerer) sessionTenant(value *ir.Term, b ir.Boundary) *ir.Term {
	name, ok := settingName(value)
	if named := l.vocab.Mentions(name); !ok || b == 0 || named != 0 && named&b == 0 {
		return nil
	}
	return ir.SessionTenant(b, name)
}

// roleValue returns the setting that CURRENT_USER and its like read, or nil.
func roleValue(node *ast.Node) *ir.Term {
	switch node.GetSqlvalueFunction().GetOp() {
	case ast.SQLValueFunctionOp_SVFOP_CURRENT_USER, ast.SQLValueFunctionOp_SVFOP_CURRENT_ROLE, ast.SQLValueFunctionOp_SVFOP_SESSION_USER:
		return settingValue("role")
	}
	return nil
}

var (
	settingReaders = strings.Fields("current_setting getsetting")
	// pure holds the built-in functions that policies use, and that know nothing of the session.
	pure = strings.Fields(`now clock_timestamp statement_timestamp transaction_timestamp timezone date_trunc date_part extract age
		length char_length cardinality array_length abs starts_with substring left right concat`)
)

// setting returns the value of a call that reads one of the session's settings, or nil.
func (b *builder) setting(call *ast.FuncCall, s *scope) *ir.Term {
	switch name := lastName(call.Funcname); {
	case slices.Contains(settingReaders, name) && len(call.Args) > 0 && !hasSubquery(call.Args[0]):
		if key := b.operand(call.Args[0], s).value; key != nil && key.Kind == ir.KindConst {
			return settingValue(key.Text)
		}
	case len(call.Args) == 0 && b.vocab.Tenant(name) != 0:
		if f, declared := b.tables.Functions[name]; f.AsksSession || !declared {
			return settingValue(name)
		}
	}
	return nil
}

// asksSession reports whether one node of an expression may depend on who is connected.
func (b *builder) asksSession(node *ast.Node) bool {
	call := node.GetFuncCall()
	if call == nil {
		return roleValue(node) != nil
	}
	name := lastName(call.Funcname)
	if f, declared := b.tables.Functions[name]; declared {
		return f.AsksSession
	}
	isKnown := slices.Contains(pure, name) || slices.Contains(transparent, name) || isAggregate(call)
	return slices.Contains(settingReaders, name) || b.policyDepth > 0 && !isKnown
}

// unread returns what a test says that is not understood. If it involves the
// session, it may well restrict.
func (b *builder) unread(node *ast.Node) *cond {
	asks, readsRow := false, false
	walk(node, func(n *ast.Node) bool {
		asks, readsRow = asks || b.asksSession(n), readsRow || n.GetColumnRef() != nil
		return true
	})
	switch {
	case asks && readsRow:
		return &cond{op: opaque, value: sessionFact}
	case asks:
		return &cond{op: privileged}
	}
	return always()
}

// maxInlined bounds the calls of the schema's functions that one statement follows.
const maxInlined = 200

// inline returns the expression that a call of one of the schema's functions
// computes, and the scope in which its parameters are the call's arguments.
func (b *builder) inline(call *ast.FuncCall, s *scope) (*ast.Node, *scope) {
	f := b.tables.Functions[lastName(call.GetFuncname())]
	if f.Result == "" || len(f.Params) != len(call.Args) || b.inlined >= maxInlined {
		return nil, nil
	}
	body := b.expression(f.Result)
	if body == nil || hasSubquery(body) || slices.ContainsFunc(call.Args, func(arg *ast.Node) bool { return arg.GetNamedArgExpr() != nil }) {
		return nil, nil
	}
	b.inlined++
	inner := &scope{where: s.where, facts: s.facts, arguments: map[string]operand{}}
	for i, param := range f.Params {
		inner.arguments[param] = b.operand(call.Args[i], s)
	}
	return body, inner
}

// expression parses one that the schema has. It returns nil if that fails.
func (l *Lowerer) expression(text string) *ast.Node {
	node, ok := l.expressions.Load(text)
	if !ok {
		node, _ = l.expressions.LoadOrStore(text, l.definition("SELECT WHERE ("+text+"\n)").GetSelectStmt().GetWhereClause())
	}
	return node.(*ast.Node)
}

// defaultOf returns what an insert that leaves out a tenant column says about it.
func (b *builder) defaultOf(c column) *cond {
	if c.of.ref.table == nil || c.of.ref.table.Defaults[c.name] == "" {
		return always()
	}
	value := b.operand(b.expression(c.of.ref.table.Defaults[c.name]), newScope(nil, nil)).value
	if value == nil || !isOfSession(value) {
		return always()
	}
	return &cond{op: equal, a: c, value: value}
}

// scalar returns the expression of (SELECT expression), which policies write
// so that it is computed once, or else the node itself.
func scalar(node *ast.Node) *ast.Node {
	link := node.GetSubLink()
	query := link.GetSubselect().GetSelectStmt()
	isPlain := len(query.GetFromClause()) == 0 && query.GetWhereClause() == nil && query.GetWithClause() == nil
	if link.GetSubLinkType() != ast.SubLinkType_EXPR_SUBLINK || len(query.GetTargetList()) != 1 || !isPlain {
		return node
	}
	if inner := query.TargetList[0].GetResTarget().Val; !hasAggregate(inner) {
		return scalar(inner)
	}
	return node
}

// tenantSettings returns the settings that policies and defaults take for the tenant.
func (l *Lowerer) tenantSettings() map[string]bool {
	names := map[string]bool{}
	note := func(t *ir.Term) bool {
		if t.IsSessionTenant() && t.Mark().Boundary()&ir.Outer != 0 {
			names[t.Text] = true
		}
		return true
	}
	for name, table := range l.tables.Tables {
		for action := range table.Grants {
			if policy := l.Policy(name, action); policy != nil {
				policy.Walk(ir.HasTenant, note)
			}
		}
		for column, text := range table.Defaults {
			value := l.newBuilder(new(sqlparse.Script)).operand(l.expression(text), newScope(nil, nil)).value
			if tenant := l.sessionTenant(value, table.Scopes[column]); tenant != nil {
				note(tenant)
			}
		}
	}
	return names
}

// A setting is a change of the session. Either term is nil if a row gives it.
type setting struct {
	name, value *ir.Term
	// lasting is set if it outlasts the transaction.
	lasting bool
}

func (b *builder) noteSetting(call *ast.FuncCall, s *scope) {
	name, value, local := call.Args[0], call.Args[1], call.Args[2].GetAConst().GetBoolval()
	change := setting{lasting: local != nil && !local.Boolval}
	if !hasSubquery(name) && !hasSubquery(value) {
		change.name, change.value = b.operand(name, s).value, b.operand(value, s).value
	}
	b.settings = append(b.settings, change)
}

// settingSite returns the site of a change of the session's tenant. Whatever
// the policies allow afterwards, its filter says to which tenant.
func (l *Lowerer) settingSite(s setting, b *binding) (ir.Site, bool) {
	if s.name == nil {
		return ir.Site{}, false
	}
	name, _ := b.substitution.Apply(s.name).Literal()
	value := ir.Unknown(name)
	if s.value != nil {
		value = b.substitution.Apply(s.value)
	}
	// A constant resets the setting.
	if _, constant := value.Literal(); constant && !value.Has(ir.HasTenant) || value.Is(nullValue) {
		return ir.Site{}, false
	}
	site := ir.Site{Store: ir.Table, Action: ir.Update, Name: name, Column: name, Filter: ir.Anything, Value: value}
	if s.lasting {
		site.Flags = ir.SessionWide
	}
	if l.vocab.Tenant(name)&ir.Outer == 0 && !l.isTenantSetting()[strings.ToLower(name)] {
		return site, s.lasting && l.vocab.Mentions(name) != 0
	}
	site.Filter = ir.Equals(ir.TenantColumn(ir.Outer), name, value)
	if s.value != nil && b.hidden(s.value, true) != nil {
		site.Filter = ir.Opaque(b.hidden(s.value, true))
	}
	return site, true
}
