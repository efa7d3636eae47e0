package sqltext

import (
	"maps"
	"slices"
	"strings"

	"github.com/sqlc-dev/oliphant/ast"

	"github.com/tenantvet/tenantvet/internal/frontend/sql/sqlparse"
	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/project/schema"
)

// maxPolicyDepth bounds the policies of the tables that policies read.
const maxPolicyDepth = 4

var unreadPolicy = ir.Unknown("policy")

// Policy returns what the database adds to an action on a table, or nil.
func (l *Lowerer) Policy(table string, action ir.Action) *ir.Term {
	type use struct {
		table  string
		action ir.Action
	}
	policy, ok := l.policies.Load(use{table, action})
	if !ok {
		b := l.newBuilder(new(sqlparse.Script))
		ref := b.table(&ast.RangeVar{Relname: strings.ToLower(table)}, action, newScope(nil, nil)).ref
		policy, _ = l.policies.LoadOrStore(use{table, action}, b.policy(ref, b.rowSecurity([]*reference{ref})))
	}
	return policy.(*ir.Term)
}

// rowSecurity returns the conditions that policies add to the rows of some tables.
func (b *builder) rowSecurity(references []*reference) []*cond {
	for _, ref := range references {
		for _, row := range ref.rows {
			b.secure(row)
		}
	}
	return b.secured
}

// secure states that a row is there only if its table's policies let it be.
func (b *builder) secure(row *relation) {
	table, action := row.ref.table, row.ref.site.Action
	if row.ref.site.Reads() {
		action = ir.Read
	}
	if table == nil || row.ref.unsecured {
		return
	}
	grants := table.GrantsTo(action, b.asOwner)
	if len(grants) == 0 {
		return
	}
	holds := &cond{op: opaque, value: unreadPolicy}
	if b.policyDepth < maxPolicyDepth && b.relations < maxRelations {
		// A policy knows the table by its name, and none of the statement's other names.
		alias, optional, ctes := row.alias, row.optional, b.ctes
		row.alias, row.optional = table.Name, false
		b.policyDepth++
		holds = b.granted(grants, row)
		b.policyDepth--
		row.alias, row.optional, b.ctes = alias, optional, ctes
	}
	b.secured = append(b.secured, guard([]column{row.row()}, holds))
}

func (b *builder) granted(grants []schema.Grant, row *relation) *cond {
	s := newScope(nil, nil)
	s.relations = []*relation{row}
	conditions := func(texts []string) []*cond {
		conds := make([]*cond, len(texts))
		for i, text := range texts {
			conds[i] = &cond{op: opaque, value: unreadPolicy}
			if node := b.expression(text); node != nil {
				conds[i] = b.condition(node, s, true)
			}
		}
		return conds
	}
	alternatives := make([]*cond, len(grants))
	for i, grant := range grants {
		alternatives[i] = allOf(append(conditions(grant.Restrictive), junction(some, conditions(grant.Permissive)...))...)
		if grant.Doubtful {
			alternatives[i].add(&cond{op: opaque, value: unreadPolicy})
		}
	}
	s.where.add(junction(some, alternatives...))
	return s.where
}

// policy returns what restricts a table's rows whatever the statement's
// arguments are, or nil if the session has no part in that.
func (b *builder) policy(ref *reference, secured []*cond) *ir.Term {
	pred := b.viewPolicy(ref)
	if len(secured) > 0 || b.view {
		var rows []*ir.Term
		for _, row := range ref.rows {
			p := b.project(row)
			p.withoutArguments = true
			rows = append(rows, p.restriction(secured...))
		}
		pred = both(pred, ir.Or(rows...))
	}
	telling := false
	pred.Walk(0, func(t *ir.Term) bool {
		telling = telling || t.IsSessionTenant() || t.Is(sessionFact) || t.Is(unreadPolicy)
		return !telling
	})
	switch {
	case !telling && !pred.Is(tooComplex):
		return nil
	case b.incomplete:
		return tooComplex
	}
	return pred
}

func both(a, b *ir.Term) *ir.Term {
	return ir.And(slices.DeleteFunc([]*ir.Term{a, b}, ir.Anything.Is)...)
}

// viewPolicy returns what the definition of a view, if the table is one, says of its rows.
func (b *builder) viewPolicy(ref *reference) *ir.Term {
	switch policy := b.readView(ref.site.Name); {
	case policy == nil:
		return ir.Anything
	case ref.site.Reads():
		return policy
	}
	return ir.Opaque(unreadPolicy) // other policies are for writing, and the view may not check new rows
}

// readViews reads all views, after which readView and keysOfView change nothing.
func (l *Lowerer) readViews() {
	l.views, l.viewKeys = map[string]*ir.Term{}, map[string]map[string]meaning{}
	for _, name := range slices.Sorted(maps.Keys(l.tables.Views)) {
		l.readView(name)
		l.keysOfView(name)
	}
}

// readView returns the policy of a view: each of the tables that it reads must be restricted.
func (l *Lowerer) readView(name string) *ir.Term {
	view, isView := l.tables.Views[name]
	if policy, done := l.views[name]; done || !isView {
		return policy
	}
	l.views[name] = nil // for a view that reads itself
	query := l.definition(view.Query)
	if query == nil || view.Materialized {
		return nil
	}
	b := l.newBuilder(new(sqlparse.Script))
	b.view, b.asOwner = true, !view.Invoker
	var policies []*ir.Term
	for _, source := range b.statement(query) {
		switch {
		case source.Is(ir.Shared):
		case source.Policy == nil:
			return nil
		default:
			policies = append(policies, source.Policy)
		}
	}
	if len(policies) > 0 {
		l.views[name] = ir.Or(policies...)
	}
	return l.views[name]
}

// definition parses a query that the schema has. It returns nil if that fails.
func (l *Lowerer) definition(text string) *ast.Node {
	script, err := sqlparse.Parse(text, l.tables.Dialect)
	if err != nil || len(script.Statements) != 1 || len(script.Slots) > 0 {
		return nil
	}
	return script.Statements[0]
}
