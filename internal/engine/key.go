package engine

import (
	"slices"
	"strings"

	"github.com/tenantvet/tenantvet/internal/engine/eval"
	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/project/words"
)

// keyPredicate lowers a key to the predicate tree: an entry is reached only by
// those who agree in every part of it. ownTenant is set if the function has a
// tenant of its own, so that its receiver's prefix is not taken to hold one.
func keyPredicate(t *ir.Term, ownTenant bool) *ir.Term {
	const maxSize = 20000
	bare := t.Bare()
	all := func(terms []*ir.Term) *ir.Term {
		preds := make([]*ir.Term, len(terms))
		for i, part := range terms {
			preds[i] = keyPredicate(part, ownTenant)
		}
		return ir.And(preds...)
	}
	if b := t.Mark().Boundary(); b != 0 {
		if t.IsZero() {
			return ir.Anything
		}
		return ir.Equals(ir.TenantColumn(b), "", t.Untyped())
	}
	switch {
	case t.Size() > maxSize:
		return ir.Opaque(ir.Unknown(""))
	case bare.Kind == ir.KindChoice:
		for i, alt := range bare.Args[1:] {
			other := bare.Args[2-i]
			if b := other.Mark().Boundary(); b != 0 && alt.Bare().Kind == ir.KindConst && bare.Args[0].Kind == ir.KindIsEmpty {
				return ir.Equals(ir.TenantColumn(b), "", bare) // a default tenant
			}
		}
		if !bare.Args[1].Has(ir.HasTenant) && !bare.Args[2].Has(ir.HasTenant) {
			return all(bare.Args[1:]) // only the kind of key matters, not the path
		}
		return ir.Choice(bare.Args[0], keyPredicate(bare.Args[1], ownTenant), keyPredicate(bare.Args[2], ownTenant))
	case bare.Kind == ir.KindDerived && bare.Num != 0, bare.Kind == ir.KindApplied:
		return ir.And(all(bare.Args), ir.Opaque(bare))
	case slices.Contains([]ir.Kind{ir.KindConcat, ir.KindList, ir.KindSpread, ir.KindRecord, ir.KindEntry, ir.KindOverlay, ir.KindJoin, ir.KindDerived, ir.KindCall}, bare.Kind):
		return all(bare.Args)
	case eval.Keeps(bare, ir.Outer) == eval.Yes:
		return ir.Equals(ir.TenantColumn(ir.Outer), "", bare)
	}
	return keyPart(bare, ownTenant)
}

func keyPart(t *ir.Term, ownTenant bool) *ir.Term {
	name, root := eval.Describe(t), t.Root()
	switch {
	case t.Kind == ir.KindZero || t.Kind == ir.KindConst || root.Kind == ir.KindGlobal:
		return ir.Anything
	case root.Kind == ir.KindResult || words.IsID(name):
		return ir.Equals(ir.RowID, name, t)
	case words.IsSecret(name):
		return ir.Equals(ir.GlobalKey, name, t)
	case root.Kind == ir.KindParam && words.IsKey(name) && (!root.IsReceiver() || !ownTenant),
		root.Kind == ir.KindParam && t.Kind == ir.KindElem,
		root.Kind == ir.KindUnknown, t.Kind == ir.KindField && t.Text == ir.RangeKey,
		eval.Keeps(t, ir.Outer) == eval.Maybe:
		return ir.Opaque(t)
	}
	return ir.Equals(0, name, t)
}

// keyAtoms returns the hashes of the values that a key is made of.
// Its tenants count only if they are in it on every path.
func keyAtoms(key *ir.Term, withTenants bool) map[uint64]bool {
	atoms := map[uint64]bool{}
	eval.Values(key, 0, func(t *ir.Term) bool {
		if !withTenants && t.Mark().Boundary()&ir.Outer != 0 {
			return false
		}
		switch t.Kind {
		case ir.KindZero, ir.KindConst:
			return false
		case ir.KindField, ir.KindElem, ir.KindResult:
			atoms[t.Hash()] = true
			return false
		}
		atoms[t.Hash()] = true
		return true
	})
	return atoms
}

// keyPrefix returns the constant text that a key starts with, and whether more follows.
func keyPrefix(key *ir.Term) (prefix string, more bool) {
	if items := key.Items(); key.Bare().Kind == ir.KindList {
		key = items[0]
	}
	var b strings.Builder
	for _, part := range key.Parts() {
		text, ok := part.Literal()
		if !ok {
			return b.String(), true
		}
		b.WriteString(text)
	}
	return b.String(), false
}

// runsTogether reports whether a key joins the tenant and another value with nothing between them.
func runsTogether(key *ir.Term) bool {
	found := false
	eval.Values(key, ir.HasTenant, func(t *ir.Term) bool {
		if t.Kind != ir.KindConcat {
			return t.Kind != ir.KindResult
		}
		parts := t.Parts()
		for i := 1; i < len(parts); i++ {
			variable := func(part *ir.Term) bool {
				_, constant := part.Literal()
				return !constant && part.Kind != ir.KindChoice && part.Root().Kind != ir.KindGlobal && (!part.Root().IsReceiver() || part.Mark() != 0)
			}
			a, b := parts[i-1], parts[i]
			found = found || variable(a) && variable(b) && (a.Mark()|b.Mark()).Boundary() != 0
		}
		return true
	})
	return found
}

// Content is how far a cached value is one tenant's.
type content uint8

const (
	common     content = iota // the same for everyone who has the key
	awaited                   // supplied by the caller
	unseen                    // loaded by code out of sight, which was given a context
	rowByID                   // a tenant's row, loaded by its id
	computed                  // computed from a tenant
	loaded                    // returned for a tenant by code out of sight
	answered                  // a model's answer
	restricted                // loaded by an access that the tenant restricts
	provided                  // the name of content that a model's provider keeps
)

// isLoad reports whether the value is what was loaded for a tenant.
func (c content) isLoad() bool { return c == loaded || c == restricted }

// contentOf returns what a value depends on beyond its key, and the boundaries of its sources.
func contentOf(k *eval.Knowledge, value *ir.Term, key map[uint64]bool) (content, ir.Boundary) {
	most, needs := common, ir.Outer
	if value.Mark().Boundary() != 0 && value.Mark()&ir.Holder == 0 {
		return common, needs // a look-up of the tenant itself
	}
	eval.Values(value, 0, func(t *ir.Term) bool {
		switch {
		case key[t.Hash()]:
			return false
		case t.Kind == ir.KindResult:
			c, b := resultContent(k, t)
			most, needs = max(most, c), needs|b
			return false
		case t.Kind == ir.KindMarked && t.Mark().Boundary()&ir.Outer != 0 && !t.Has(ir.HasResult) && !key[t.Bare().Hash()] && !t.IsZero():
			switch {
			case t.Mark()&ir.Holder != 0 && t.Root().Kind == ir.KindParam:
				most = max(most, awaited)
			case t.Mark()&ir.Several == 0:
				most = max(most, computed)
			}
			return false
		case t.Kind == ir.KindDerived && t.Num&ir.Unseen != 0:
			if eval.Keeps(t, ir.Outer) == eval.Yes && !slices.ContainsFunc(t.Args, func(arg *ir.Term) bool { return arg.Has(ir.HasTenant) && key[arg.Hash()] }) {
				most = max(most, loaded)
			} else if t.Num&ir.Ambient != 0 {
				most = max(most, unseen)
			}
		case t.Kind == ir.KindParam && !t.IsReceiver():
			most = max(most, awaited)
		}
		return t.Kind != ir.KindClosure
	})
	return most, needs
}

func resultContent(k *eval.Knowledge, result *ir.Term) (content, ir.Boundary) {
	sites := eval.Sites(result)
	if len(sites) == 0 {
		return awaited, 0
	}
	most, needs := common, ir.Boundary(0)
	for _, site := range sites {
		outcome := k.Restrict(site.Filter, ir.Outer)
		switch {
		case site.Store == ir.Model && site.Is(ir.Explicit):
			most = max(most, provided)
		case site.Store == ir.Model:
			most = max(most, answered)
		case site.Store == ir.Cache || site.Is(ir.Shared|ir.Keyed):
		case k.SiteScoped(site) && (!site.Is(ir.Unlisted) || outcome.Level >= eval.Optional):
			if slices.ContainsFunc(outcome.Leaves, func(leaf *ir.Term) bool { return leaf.Args[0].Has(ir.HasTenant) }) || outcome.Level < eval.Claimed || site.Partition.Has(ir.HasTenant) {
				most, needs = max(most, restricted), needs|site.Needs
			} else {
				most = max(most, rowByID)
			}
		case site.Is(ir.Unlisted | ir.Root):
		case outcome.Level == eval.ByID && slices.ContainsFunc(outcome.Leaves, func(leaf *ir.Term) bool { return ir.Column(leaf.Num)&ir.GlobalKey == 0 }):
			most = max(most, rowByID)
		}
	}
	return most, needs
}

// givenParts identifies a key by what goes into it from outside, whatever
// wrappers put around that.
func givenParts(key *ir.Term) string {
	given := slices.DeleteFunc(slices.Clone(ir.Derived(0, key).Args), func(atom *ir.Term) bool { return atom.Root().IsReceiver() })
	if len(given) == 0 {
		return key.String()
	}
	return ir.Derived(0, given...).String()
}

// constantText returns all the fixed text in a key.
func constantText(key *ir.Term) string {
	var b strings.Builder
	eval.Values(key, 0, func(t *ir.Term) bool {
		if t.Kind == ir.KindConst {
			b.WriteString(t.Text)
		}
		return t.Kind != ir.KindResult && t.Kind != ir.KindMarked
	})
	return b.String()
}
