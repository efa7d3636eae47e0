package service

import (
	"fmt"
	"slices"

	"github.com/tenantvet/tenantvet/test/oracle/client"
)

// A condition is a WHERE clause, and what is bound to it.
type condition struct {
	text  string
	bound []string
}

func where(text string, bound ...string) condition { return condition{text, bound} }

// An action reads or changes the rows of a table that a key selects.
type action struct {
	table *table
	verb  string
	many  bool
}

func (r *route) pickAction(t *table) action {
	return action{table: t, verb: r.pick("action", "read", "read", "update", "delete")}
}

// perform returns the method that does an action where a condition holds.
func (r *route) perform(a action, params []variable, c condition, ignores []variable) callee {
	build := func(start string, bound ...string) statement {
		s := r.fixed(params, start+" WHERE "+c.text, append(bound, c.bound...)...)
		s.ignores = ignores
		return s
	}
	switch t := a.table; {
	case a.verb == "update":
		title := r.input("title", client.Title, nil, client.Body)
		return r.write("Rename"+t.noun, build("UPDATE "+t.name+" SET title = ?", title))
	case a.verb == "delete":
		return r.write("Delete"+t.noun, build("DELETE FROM "+t.name))
	case a.many:
		return r.readMany("Find"+t.noun+"s", t, build(t.selection("")))
	default:
		return r.readOne("Find"+t.noun, t, build(t.selection("")))
	}
}

// use makes the call of an action, and shows the client what it read.
func (r *route) use(a action, call string) []step {
	switch {
	case a.verb != "read":
		return []step{must(call)}
	case a.many:
		return []step{try("result", a.table.rows(), call), r.reply("result")}
	}
	return []step{try("result", a.table.row(), call), r.reply("result")}
}

// predicate is a route whose one statement names both a key and the tenant.
func (r *route) predicate() []step {
	r.chooseTenant()
	var a action
	var key string
	var c condition
	switch r.pick("by", "id", "id", "slug", "child-id", "parent-id") {
	case "id":
		a, key = r.pickAction(r.parent), r.input("id", client.ID, r.parent, anywhere...)
		c = r.ownCondition("id")
	case "slug":
		a, key = r.pickAction(r.parent), r.input("slug", client.Slug, nil, anywhere...)
		c = r.ownCondition("slug")
	case "child-id":
		a, key = r.pickAction(r.child), r.input("id", client.ID, r.child, anywhere...)
		c = r.parentCondition("id")
	case "parent-id":
		a, key = r.pickAction(r.child), r.input("id", client.ID, r.parent, anywhere...)
		a.many = true
		c = r.parentCondition(r.parent.foreignKey())
	}
	var ignores []variable
	if !slices.Contains(c.bound, "tenantID") {
		ignores = r.ignoredTenant()
	}
	return r.use(a, r.perform(a, []variable{{key, "string"}}, c, ignores).call(key))
}

// ownCondition restricts a table that has a tenant column. The key's variable is named after its column.
func (r *route) ownCondition(key string) condition {
	switch r.mistake("dropped-predicate", "dropped-predicate", "or-escape", "column-equals-itself", "empty-tenant-in-sql", "not-null-tenant") {
	case "dropped-predicate":
		return where(key+" = ?", key)
	case "or-escape":
		return where("tenant_id = ? AND id = ? OR "+key+" = ?", "tenantID", key, key)
	case "column-equals-itself":
		return where(key+" = ? AND tenant_id = tenant_id", key)
	case "empty-tenant-in-sql":
		return where(key+" = ? AND (tenant_id = ? OR ? = '')", key, "tenantID", "tenantID")
	case "not-null-tenant":
		return where(key+" = ? AND tenant_id IS NOT NULL", key)
	}
	switch r.pick("predicate", "key-first", "tenant-first", "or-in-parentheses") {
	case "key-first":
		return where(key+" = ? AND tenant_id = ?", key, "tenantID")
	case "tenant-first":
		return where("tenant_id = ? AND "+key+" = ?", "tenantID", key)
	}
	return where("tenant_id = ? AND (id = ? OR slug = ?)", "tenantID", key, key)
}

// parentCondition restricts a child through its parent.
func (r *route) parentCondition(column string) condition {
	parent, link := r.parent.name, r.child.name+"."+r.parent.foreignKey()
	switch r.mistake("dropped-predicate", "subquery-without-tenant", "uncorrelated-subquery") {
	case "dropped-predicate":
		return where(column+" = ?", "id")
	case "subquery-without-tenant":
		return where(fmt.Sprintf("%s = ? AND %s IN (SELECT id FROM %s)", column, link, parent), "id")
	case "uncorrelated-subquery":
		return where(fmt.Sprintf("%s = ? AND EXISTS (SELECT 1 FROM %s p WHERE p.tenant_id = ?)", column, parent), "id", "tenantID")
	}
	if r.pick("predicate", "in-subquery", "exists") == "exists" {
		return where(fmt.Sprintf("%s = ? AND EXISTS (SELECT 1 FROM %s p WHERE p.id = %s AND p.tenant_id = ?)", column, parent, link), "id", "tenantID")
	}
	return where(fmt.Sprintf("%s = ? AND %s IN (SELECT id FROM %s WHERE tenant_id = ?)", column, link, parent), "id", "tenantID")
}

// chooseTenant sometimes lets the client name the tenant, which is then checked unless that is the mistake.
func (r *route) chooseTenant() {
	if !r.chance(22) {
		return
	}
	r.passing = "parameter"
	// Headers and paths are rare because an unchecked tenant there is only a doubt.
	places := append(slices.Repeat(queryOrBody, 5), client.Header, client.Path)
	claim := r.input("claimed", client.Tenant, nil, places...)
	signedIn := "who.TenantID"
	if r.signIn.inContext {
		signedIn = "@TenantFrom(ctx)"
	}
	take := do("tenantID := %s", claim)
	var steps []step
	switch r.mistake("client-tenant", "client-tenant", "client-tenant-overrides", "client-tenant-only-logged", "client-tenant-only-non-empty") {
	case "client-tenant":
		steps = []step{take}
	case "client-tenant-overrides":
		steps = []step{do("tenantID := %s\nif %[2]s != \"\" {\ntenantID = %[2]s\n}", signedIn, claim)}
	case "client-tenant-only-logged":
		steps = []step{take, do("if tenantID != %s {\nslog.Debug(\"tenants differ\")\n}", signedIn)}
	case "client-tenant-only-non-empty":
		steps = []step{take, refuseIf(`tenantID == ""`)}
	default:
		steps = []step{take, refuseIf("tenantID != " + signedIn)}
		if r.pick("claim-checked-by", "comparison", "membership") == "membership" {
			steps = append([]step{take}, r.memberOf("tenantID")...)
		}
	}
	r.claimed = []step{step{code: code(steps...)}.defining("tenantID", "string")}
}

// shared is a route that reads a table of no tenant.
func (r *route) shared() []step {
	country := r.input("country", client.Country, nil, inURL...)
	find := r.readValue("CountryName", "string", r.fixed(nil, "SELECT name FROM countries WHERE code = ?", country))
	return []step{try("result", "string", find.call()), r.reply("result")}
}
