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
