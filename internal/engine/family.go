package engine

import (
	"slices"
	"strings"

	"github.com/tenantvet/tenantvet/internal/engine/eval"
	"github.com/tenantvet/tenantvet/internal/engine/facts"
	"github.com/tenantvet/tenantvet/internal/ir"
)

// familyNames returns the name of the entries of a cache whose keys start like a
// site's, and the name that they have in the cache's own methods.
func familyNames(event *eval.Event, site ir.Site) (full, own string) {
	access := event.What.(*eval.Access)
	prefix, _ := facts.KeyPrefix(site.Key)
	if site.Is(ir.Remote) {
		return "server " + prefix, "server " + prefix
	}
	function := event.Frame.Func.Display
	if len(access.Through) > 0 {
		function = access.Through[len(access.Through)-1]
	}
	owner, _, isMethod := strings.Cut(function, ".")
	if !isMethod || facts.SourceOf(facts.Handle(site)) == facts.Held {
		owner = event.Frame.Package.Path
	}
	cache := access.Slot.Cache
	return owner + " " + cache + " " + prefix, owner + " " + cache[strings.LastIndexByte(cache, '.')+1:] + " " + prefix
}

// familyWritten returns what a write adds to its family.
func familyWritten(event *eval.Event, site ir.Site, project *facts.Project) facts.Family {
	name, _ := familyNames(event, site)
	// A key with a new id in it can be read only by those who are given all of it.
	isNew := func(part *ir.Term) bool { return facts.SourceOf(part) == facts.New }
	if facts.Keeps(site.Key, ir.Outer) && !slices.ContainsFunc(facts.Atoms(site.Key), isNew) {
		return facts.Family{Name: name, Seen: true, ByTenant: true}
	}
	content, _ := project.ContentOf(site.Value, site.Key)
	return facts.Family{Name: name, Seen: true, Loaded: content.IsLoad(), Rows: content >= facts.RowByID}
}

// noteKeptRow notes a map in which a wrapper keeps a tenant's struct under its id, even if nothing is seen to call it.
func (n *notes) noteKeptRow(event *eval.Event, access *eval.Access) {
	if access.Slot == nil || len(access.Sites) != 1 {
		return
	}
	if site := access.Sites[0]; site.Action == ir.Insert && !site.Is(ir.Remote|ir.BySignature) && facts.IsUnderOwnID(site) && site.Value.Has(ir.HasTenant) {
		name, _ := familyNames(event, site)
		n.writes = append(n.writes, facts.Family{Name: name, Seen: true, Rows: true})
	}
}

func (h *hearing) familyOf(event *eval.Event, site ir.Site) facts.Family {
	full, own := familyNames(event, site)
	family := h.family(full)
	if !family.Seen {
		family = h.family(own)
	}
	// Types of one name in two packages are two caches, with a finding each.
	if family.Name = full; len(event.What.(*eval.Access).Through) == 0 && !site.Is(ir.Remote) {
		family.Name = event.Frame.Package.Path + " " + full
	}
	return family
}
