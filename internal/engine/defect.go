package engine

import (
	"cmp"

	"github.com/tenantvet/tenantvet/internal/engine/eval"
	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/output/rule"
)

// rule returns the rule that an unscoped access falls under, if no more specific one applies.
func (a *access) rule() rule.Name {
	switch site := a.site; {
	case site.Store == ir.Model:
		return rule.PromptCache
	case a.flags&ir.InMemory != 0:
		return rule.Memory
	case site.Store == ir.Cache:
		return rule.CacheKey
	case site.Store == ir.Index, site.Action == ir.Search, site.Is(ir.Like) && site.Reads() && a.inHand():
		return rule.Retrieval
	}
	return rule.Query
}

// report gives the access a defect, and returns it for further details.
func (a *access) report(name rule.Name, kind rule.Kind, value *ir.Term) *defect {
	d := a.newDefect(name, kind, value)
	a.flag(d)
	return d
}

// unproved gives the access a defect that only strict reports.
func (a *access) unproved(kind rule.Kind, value *ir.Term) *defect {
	return a.strictly(a.rule(), kind, value)
}

func (a *access) strictly(name rule.Name, kind rule.Kind, value *ir.Term) *defect {
	d := a.newDefect(name, kind, value)
	d.strict = true
	a.flag(d)
	return d
}

func (a *access) newDefect(name rule.Name, kind rule.Kind, value *ir.Term) *defect {
	d := &defect{rule: name, Defect: rule.Defect{
		Kind: kind, Action: a.action, Subject: a.subject, Tenant: a.handName(),
		Column: cmp.Or(a.site.Column, a.world.Words.Word(ir.Outer)),
	}}
	if d.ByParent = a.site.Column != "" && !a.site.Is(ir.Root) && a.world.Words.Tenant(a.site.Column) == 0; d.ByParent {
		d.Column = "its parent's " + a.world.Words.Word(ir.Outer)
	}
	if value != nil && (!value.IsZero() || kind == rule.ConstantScope) {
		d.Value = eval.Describe(value)
	}
	if a.event.Duty != nil {
		d.Via = a.event.Callee
	}
	return d
}

// handName names the tenant that this function, or one on the way to the access, has in hand.
func (a *access) handName() string {
	switch {
	case a.hand.Source != eval.NoHand:
		return cmp.Or(a.hand.Name, "a tenant")
	case a.event.Duty != nil:
		return a.event.Duty.Hand
	}
	return ""
}

func noun(site ir.Site) string {
	switch {
	case site.Store == ir.Model:
		return "model call"
	case site.Is(ir.Upsert):
		return "upsert"
	case site.Action == ir.Search:
		return "search"
	case site.Action == ir.Delete:
		return "delete"
	case site.Store == ir.Table && !site.Is(ir.BySignature):
		return map[ir.Action]string{ir.Read: "query", ir.Insert: "insert", ir.Update: "update"}[site.Action]
	case site.Reads():
		return "read"
	}
	return "write"
}
