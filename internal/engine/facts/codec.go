package facts

import (
	"github.com/tenantvet/tenantvet/internal/codec"
	"github.com/tenantvet/tenantvet/internal/ir"
)

// CodeAccess codes an access, but for its Entry and its Project.
func CodeAccess(c *codec.Coder, a *Access) {
	ir.CodeSite(c, &a.Site)
	ir.CodeSite(c, &a.Written)
	ir.CodePath(c, &a.Path)
	ir.CodePath(c, &a.Local)
	CodeActor(c, &a.Actor)
	codec.Optional(c, &a.Slot, CodeSlot)
	codec.Text(c, &a.EntryName)
	codec.Flags(c, &a.OwnTenant, &a.Generated, &a.Remembered, &a.Detached, &a.ArgumentsLost, &a.IsPublic, &a.IsBodyless,
		&a.IsReset, &a.SplicesRaw, &a.TestsNamespace, &a.OfPeople, &a.OfTenants, &a.IsUnaware)
}

// CodeActor codes an actor.
func CodeActor(c *codec.Coder, a *Actor) {
	codec.Number(c, &a.Kind)
	codec.Text(c, &a.Tenant)
	codec.Flags(c, &a.SignedIn, &a.OrOperator)
}

// CodeSlot codes a slot.
func CodeSlot(c *codec.Coder, s *Slot) {
	codec.Text(c, &s.Cache)
	ir.CodeTerm(c, &s.Holds)
	codec.Each(c, &s.Hits, codec.Number)
	codec.Flags(c, &s.Written, &s.Served, &s.Counts, &s.FilledApart, &s.IgnoresTenant, &s.DropsTenant, &s.IsChannel)
	CodeFamily(c, &s.Family)
}

// CodeFamily codes a family.
func CodeFamily(c *codec.Coder, f *Family) {
	codec.Text(c, &f.Name)
	codec.Flags(c, &f.ByTenant, &f.Loaded, &f.Rows, &f.Seen)
}
