package service

import (
	"fmt"
	"strings"

	"github.com/tenantvet/tenantvet/test/oracle/client"
)

// list is a route that shows many rows and is given no id.
func (r *route) list() []step {
	r.chooseTenant()
	switch r.pick("list", "fixed", "fixed", "join", "built", "built", "optional", "optional", "filtered-in-go", "goroutine") {
	case "fixed":
		return r.show(r.parent, r.fixedList().call())
	case "join":
		return r.show(r.child, r.joinedList().call())
	case "built":
		return r.show(r.parent, r.builtList().call())
	case "optional":
		return r.optionalList()
	case "filtered-in-go":
		return r.filteredList()
	}
	return r.listInGoroutine()
}

func (r *route) show(t *table, call string) []step {
	return r.use(action{table: t, verb: "read", many: true}, call)
}

func (r *route) search() string { return r.input("pattern", client.Search, nil, client.Query) }

func (r *route) fixedList() callee {
	t := r.parent
	all := t.selection("")
	var s statement
	switch r.mistake("dropped-predicate", "or-escape", "union-branch-unscoped", "swapped-arguments", "default-tenant", "everything-for-empty-tenant") {
	case "dropped-predicate":
		s = r.forgetful(r.fixed(nil, all+" WHERE title LIKE ?", r.search()))
	case "or-escape":
		s = r.fixed(nil, all+" WHERE tenant_id = ? AND slug LIKE ? OR title LIKE ?", "tenantID", r.search(), r.search())
	case "union-branch-unscoped":
		s = r.fixed(nil, all+" WHERE tenant_id = ? UNION "+all+" WHERE title LIKE ?", "tenantID", r.search())
	case "swapped-arguments":
		s = r.fixed(nil, all+" WHERE tenant_id LIKE ? AND slug <> ?", r.search(), "tenantID")
	case "default-tenant":
		s = r.fixed(nil, all+" WHERE tenant_id = ?", "scope")
		s.prepare = []step{do("scope := tenantID\nif scope == \"\" {\nscope = \"default\"\n}").defining("scope", "string")}
	case "everything-for-empty-tenant":
		return r.helper("Visible"+t.noun+"s", nil, []string{t.rows(), "error"},
			do("if tenantID == \"\" {\n!return %s\n}", r.listAll(t).call()), do("!return %s", r.scopedList(t).call()))
	default:
		switch r.pick("predicate", "tenant-only", "or-in-parentheses", "union") {
		case "tenant-only":
			return r.scopedList(t)
		case "or-in-parentheses":
			s = r.fixed(nil, all+" WHERE tenant_id = ? AND (slug LIKE ? OR title LIKE ?)", "tenantID", r.search(), r.search())
		case "union":
			s = r.fixed(nil, all+" WHERE tenant_id = ? AND version = 'v2' UNION "+all+" WHERE tenant_id = ? AND title LIKE ?", "tenantID", "tenantID", r.search())
		}
	}
	return r.readMany("Search"+t.noun+"s", t, s)
}

func (r *route) listAll(t *table) callee {
	return r.readMany("All"+t.noun+"s", t, r.fixed(nil, t.selection("")))
}

// joined selects children, as c, with their parents, as p.
func (r *route) joined(join string) string {
	return fmt.Sprintf("%s %s %s p ON p.id = c.%s", r.child.selection("c"), join, r.parent.name, r.parent.foreignKey())
}

func (r *route) joinedList() callee {
	s := r.fixed(nil, r.joined("JOIN")+" WHERE p.tenant_id = ?", "tenantID")
	switch r.mistake("dropped-predicate", "tenant-in-left-join", "join-without-link") {
	case "dropped-predicate":
		s = r.forgetful(r.fixed(nil, r.joined("JOIN")))
	case "tenant-in-left-join":
		s = r.fixed(nil, r.joined("LEFT JOIN")+" AND p.tenant_id = ?", "tenantID")
	case "join-without-link":
		s = r.fixed(nil, r.child.selection("c")+", "+r.parent.name+" p WHERE p.tenant_id = ?", "tenantID")
	default:
		if r.pick("predicate", "in-where", "in-inner-join") == "in-inner-join" {
			s = r.fixed(nil, r.joined("JOIN")+" AND p.tenant_id = ?", "tenantID")
		}
	}
	return r.readMany("List"+r.child.noun+"s", r.child, s)
}

// A clause is a condition with one argument, which is added to a statement if a test holds.
type clause struct{ test, text, argument string }

// built returns a statement that is put together at run time.
func (r *route) built(t *table, clauses ...clause) statement {
	start, add, text := `query := "`+t.selection("")+` WHERE 1 = 1"`, `query += " AND %s"`, "query"
	defined := variable{"query", "string"}
	if r.pick("builder", "concatenation", "joined-conditions") == "joined-conditions" {
		start, add = `conditions := []string{"1 = 1"}`, `conditions = append(conditions, "%s")`
		text, defined = `"`+t.selection("")+` WHERE "+strings.Join(conditions, " AND ")`, variable{"conditions", "[]string"}
	}
	lines := []string{start, "var args []any"}
	for _, c := range clauses {
		line := fmt.Sprintf(add+"\nargs = append(args, %s)", c.text, c.argument)
		if c.test != "" {
			line = fmt.Sprintf("if %s {\n%s\n}", c.test, line)
		}
		lines = append(lines, line)
	}
	return statement{
		prepare: []step{{strings.Join(lines, "\n"), []variable{defined, {"args", "[]any"}}}},
		args:    text + ", args...",
	}
}

func (r *route) builtList() callee {
	tenant := clause{"", "tenant_id = ?", "tenantID"}
	search := clause{r.search() + ` != ""`, "title LIKE ?", r.search()}
	switch r.mistake("empty-tenant-widens", "empty-tenant-widens", "client-sets-all-tenants", "tenant-only-without-search", "or-escape") {
	case "empty-tenant-widens":
		tenant.test = `tenantID != ""`
	case "client-sets-all-tenants":
		tenant.test = "allTenants := " + r.flag("global") + "; !allTenants"
	case "tenant-only-without-search":
		tenant.test = r.search() + ` == ""`
	case "or-escape":
		search.text = "slug = 'home' OR title LIKE ?"
	}
	return r.readMany("Search"+r.parent.noun+"s", r.parent, r.built(r.parent, tenant, search))
}

// optionalList has a store whose tenant can be left out. A correct one then refuses.
func (r *route) optionalList() []step {
	t := r.parent
	flaw := r.mistake("optional-tenant-left-out", "optional-tenant-left-out", "all-tenants-flag-set")
	forms := []string{"pointer", "filter-struct", "string"}
	if flaw == "all-tenants-flag-set" {
		forms = []string{"filter-struct"}
	}
	var param variable
	var value, missing, present, given, omitted string
	switch r.pick("optional-tenant", forms...) {
	case "pointer":
		param, value, given, omitted = variable{"tenant", "*string"}, "*tenant", "&tenantID", "nil"
		missing, present = "tenant == nil", "tenant != nil"
	case "string":
		param, value, given, omitted = tenantID, "tenantID", "tenantID", `""`
		missing, present = `tenantID == ""`, `tenantID != ""`
	case "filter-struct":
		name, fields := r.fresh(t.noun+"Filter"), "TenantID string\nLimit int"
		param, value = variable{"filter", "@" + name}, "filter.TenantID"
		given, omitted = "@"+name+"{TenantID: tenantID, Limit: 50}", "@"+name+"{Limit: 50}"
		missing, present = `filter.TenantID == ""`, `filter.TenantID != ""`
		if flaw == "all-tenants-flag-set" {
			fields, present, omitted = fields+"\nAllTenants bool", "!filter.AllTenants", "@"+name+"{TenantID: tenantID, AllTenants: true}"
		}
		r.declare(modelLayer, name, "type @%s struct {\n%s\n}", name, fields)
	}
	var s statement
	if flaw == "" {
		s = r.fixed(nil, t.selection("")+" WHERE tenant_id = ?", value)
		s.prepare = []step{refuseIf(missing)}
	} else {
		s, given = r.built(t, clause{present, "tenant_id = ?", value}), omitted
	}
	s.params = []variable{param}
	return r.show(t, r.readMany("Query"+t.noun+"s", t, s).call(given))
}

// filteredList reads every row, and keeps the tenant's.
func (r *route) filteredList() []step {
	t := r.parent
	test, shown := "row.TenantID == tenantID", "kept"
	var after []step
	switch r.mistake("filter-with-or", "filter-on-other-column", "filtered-list-not-used") {
	case "filter-with-or":
		test += " || row.Version == " + r.input("version", client.Version, nil, client.Query)
	case "filter-on-other-column":
		test = `row.Title != ""`
	case "filtered-list-not-used":
		after, shown = []step{refuseIf("len(kept) == 0")}, "everything"
	}
	steps := []step{
		try("everything", t.rows(), r.listAll(t).call()),
		do("var kept %s\nfor _, row := range everything {\nif %s {\nkept = append(kept, row)\n}\n}", t.rows(), test).defining("kept", t.rows()),
	}
	return append(append(steps, after...), r.reply(shown))
}

// listInGoroutine reads on a context that outlives the request.
func (r *route) listInGoroutine() []step {
	t, detached := r.parent, "context.Background()"
	var list callee
	switch flaw := r.mistake("goroutine-loses-tenant"); {
	case flaw == "":
		list, detached = r.scopedList(t), "context.WithoutCancel(ctx)"
	case r.passing == "context":
		list = r.readMany("List"+t.noun+"s", t, r.built(t, clause{`tenantID != ""`, "tenant_id = ?", "tenantID"}))
	default:
		list = r.listAll(t)
	}
	call := strings.Replace(list.call(), "(ctx", "("+detached, 1)
	return []step{
		do("results := make(chan %s, 1)\ngo func() {\nlisted, _ := %s\nresults <- listed\n}()", t.rows(), call).defining("results", "chan "+t.rows()),
		r.reply("<-results"),
	}
}
