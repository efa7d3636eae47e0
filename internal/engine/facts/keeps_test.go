package facts_test

import (
	"testing"

	"github.com/tenantvet/tenantvet/internal/engine/facts"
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
		want  bool
	}{
		{"a tenant", tenant, true},
		{"another parameter", plain, false},
		{"an inner boundary", ir.Marked(ir.Mark(ir.Inner(0)), "userID", plain), false},
		{"an empty tenant", named(ir.Zero), false},
		{"a tenant from a fresh context", named(ir.Lost), false},
		{"a constant tenant", named(ir.Const("acme")), false},
		{"a concatenation", ir.Concat(ir.Const("k:"), tenant, plain), true},
		{"a hash", ir.Derived(0, tenant, plain), true},
		{"a hash of something else", ir.Derived(0, plain), false},
		{"a list", ir.List(plain, tenant), true},
		{"a struct", request, true},
		{"its other field", ir.Field(request, "Text"), false},
		{"an overwritten field", ir.With(request, "Owner", plain), false},
		{"its length", ir.Len(tenant), false},
		{"both branches", ir.Choice(cond, tenant, ir.Derived(0, tenant)), true},
		{"one branch", ir.Choice(cond, tenant, plain), false},
		{"a hash of one branch", ir.Derived(0, ir.Choice(cond, tenant, plain)), false},
		{"only the condition", ir.Choice(ir.IsEmpty(tenant), ir.Const("a"), plain), false},
		{"code out of sight", ir.Derived(ir.Unseen, plain), false},
		{"a caller's function", ir.Applied(ir.Param(2, "key"), 0), false},
		{"a context's value", ir.Field(ir.Param(2, "ctx"), ir.ContextKey("k")), false},
		{"a part of it", ir.Derived(ir.Lossy, tenant), false},
		{"a row of the tenant", resultOf(ir.Site{Store: ir.Table, Filter: byTenant}), false},
	} {
		if got := facts.Keeps(test.value, ir.Outer); got != test.want {
			t.Errorf("%s: got %t, want %t", test.name, got, test.want)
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
		part, origin := facts.Chosen(test.value), ir.Origin(0)
		if part != nil {
			origin = facts.OriginOf(part)
		}
		if origin != test.origin || (part == nil) != (test.part == nil) || part != nil && !part.Is(test.part) {
			t.Errorf("%s: got %v from %d, want %v from %d", test.name, part, origin, test.part, test.origin)
		}
	}
}
