package facts

import (
	"slices"

	"github.com/tenantvet/tenantvet/internal/ir"
)

// Content is how far a cached value is one tenant's.
type Content uint8

// The kinds of content, in order.
const (
	Common   Content = iota // the same for everyone who has the key
	Passed                  // given to the entry
	Unseen                  // loaded by code out of sight, which was given a context
	RowByID                 // a tenant's row, loaded by its id
	Computed                // computed from a tenant
	Fetched                 // returned for a tenant by code out of sight
	Answer                  // a model's answer, or a handler's response
	Loaded                  // loaded by an access that the tenant restricts
	Provided                // the name of content that a model's provider keeps
)

// IsLoad reports whether the value is what was loaded for a tenant.
func (c Content) IsLoad() bool { return c == Fetched || c == Loaded }

// ContentOf returns what a value depends on beyond its key, and the boundaries of its sources.
func (p *Project) ContentOf(value, key *ir.Term) (most Content, needs ir.Boundary) {
	found := p.contents.of(ir.Mix(value.Hash(), key.Hash()), func() contents { return p.contentsOf(value, key) })
	return found.most, found.needs
}

type contents struct {
	most  Content
	needs ir.Boundary
}

func (p *Project) contentsOf(value, key *ir.Term) contents {
	most, needs := Common, ir.Outer
	inKey := map[uint64]bool{}
	for _, atom := range Atoms(key) {
		inKey[atom.Identity()] = atom.Mark().Boundary()&ir.Outer == 0 || Keeps(key, ir.Outer)
	}
	value.Flows(0, func(t *ir.Term) bool {
		if mayBeAtom(t) && inKey[t.Identity()] {
			return false
		}
		content, boundaries, deeper := p.contentOfPart(t, inKey)
		most, needs = max(most, content), needs|boundaries
		return deeper
	})
	return contents{most, needs}
}

func mayBeAtom(t *ir.Term) bool {
	switch t.Kind {
	case ir.KindZero, ir.KindConst, ir.KindList, ir.KindConcat, ir.KindRecord, ir.KindEntry, ir.KindOverlay:
		return false
	}
	return true
}

func (p *Project) contentOfPart(t *ir.Term, inKey map[uint64]bool) (c Content, needs ir.Boundary, deeper bool) {
	mark := t.Mark()
	switch {
	case t.Kind == ir.KindResult:
		c, needs = p.resultContent(t, inKey)
		return c, needs, false
	case t.Kind == ir.KindMarked && mark.Boundary()&ir.Outer != 0 && (!t.Has(ir.HasResult) || mark.IsTenant() && IsActors(t)) && !t.IsZero():
		switch {
		case mark&ir.Holder != 0 && SourceOf(t) == Held: // one of the service's own objects
		case mark&ir.Entity != 0:
			c = RowByID
		case mark&ir.Holder != 0 && SourceOf(t) == Given:
			c = Passed
		case mark&ir.Several == 0:
			c = Computed
		}
		return c, 0, false
	case t.Kind == ir.KindDerived || t.Kind == ir.KindApplied:
		return unseenContent(t, inKey), 0, true
	case t.Kind == ir.KindParam && !t.IsReceiver():
		return Passed, 0, false
	}
	return Common, 0, t.Kind != ir.KindClosure
}

func unseenContent(t *ir.Term, inKey map[uint64]bool) Content {
	beyondKey := func(has func(*ir.Term) bool) bool {
		return slices.ContainsFunc(t.Args, func(arg *ir.Term) bool { return !inKey[arg.Identity()] && has(arg) })
	}
	flags := t.Num
	if t.Kind == ir.KindApplied {
		flags = ir.Unseen | ir.Derived(0, t.Args...).Num
	}
	switch {
	case flags&ir.Response != 0:
		return Answer
	case flags&ir.Unseen == 0:
		return Common
	case beyondKey(func(arg *ir.Term) bool { return Keeps(arg, ir.Outer) }):
		return Fetched
	case flags&ir.Reply != 0 && beyondKey(IsSecret):
		return Computed
	case flags&ir.Ambient != 0:
		return Unseen
	}
	return Common
}

func (p *Project) resultContent(result *ir.Term, inKey map[uint64]bool) (most Content, needs ir.Boundary) {
	if result.IsOpen() {
		return Unseen, 0
	}
	// A key may have the tenant under another name.
	isByKey := func(leaf *ir.Term) bool {
		return leaf.Column().Boundary() == ir.Outer && inKey[leaf.Value().Identity()]
	}
	for site := range result.Sites {
		byID := slices.ContainsFunc(Required(site.Filter), func(leaf *ir.Term) bool { return leaf.Column()&(ir.RowID|ir.ParentID) != 0 })
		switch {
		case site.Store == ir.Model && site.Is(ir.Explicit):
			most = max(most, Provided)
		case site.Store == ir.Model:
			most = max(most, Answer)
		case IsEntry(site) || site.Is(ir.Shared) || IsLogin(site):
		case site.Needs == ir.Outer && slices.ContainsFunc(Required(site.Filter), isByKey):
		case p.MayEnforce(site), (mayHaveTenant(site.Filter) || slices.ContainsFunc(Required(site.Filter), isGivenTenant)) && !site.Is(ir.Root), HasTenant(site):
			most, needs = max(most, Loaded), needs|site.Needs
		case byID && !site.Is(ir.Unlisted|ir.Root):
			if most = max(most, RowByID); goesByLoadedID(site, inKey) {
				most = max(most, Loaded)
			}
		}
	}
	return most, needs
}

// goesByLoadedID reports whether a site's ids, which are not in the key, were all found by a search of one tenant's data.
func goesByLoadedID(site ir.Site, inKey map[uint64]bool) bool {
	return !slices.ContainsFunc(Required(site.Filter), func(leaf *ir.Term) bool {
		id := leaf.Value()
		if leaf.Column()&(ir.RowID|ir.ParentID) == 0 {
			return false
		}
		return len(id.Results()) == 0 || inKey[id.Identity()] || slices.ContainsFunc(id.Results(), func(result *ir.Term) bool {
			return len(result.Args) == 0 || result.IsOpen() || !HasTenant(result.Inner().Site()) || slices.ContainsFunc(Required(result.Inner().Site().Filter), func(by *ir.Term) bool { return by.Column()&ir.RowID != 0 })
		})
	})
}

// FollowsFromKey reports whether what a container in memory is given depends on nothing but its key.
func (p *Project) FollowsFromKey(value *ir.Term, site ir.Site) bool {
	if site.Is(ir.Remote|ir.BySignature|ir.Keyed) || value.Has(ir.HasResult) {
		return false
	}
	content, _ := p.ContentOf(value, site.Key)
	return content == Common
}

func mayHaveTenant(filter *ir.Term) bool {
	return filter.Find(ir.HasTenant, func(t *ir.Term) bool { return t.Mark().Boundary() != 0 && !t.IsZero() }) != nil
}

// isGivenTenant reports whether a tenant's column is compared with a parameter or a row's id, whatever that is called.
func isGivenTenant(leaf *ir.Term) bool {
	return leaf.Column().Boundary()&ir.Outer != 0 && (leaf.Value().Bare().Kind == ir.KindParam || SourceOf(leaf.Value()) == Row)
}

// IsUnderOwnID reports whether a write keeps a struct under the id that it has.
func IsUnderOwnID(site ir.Site) bool {
	id := ir.Field(site.Value, "ID")
	return !id.IsConstant() && id.Identity() == site.Key.Identity()
}
