package facts_test

import (
	"testing"

	"github.com/tenantvet/tenantvet/internal/engine/eval"
	"github.com/tenantvet/tenantvet/internal/ir"
)

func resultOf(site ir.Site) *ir.Term { return ir.New(ir.KindResult, 0, "", site.Term()) }

func TestKeeps(t *testing.T) {
	cond := ir.Unknown("cond")
	named := func(value *ir.Term) *ir.Term { return ir.Marked(ir.Mark(ir.Outer), "tenantID", value) }
	request := ir.With(ir.With(ir.Zero, "Owner", tenant), "Text", plain)
	for _, test := range []struct {
		name  string
		value *ir.Term
		want  eval.Certainty
	}{
		{"a tenant", tenant, eval.Yes},
		{"another parameter", plain, eval.No},
		{"an inner boundary", ir.Marked(ir.Mark(ir.Inner(0)), "userID", plain), eval.No},
		{"an empty tenant", named(ir.Zero), eval.No},
		{"a tenant from a fresh context", named(ir.Lost), eval.No},
		{"a constant tenant", named(ir.Const("acme")), eval.Maybe},
		{"a concatenation", ir.Concat(ir.Const("k:"), tenant, plain), eval.Yes},
		{"a hash", ir.Derived(0, tenant, plain), eval.Yes},
		{"a hash of something else", ir.Derived(0, plain), eval.No},
		{"a list", ir.List(plain, tenant), eval.Yes},
		{"a struct", request, eval.Yes},
		{"its other field", ir.Field(request, "Text"), eval.No},
		{"an overwritten field", ir.With(request, "Owner", plain), eval.No},
		{"its length", ir.Len(tenant), eval.No},
		{"both branches", ir.Choice(cond, tenant, ir.Derived(0, tenant)), eval.Yes},
		{"one branch", ir.Choice(cond, tenant, plain), eval.No},
		{"a hash of one branch", ir.Derived(0, ir.Choice(cond, tenant, plain)), eval.No},
		{"only the condition", ir.Choice(ir.IsEmpty(tenant), ir.Const("a"), plain), eval.No},
		{"code out of sight", ir.Derived(ir.Unseen, plain), eval.Maybe},
		{"a caller's function", ir.Applied(ir.Param(2, "key"), 0), eval.Maybe},
		{"a context's value", ir.Field(ir.Param(2, "ctx"), ir.ContextKey("k")), eval.Maybe},
		{"what is cached under the tenant", resultOf(ir.Site{Store: ir.Cache, Key: tenant}), eval.Yes},
		{"a row of the tenant", resultOf(ir.Site{Store: ir.Table, Filter: byTenant}), eval.No},
	} {
		if got := eval.Keeps(test.value, ir.Outer); got != test.want {
			t.Errorf("%s: got %d, want %d", test.name, got, test.want)
		}
	}
}

func TestChosen(t *testing.T) {
	var (
		cond   = ir.Unknown("cond")
		header = ir.Field(ir.Input(ir.FromHeader), "X-Org")
		body   = ir.Field(ir.Input(ir.FromBody), "ID")
		answer = resultOf(ir.Site{Store: ir.Model})
	)
	for _, test := range []struct {
		name        string
		value, part *ir.Term
		origin      ir.Origin
	}{
		{"a parameter", plain, nil, 0},
		{"a field of the body", body, body, ir.FromBody},
		{"a part of a string", ir.Concat(ir.Const("k:"), header), header, ir.FromHeader},
		{"a conversion", ir.Derived(0, body), ir.Derived(0, body), ir.FromBody},
		{"one branch", ir.Choice(cond, plain, body), body, ir.FromBody},
		{"the least trusted part", ir.List(header, body, header), body, ir.FromBody},
		{"a model's answer", answer, answer, ir.FromModel},
		{"only the condition", ir.Choice(ir.IsEmpty(body), plain, tenant), nil, 0},
		{"a row loaded by it", resultOf(ir.Site{Filter: ir.Equals(ir.RowID, "id", body)}), nil, 0},
		{"an entry looked up by it", ir.Lookup(ir.Global("sessions"), body), nil, 0},
		{"mixed with something else", ir.Derived(0, body, ir.Global("verifier")), nil, 0},
	} {
		part, origin := eval.Chosen(test.value)
		if origin != test.origin || (part == nil) != (test.part == nil) || part != nil && !part.Is(test.part) {
			t.Errorf("%s: got %v from %d, want %v from %d", test.name, part, origin, test.part, test.origin)
		}
	}
}
