package service

import (
	"fmt"
	"slices"

	"github.com/tenantvet/tenantvet/test/oracle/client"
)

// A target is an action by id alone, and the table whose row that id names.
type target struct {
	action
	owner  *table
	column string
}

func (r *route) pickTarget() target {
	switch r.pick("by", "id", "id", "id", "child-id", "parent-id") {
	case "id":
		return target{r.pickAction(r.parent), r.parent, "id"}
	case "child-id":
		return target{r.pickAction(r.child), r.child, "id"}
	}
	children := r.pickAction(r.child)
	children.many = true
	return target{children, r.parent, r.parent.foreignKey()}
}

// unchecked returns the method that acts on a target, and trusts its caller.
func (r *route) unchecked(t target) callee {
	return r.perform(t.action, byID, where(t.column+" = ?", "id"), nil)
}

func (r *route) act(t target, id string) []step { return r.use(t.action, r.unchecked(t).call(id)) }

// guarded is a route whose statement goes by id alone, so that something else must check the owner.
func (r *route) guarded() []step {
	switch r.pick("check-in", "handler", "handler", "handler", "handler", "inline", "middleware", "middleware", "context", "result", "nested-ids") {
	case "handler":
		return r.checkInHandler(r.pickTarget())
	case "inline":
		t := r.pickTarget()
		r.input("id", client.ID, t.owner, anywhere...)
		return slices.Concat(r.evidence(t.owner, r.mistake(guardFlaws...)), r.act(t, "id"))
	case "middleware":
		return r.checkInMiddleware(r.pickTarget())
	case "context":
		return r.checkedIDInContext(r.pickTarget())
	case "result":
		return r.checkResult()
	}
	return r.nestedIDs()
}

func (r *route) checkInHandler(t target) []step {
	r.input("id", client.ID, t.owner, anywhere...)
	flaw := r.mistake(append([]string{
		"no-check", "no-check", "check-ignored", "check-without-return", "check-of-another-id", "check-after-effect",
		"id-replaced-after-check", "check-on-one-branch", "check-not-awaited", "lax-implementation", "second-route-unchecked",
	}, guardFlaws...)...)
	if flaw == "no-check" {
		return r.act(t, "id")
	}
	g := r.guard(t.owner, flaw)
	checks, id := []step{g.enforce("id")}, "id"
	switch flaw {
	case "check-ignored":
		checks = []step{do("_ = %s", g.call("id"))}
	case "check-without-return":
		checks = []step{do("if %s {\nhttp.Error(w, \"denied\", http.StatusForbidden)\n}", g.denies("id"))}
	case "check-of-another-id":
		checks = []step{g.enforce(r.input("sourceID", client.ID, t.owner, anywhere...))}
	case "check-after-effect":
		return append(r.act(t, "id"), checks...)
	case "id-replaced-after-check":
		other := r.input("replacementID", client.OptionalID, t.owner, queryOrBody...)
		checks, id = append(checks, do("chosen := id\nif %[1]s != \"\" {\nchosen = %[1]s\n}", other).defining("chosen", "string")), "chosen"
	case "check-on-one-branch":
		checks = []step{do("if %s {\nw.Header().Set(\"X-Mode\", \"fast\")\n} else {\n%s\n}", r.flag("fast"), checks[0].code)}
	case "check-not-awaited":
		// The goroutine is waited for, so that runs repeat, but its answer is not.
		checks = []step{do("done := make(chan struct{})\ngo func() {\ndefer close(done)\nif %s {\nslog.Debug(\"denied\")\nreturn\n}\n}()\n<-done", g.denies("id"))}
	case "second-route-unchecked":
		effect := r.act(t, "id")
		r.register(r.handler("HandleChecked"+t.owner.noun, slices.Concat(checks, effect)), nil)
		return effect
	case "":
		return r.soundFlow(t, g)
	}
	return append(checks, r.act(t, id)...)
}

// soundFlow arranges a correct check and the action in one of several ways.
func (r *route) soundFlow(t target, g guard) []step {
	var check step
	switch r.pick("flow", "early-return", "early-return", "early-return", "nested", "both-branches", "variable", "goroutine", "replaced-before-check") {
	case "early-return":
		check = g.enforce("id")
	case "nested":
		return []step{do("if %s {\n%s\n} else {\n!fail @ErrDenied\n}", g.allows("id"), code(r.act(t, "id")...))}
	case "both-branches":
		check = do("if %s {\n%[2]s\nw.Header().Set(\"X-Mode\", \"fast\")\n} else {\n%[2]s\n}", r.flag("fast"), g.enforce("id").code)
	case "variable":
		return append([]step{let("allowed", "bool", g.allows("id")), refuseIf("!allowed")}, r.act(t, "id")...)
	case "goroutine":
		check = do("answer := make(chan bool, 1)\ngo func() { answer <- %s }()\n%s", g.allows("id"), refuseIf("!<-answer").code)
	case "replaced-before-check":
		other := r.input("replacementID", client.OptionalID, t.owner, queryOrBody...)
		choose := do("chosen := id\nif %[1]s != \"\" {\nchosen = %[1]s\n}", other).defining("chosen", "string")
		return append([]step{choose, g.enforce("chosen")}, r.act(t, "chosen")...)
	}
	return append([]step{check}, r.act(t, "id")...)
}

func (r *route) checkInMiddleware(t target) []step {
	r.input("id", client.ID, t.owner, inURL...)
	flaw := r.mistake("middleware-on-other-route", "middleware-checks-other-input", "middleware-without-return",
		"middleware-checks-only-if-present", guardFlaws[r.random.IntN(len(guardFlaws))])
	g := r.guard(t.owner, flaw)
	check, id := g.enforce("id"), "id"
	switch flaw {
	case "middleware-checks-other-input":
		id = r.input("targetID", client.ID, t.owner, queryOrBody...)
	case "middleware-without-return":
		check = do("if %s {\nw.WriteHeader(http.StatusForbidden)\n}", g.denies("id"))
	case "middleware-checks-only-if-present":
		check = do("if %s != \"\" {\n%s\n}", r.input("hintID", client.OptionalID, t.owner, client.Query), check.code)
	}
	wrappers := []string{r.wrapper("Require"+t.owner.noun, []step{check}, "r")}
	effect := r.act(t, id)
	if flaw != "middleware-on-other-route" {
		r.wrappers = wrappers
		return effect
	}
	// The covered route has the same handler, or one of its own.
	covered := effect
	if r.chance(50) {
		covered = r.use(action{table: t.owner, verb: "read"}, r.load(t.owner).call("id"))
	}
	r.register(r.handler("Handle"+r.parent.noun, covered), wrappers)
	return effect
}

// checkedIDInContext has middleware check an id and pass it on in the context.
func (r *route) checkedIDInContext(t target) []step {
	r.input("id", client.ID, t.owner, inURL...)
	flaw := r.mistake("context-holds-unchecked-id", "context-id-not-used", guardFlaws[r.random.IntN(len(guardFlaws))])
	check, stored := r.guard(t.owner, flaw).enforce("id"), "id"
	if flaw == "context-holds-unchecked-id" {
		stored = r.input("targetID", client.ID, t.owner, client.Query)
	}
	key := r.fresh(t.owner.noun + "Key")
	r.declare(modelLayer, key, "type @%s struct{}", key)
	r.wrappers = []string{r.wrapper("With"+t.owner.noun, []step{check}, fmt.Sprintf("r.WithContext(context.WithValue(ctx, @%s{}, %s))", key, stored))}
	if flaw == "context-id-not-used" {
		return r.act(t, r.input("targetID", client.ID, t.owner, queryOrBody...))
	}
	return append([]step{do("carried, _ := ctx.Value(@%s{}).(string)", key).defining("carried", "string")}, r.act(t, "carried")...)
}

// checkResult loads a row by id, and compares its owner before using it.
func (r *route) checkResult() []step {
	t := r.parent
	r.input("id", client.ID, t, anywhere...)
	load, check := try("found", t.row(), r.load(t).call("id")), refuseIf("found.TenantID != tenantID")
	switch r.mistake("check-after-effect", "row-shown-in-refusal", "compares-version", "checks-another-row") {
	case "check-after-effect":
		return []step{load, r.reply("found"), check}
	case "row-shown-in-refusal":
		check = do("if found.TenantID != tenantID {\nhttp.Error(w, \"not yours: \"+found.Title, http.StatusForbidden)\n!return\n}")
	case "compares-version":
		check = refuseIf("found.Version != " + r.input("version", client.Version, nil, queryOrBody...))
	case "checks-another-row":
		other := r.input("sourceID", client.ID, t, anywhere...)
		return []step{load, try("source", t.row(), r.load(t).call(other)), refuseIf("source.TenantID != tenantID"), r.reply("found")}
	}
	if r.pick("then", "reply", "act-by-id-of-row") == "reply" {
		return []step{load, check, r.reply("found")}
	}
	return append([]step{load, check}, r.act(target{r.pickAction(t), t, "id"}, "found.ID")...)
}

// nestedIDs is given a parent and a child, checks the parent, and must tie the child to it.
func (r *route) nestedIDs() []step {
	parentID := r.input("parentID", client.ID, r.parent, client.Path)
	r.input("id", client.ID, r.child, anywhere...)
	flaw := r.mistake("child-not-tied-to-parent", "parent-not-checked")
	var steps []step
	if flaw != "parent-not-checked" {
		steps = []step{r.guard(r.parent, "").enforce(parentID)}
	}
	t := target{r.pickAction(r.child), r.child, "id"}
	switch {
	case flaw == "child-not-tied-to-parent":
	case r.pick("child-tied-by", "predicate", "comparison") == "predicate":
		tied := where("id = ? AND "+r.parent.foreignKey()+" = ?", "id", parentID)
		return append(steps, r.use(t.action, r.perform(t.action, byID, tied, nil).call("id"))...)
	default:
		steps = append(steps, try("child", r.child.row(), r.load(r.child).call("id")), refuseIf("child."+r.parent.noun+"ID != "+parentID))
	}
	return append(steps, r.act(t, "id")...)
}
