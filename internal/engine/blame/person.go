package blame

import (
	"slices"

	"github.com/tenantvet/tenantvet/internal/engine/facts"
	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/project/words"
)

// mayBeSignedIn is IsActors for a value that is kept in a store that lives as long as
// the request, or that on some paths is a constant or a gateway's header.
func mayBeSignedIn(value *ir.Term) bool {
	set := slices.DeleteFunc(value.Alternatives(), func(alt *ir.Term) bool { return alt.IsConstant() || isFromHeader(alt) })
	return len(set) > 0 && !slices.ContainsFunc(set, func(alt *ir.Term) bool { return !facts.IsActors(alt) && !isRequestState(alt) })
}

func isSignedIn(value *ir.Term) bool { return facts.IsActors(value) || mayBeSignedIn(value) }

func isRequestState(value *ir.Term) bool {
	if facts.SourceOf(value) != facts.Row {
		return false
	}
	return slices.ContainsFunc(slices.Collect(facts.RootOf(value).Sites), func(site ir.Site) bool {
		if !facts.IsEntry(site) || site.Is(ir.Remote|ir.BySignature) || !site.Key.IsConstant() {
			return false
		}
		handle := facts.Handle(site)
		return handle.Untyped().IsZero() || facts.SourceOf(handle) == facts.Context
	})
}

// mayGoByPerson is facts.ByPerson for a person who may be the one signed in.
func mayGoByPerson(site ir.Site) bool {
	return facts.ByPerson(site) || site.Store == ir.Table && slices.ContainsFunc(facts.Required(site.Filter), func(leaf *ir.Term) bool {
		return facts.IsPersonColumn(leaf.Text) && (mayBeSignedIn(leaf.Value()) || isFromHeader(leaf.Value()))
	})
}

// isKeyedByPerson reports whether a key has a person in it on every path.
func isKeyedByPerson(key *ir.Term) bool {
	isPerson := func(atom *ir.Term) bool { return words.IsPerson(facts.NamesIn(atom)) && facts.IsActors(atom) }
	return !slices.ContainsFunc(key.Alternatives(), func(alt *ir.Term) bool { return !slices.ContainsFunc(facts.Atoms(alt), isPerson) })
}

// looksUpPerson reports whether a function that has a tenant is told whom to find in a table of tenants' people. That may be anyone.
func (b *Blamer) looksUpPerson(site ir.Site, person *ir.Term) bool {
	return b.OwnTenant && b.People == "" && words.IsPeople(site.Name) && !site.Is(ir.Root|ir.Unlisted) && facts.SourceOf(person) == facts.Given && !facts.IsOfJob(person)
}

// followsLookUp reports whether a site is such a look-up, or goes by the row that one has found.
func (b *Blamer) followsLookUp(site ir.Site) bool {
	findsPerson := func(site ir.Site) bool {
		return slices.ContainsFunc(facts.Required(site.Filter), func(leaf *ir.Term) bool { return b.looksUpPerson(site, leaf.Value()) })
	}
	return slices.ContainsFunc(facts.Required(site.Filter), func(leaf *ir.Term) bool {
		return b.looksUpPerson(site, leaf.Value()) || slices.ContainsFunc(slices.Collect(facts.RootOf(leaf.Value()).Sites), findsPerson)
	})
}

// changesMembersRows reports whether a function that has a tenant changes rows by a person who
// was found in a tenant's rows. Where people belong to several, those may be in any of them.
func (b *Blamer) changesMembersRows(site ir.Site, leaf *ir.Term) bool {
	changes := site.Store == ir.Table && (site.Action == ir.Update || site.Action == ir.Delete)
	isMember := facts.SourceOf(leaf.Value()) == facts.Row && !isSignedIn(leaf.Value())
	if !changes || !isMember || !b.OwnTenant || b.People == "" || b.Words.Tenant(site.Column) != ir.Outer {
		return false
	}
	refers := b.Refers(site.Name, leaf.Text)
	return refers == b.People || refers == site.Name && facts.IsPersonColumn(leaf.Text) // a membership's key is its person
}
