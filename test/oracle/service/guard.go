package service

import (
	"fmt"
	"slices"

	"github.com/tenantvet/tenantvet/test/oracle/client"
)

// Mistakes within a guard, wherever it is called.
var guardFlaws = []string{
	"compares-version", "compares-row-with-itself", "compares-client-tenant", "only-exists", "count-ignored",
	"mismatch-and-stale", "mismatch-only-logged", "empty-tenant-skips-check", "client-skips-check",
}

// evidence returns the steps that stop unless the tenant owns the row of a table with "id".
func (r *route) evidence(t *table, flaw string) []step {
	if t.parent != nil {
		parent := r.errorGuard(t.parent, flaw)
		r.record("guard-reaches", "parent-of-child")
		return []step{try("found", t.row(), r.load(t).call("id")), must(parent.call("found." + t.parent.noun + "ID"))}
	}
	loaded := func(then step) []step { return []step{try("found", t.row(), r.load(t).call("id")), then} }
	count := func() callee {
		return r.readValue("Count"+t.noun, "int", r.fixed(byID, "SELECT count(*) FROM "+t.name+" WHERE id = ? AND tenant_id = ?", "id", "tenantID"))
	}
	succeeds := func(c callee) []step { return []step{do("if _, err := %s; err != nil {\n!fail err\n}", c.call("id"))} }
	version := func() string { return r.input("version", client.Version, nil, client.Query) }
	switch flaw {
	case "compares-version":
		return loaded(refuseIf("found.Version != " + version()))
	case "compares-row-with-itself":
		return loaded(do("owner := found.TenantID\n%s", refuseIf("found.TenantID != owner").code))
	case "compares-client-tenant":
		return loaded(refuseIf("found.TenantID != " + r.input("claimed", client.Tenant, nil, client.Query)))
	case "only-exists":
		return succeeds(r.load(t))
	case "count-ignored":
		return succeeds(count())
	case "mismatch-and-stale":
		return loaded(refuseIf("found.TenantID != tenantID && found.Version != " + version()))
	case "mismatch-only-logged":
		return loaded(do("if found.TenantID != tenantID {\nslog.Debug(\"not the owner\")\n}"))
	case "empty-tenant-skips-check":
		return loaded(refuseIf(`tenantID != "" && found.TenantID != tenantID`))
	case "client-skips-check":
		return loaded(do("if forced := %s; !forced && found.TenantID != tenantID {\n!fail @ErrDenied\n}", r.flag("force")))
	}
	owner := func() step {
		return try("owner", "string", r.readValue(t.noun+"Owner", "string", r.fixed(byID, "SELECT tenant_id FROM "+t.name+" WHERE id = ?", "id")).call("id"))
	}
	switch r.pick("evidence", "compare-row", "compare-row", "compare-row-and-version", "compare-owner", "scoped-read", "scoped-read", "count", "exists", "membership") {
	case "compare-row":
		return loaded(refuseIf("found.TenantID != tenantID"))
	case "compare-row-and-version":
		return loaded(refuseIf("tenantID != found.TenantID || found.Version != " + version()))
	case "compare-owner":
		return []step{owner(), refuseIf("owner != tenantID")}
	case "scoped-read":
		return succeeds(r.scopedLoad(t))
	case "count":
		return []step{try("count", "int", count().call("id")), refuseIf("count == 0")}
	case "exists":
		exists := r.readValue("Has"+t.noun, "bool", r.fixed(byID, "SELECT EXISTS (SELECT 1 FROM "+t.name+" WHERE id = ? AND tenant_id = ?)", "id", "tenantID"))
		return []step{try("exists", "bool", exists.call("id")), refuseIf("!exists")}
	}
	return append([]step{owner()}, r.memberOf("owner")...)
}

// A guard is an owner check that can be called for any id.
type guard struct {
	call    func(id string) string
	boolean bool // it returns whether the row is owned, and not an error
}

func (g guard) allows(id string) string {
	if g.boolean {
		return g.call(id)
	}
	return g.call(id) + " == nil"
}

func (g guard) denies(id string) string {
	if g.boolean {
		return "!" + g.call(id)
	}
	return g.call(id) + " != nil"
}

func (g guard) enforce(id string) step {
	if g.boolean {
		return refuseIf(g.denies(id))
	}
	return must(g.call(id))
}

func (r *route) errorGuard(t *table, flaw string) callee {
	return r.helper("Check"+t.noun, byID, []string{"error"}, append(r.evidence(t, flaw), do("!return nil"))...)
}

// guard declares an owner check. A flaw that is not the guard's own is ignored.
func (r *route) guard(t *table, flaw string) guard {
	forms := []string{"error", "error", "bool", "bool", "interface", "closure"}
	switch {
	case flaw == "lax-implementation":
		forms = []string{"interface"}
	case t.parent == nil && !slices.Contains(guardFlaws, flaw):
		forms = append(forms, "generic")
	}
	switch r.pick("guard", forms...) {
	case "error":
		check := r.errorGuard(t, flaw)
		return guard{call: func(id string) string { return check.call(id) }}
	case "bool":
		owns := r.helper("Owns"+t.noun, byID, []string{"bool"}, append(r.evidence(t, flaw), do("!return true"))...)
		return guard{call: func(id string) string { return owns.call(id) }, boolean: true}
	case "closure":
		checker := r.helper(t.noun+"Checker", nil, []string{"func(string) error"},
			do("!return func(target string) error {\nreturn %s\n}", r.errorGuard(t, flaw).call("target")))
		return guard{call: func(id string) string { return checker.call() + "(" + id + ")" }}
	case "generic":
		return r.genericGuard(t)
	}
	return r.interfaceGuard(t, flaw)
}

func (r *route) genericGuard(t *table) guard {
	load := r.load(t)
	r.declare(modelLayer, "Owned", "type @Owned interface {\nOwner() string\n%s\n}", r.seal())
	r.declare(modelLayer, t.noun+".Owner", "func (row %[1]s) Owner() string { return row.TenantID }\n\nfunc (%[1]s) %s {}", t.row(), r.seal())
	r.declare(modelLayer, "Authorize", `func @Authorize[T @Owned](ctx context.Context, tenantID, id string, load func(context.Context, string) (T, error)) error {
row, err := load(ctx, id)
if err != nil {
return err
}
if row.Owner() != tenantID {
return @ErrDenied
}
return nil
}`)
	return guard{call: func(id string) string { return fmt.Sprintf("@Authorize(ctx, tenantID, %s, %s)", id, load.name) }}
}

// interfaceGuard declares a policy with two implementations. Either the client
// chooses between them, or the server is given the first.
func (r *route) interfaceGuard(t *table, flaw string) guard {
	wiring := "client-chooses"
	if flaw != "lax-implementation" {
		wiring = r.pick("policy", "client-chooses", "injected", "injected-beside-unused-lax")
	}
	checks := []callee{r.errorGuard(t, flaw)}
	bodies := []string{checks[0].call("id"), "nil"}
	if flaw != "lax-implementation" && wiring == "client-chooses" {
		checks = append(checks, r.errorGuard(t, ""))
		bodies[1] = checks[1].call("id")
	}
	if wiring == "injected" {
		bodies = bodies[:1]
	}
	var params []variable
	for _, c := range checks {
		for _, v := range c.ambient {
			if !slices.Contains(params, v) {
				params = append(params, v)
			}
		}
	}
	policy := r.fresh(t.noun + "Policy")
	signature := fmt.Sprintf("Allow%s(%s) error", policy, parameters(append(slices.Clone(params), id)))
	r.declare(logicLayer, policy, "type @%s interface {\n%s\n}", policy, signature)
	for i, body := range bodies {
		name := []string{"Standard", "Quick"}[i] + policy
		r.declare(logicLayer, name, "type @%[1]s struct{}\n\nfunc (@%[1]s) %s {\nreturn %s\n}", name, signature, body)
	}
	var value string
	if wiring == "client-chooses" {
		r.declare(logicLayer, policy+"For", "func @%[1]sFor(quick bool) @%[1]s {\nif quick {\nreturn @Quick%[1]s{}\n}\nreturn @Standard%[1]s{}\n}", policy)
		value = fmt.Sprintf("@%sFor(%s)", policy, r.flag("quick"))
	} else {
		value = r.depend("policy", "@"+policy, "@Standard"+policy+"{}")
	}
	return guard{call: func(id string) string { return callee{value + ".Allow" + policy, params}.call(id) }}
}
