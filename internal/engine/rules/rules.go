// Package rules says which rule a fault falls under, and words it. Each rule's
// file has its condition beside its messages. The packages under analyzers cannot
// hold them: each runs the whole analysis, which needs them all.
package rules

import (
	"cmp"
	"slices"

	"github.com/tenantvet/tenantvet/internal/engine/blame"
	"github.com/tenantvet/tenantvet/internal/engine/facts"
	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/output/rule"
)

// A definition is one rule.
type definition struct {
	// applies is nil for a rule that is not about accesses.
	applies func(blame.Fault, *facts.Access) bool
	word    func(rule.Defect) string
}

var definitions = map[rule.Name]definition{
	rule.Untrusted:   {isUntrusted, wordUntrusted},
	rule.Handoff:     {isHandoff, wordHandoff},
	rule.AllTenants:  {isAllTenants, wordAllTenants},
	rule.Ownership:   {isOwnership, wordOwnership},
	rule.PromptCache: {isPromptCache, wordPromptCache},
	rule.Memory:      {isMemory, wordMemory},
	rule.Retrieval:   {isRetrieval, wordRetrieval},
	rule.CacheKey:    {isCacheKey, wordCacheKey},
	rule.Query:       {isQuery, wordQuery},
	rule.Namespace:   {isNamespace, wordNamespace},
	rule.Signature:   {nil, wordSignature},
	rule.Directive:   {nil, wordDirective},
}

var inOrder = rule.Names()

// Wording returns the function that gives the messages of a rule.
func Wording(name rule.Name) func(rule.Defect) string { return definitions[name].word }

// Of returns the first rule that a fault falls under.
func Of(f blame.Fault, a *facts.Access) rule.Name {
	if isNamespace(f, a) {
		return rule.Namespace // it is about an access that the others accept
	}
	for _, name := range inOrder {
		if applies := definitions[name].applies; applies != nil && applies(f, a) {
			return name
		}
	}
	return rule.Query
}

// Suppressing returns the rules whose suppression covers a finding of one. Whether
// a missing tenant is reported as ownership or under its store's rule depends on
// the callers, so either covers both.
func Suppressing(name rule.Name, a *facts.Access) []rule.Name {
	ofStore := Of(blame.Fault{Kind: rule.Unrestricted}, a)
	if name != ofStore && name != rule.Ownership {
		return []rule.Name{name}
	}
	names := []rule.Name{ofStore, rule.Ownership}
	if a.Site.Store == ir.Table {
		names = append(names, rule.Query)
	}
	if a.Site.Store == ir.Cache {
		names = append(names, rule.CacheKey)
	}
	return names
}

// Describe puts a fault in the user's own names.
func Describe(f blame.Fault, a *facts.Access) rule.Defect {
	site, word := a.Site, a.Words.Word(cmp.Or(f.Boundary, ir.Outer))
	d := rule.Defect{Kind: f.Kind, Action: Action(site), Subject: Subject(a.Written), Tenant: a.Actor.Tenant, Column: word, Value: f.Column}
	d.InMemory = site.Is(ir.Variable)
	if d.Subject = cmp.Or(Subject(site), d.Subject); !a.Actor.IsTenant() {
		d.Tenant = ""
	}
	if site.Column != "" && !site.Is(ir.Unreadable) && f.Boundary&^ir.Outer == 0 {
		d.Column = site.Column
		if d.ByParent = !site.Is(ir.Root) && a.Words.Tenant(site.Column) == 0; d.ByParent {
			d.Column = "its parent's " + word
		}
	}
	for _, leaf := range facts.Required(site.Filter) {
		if site.Store == ir.Table && leaf.Column()&(ir.RowID|ir.ParentID) != 0 && leaf.Column().Boundary() == 0 && facts.IsSet(leaf.Value(), a.Path) {
			d.ByID = leaf.Text
		}
	}
	if f.Value != nil && (!f.Value.IsZero() || f.Kind == rule.ConstantScope) {
		d.Value = facts.Describe(f.Value)
		if chosen := facts.Chosen(f.Value); chosen != nil && f.Kind != rule.SkippedWhenEmpty {
			d.Source = sources[facts.OriginOf(chosen)]
		}
	}
	if f.Instead != nil {
		d.Instead = facts.Describe(f.Instead)
	}
	switch {
	case f.Unchecked:
		d.Source = "its ok or error is ignored"
	case f.Kind == rule.EmptyTenant:
		d.Source = ""
	case f.Kind == rule.IDOnly && f.Doubt != "":
		d.Kind = rule.UnprovedID
	case f.Doubt != "" && (f.Kind == rule.Unrestricted || f.Kind == rule.Untagged || f.Kind == rule.Escaped || f.Kind == rule.KeyLacksTenant || f.Kind == rule.Takeover):
		d.Kind = rule.Unproved
	}
	return d
}

var sources = map[ir.Origin]string{
	ir.FromHeader: "a request header", ir.FromPath: "the request path", ir.FromQuery: "the query string",
	ir.FromBody: "the request body", ir.FromModel: "the model",
}

// Source words where a chosen value entered the program.
func Source(origin ir.Origin) string { return sources[origin] }

// Subject names what a site touches.
func Subject(site ir.Site) string {
	switch {
	case !facts.IsEntry(site):
	case facts.Handle(site).Bare().Is(facts.Service) && site.Name == facts.Service.Text:
		return ""
	case site.Name == "":
		return facts.Describe(facts.Handle(site))
	}
	return site.Name
}

// Action returns a noun for what a site does.
func Action(site ir.Site) string {
	switch {
	case site.Store == ir.Model:
		return "model call"
	case site.Is(ir.Upsert):
		return "upsert"
	case site.Action == ir.Search:
		return "search"
	case site.Action == ir.Delete:
		return "delete"
	case site.Store == ir.Table && !site.Is(ir.BySignature|ir.Variable):
		return map[ir.Action]string{ir.Read: "query", ir.Insert: "insert", ir.Update: "update"}[site.Action]
	case site.Reads():
		return "read"
	}
	return "write"
}

func isKind(f blame.Fault, kinds ...rule.Kind) bool { return slices.Contains(kinds, f.Kind) }
