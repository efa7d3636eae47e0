package service

import (
	"fmt"

	"github.com/tenantvet/tenantvet/test/oracle/client"
)

func forEach(list string, body ...step) step {
	return do("for _, id := range %s {\n%s\n}", list, code(body...))
}

// bulk is a route that acts on a list of ids, which may hold none, one or many.
func (r *route) bulk() []step {
	t := r.pickTarget()
	ids := r.input("ids", client.IDs, t.owner, queryOrBody...)
	flaw := r.mistake("checks-first", "checks-last", "checks-any", "contains-owned", "checks-all-but-first", "checks-other-list",
		"filtered-list-not-used", "break-in-place-of-return", "returns-in-first-round", "appended-after-check", "no-check")
	if flaw == "no-check" {
		return []step{r.actOnEach(t, ids)}
	}
	var style string
	if flaw == "" {
		style = r.pick("loop", "check-all-first", "check-all-first", "check-each-round", "skip-foreign", "filter", "flag",
			"by-index", "contains-foreign", "generic-each", "ids-from-scoped-list")
	}
	if style == "ids-from-scoped-list" {
		return r.actOnOwnRows(t, ids)
	}
	g := r.guard(t.owner, "")
	checkAll := forEach(ids, g.enforce("id"))
	filter := do("var owned []string\n%s", forEach(ids, do("if %s {\nowned = append(owned, id)\n}", g.allows("id"))).code).defining("owned", "[]string")
	flagged := func(initial, body string) []step {
		return []step{do("allowed := %s\n%s", initial, forEach(ids, step{code: body}).code).defining("allowed", "bool"), refuseIf("!allowed")}
	}
	contains := func(test string) string {
		return fmt.Sprintf("slices.ContainsFunc(ids, func(id string) bool { return %s })", test)
	}

	var checks []step
	switch flaw + style {
	case "check-all-first":
		checks = []step{checkAll}
	case "check-each-round":
		return []step{forEach(ids, g.enforce("id"), step{code: code(r.act(t, "id")...)})}
	case "skip-foreign":
		return []step{forEach(ids, do("if %s {\ncontinue\n}", g.denies("id")), step{code: code(r.act(t, "id")...)})}
	case "filter":
		checks, ids = []step{filter}, "owned"
	case "flag":
		checks = flagged("true", fmt.Sprintf("if %s {\nallowed = false\n}", g.denies("id")))
	case "by-index":
		checks = []step{do("for i := 0; i < len(ids); i++ {\n%s\n}", g.enforce("ids[i]").code)}
	case "contains-foreign":
		checks = []step{refuseIf(contains(g.denies("id")))}
	case "generic-each":
		r.declare(modelLayer, "All", "func @All[T any](items []T, test func(T) bool) bool {\nfor _, item := range items {\nif !test(item) {\nreturn false\n}\n}\nreturn true\n}")
		checks = []step{refuseIf(fmt.Sprintf("!@All(ids, func(id string) bool { return %s })", g.allows("id")))}

	case "checks-first":
		checks = []step{refuseIf("len(ids) == 0"), g.enforce("ids[0]")}
	case "checks-last":
		checks = flagged("false", "allowed = "+g.allows("id"))
	case "checks-any":
		checks = flagged("false", fmt.Sprintf("if %s {\nallowed = true\nbreak\n}", g.allows("id")))
	case "contains-owned":
		checks = []step{refuseIf("!" + contains(g.allows("id")))}
	case "checks-all-but-first":
		checks = []step{do("for i := 1; i < len(ids); i++ {\n%s\n}", g.enforce("ids[i]").code)}
	case "checks-other-list":
		checks = []step{forEach(r.input("related", client.IDs, t.owner, queryOrBody...), g.enforce("id"))}
	case "filtered-list-not-used":
		checks = []step{filter, refuseIf("len(owned) == 0")}
	case "break-in-place-of-return":
		checks = []step{forEach(ids, do("if %s {\nbreak\n}", g.denies("id")))}
	case "returns-in-first-round":
		all := r.helper("OwnsAll", nil, []string{"bool"}, forEach(ids, do("!return %s", g.allows("id"))), do("!return true"))
		checks = []step{refuseIf("!" + all.call())}
	case "appended-after-check":
		more := r.input("related", client.IDs, t.owner, queryOrBody...)
		checks, ids = []step{checkAll, let("merged", "[]string", "append(ids, "+more+"...)")}, "merged"
	}
	return append(checks, r.actOnEach(t, ids))
}

// actOnOwnRows keeps those of the tenant's rows that the client asked for.
func (r *route) actOnOwnRows(t target, ids string) []step {
	list := r.scopedList
	if t.owner.parent != nil {
		list = func(child *table) callee {
			return r.readMany("List"+child.noun+"s", child, r.fixed(nil, r.joined("JOIN")+" WHERE p.tenant_id = ?", "tenantID"))
		}
	}
	return []step{
		try("mine", t.owner.rows(), list(t.owner).call()),
		do("var owned []string\nfor _, row := range mine {\nif slices.Contains(%s, row.ID) {\nowned = append(owned, row.ID)\n}\n}", ids).defining("owned", "[]string"),
		r.actOnEach(t, "owned"),
	}
}

func (r *route) actOnEach(t target, list string) step {
	if t.verb == "read" {
		return forEach(list, r.act(t, "id")...)
	}
	switch r.pick("each", "loop", "loop", "goroutines", "in-list") {
	case "loop":
		return forEach(list, r.act(t, "id")...)
	case "goroutines":
		return do("var group sync.WaitGroup\n%s\ngroup.Wait()",
			forEach(list, do("group.Add(1)\ngo func() {\ndefer group.Done()\n_ = %s\n}()", r.unchecked(t).call("id"))).code)
	}
	start := "DELETE FROM " + t.table.name
	if t.verb == "update" {
		start = "UPDATE " + t.table.name + " SET title = 'archived'"
	}
	return must(r.write("Clear"+t.table.noun+"s", statement{
		params: []variable{{"ids", "[]string"}},
		prepare: []step{
			do("var args []any\nfor _, id := range ids {\nargs = append(args, id)\n}").defining("args", "[]any"),
			let("marks", "string", `strings.TrimSuffix(strings.Repeat("?,", len(ids)), ",")`),
		},
		args: fmt.Sprintf(`"%s WHERE %s IN ("+marks+")", args...`, start, t.column),
	}).call(list))
}
