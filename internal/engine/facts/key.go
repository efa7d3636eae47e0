package facts

import (
	"slices"
	"strings"

	"github.com/tenantvet/tenantvet/internal/engine/budget"
	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/project/words"
)

// A reading says what becomes of a choice between keys that both lack the tenant.
type reading uint8

const (
	// byKind joins the parts of both sides, which is enough to tell what kind of key it is.
	byKind reading = iota
	// bySide keeps them apart, as a proof must.
	bySide
)

// keyPredicate lowers a key to the predicate tree: an entry is reached only by
// those who agree in every part of it.
func (r reading) keyPredicate(key *ir.Term) *ir.Term { return ir.Rewrite(key, r.lowerKey) }

// rememberedKeyPredicate is keyPredicate with a memory of the large parts, which many ways to an access share.
func (p *Project) rememberedKeyPredicate(key *ir.Term, r reading) *ir.Term {
	return ir.Rewrite(key, func(part *ir.Term, lower ir.Rewriter) *ir.Term {
		if part.Span() < large {
			return r.lowerKey(part, lower)
		}
		return p.keys.of(ir.Mix(part.Hash(), uint64(r)), func() *ir.Term { return r.lowerKey(part, lower) })
	})
}

func (r reading) lowerKey(key *ir.Term, lower ir.Rewriter) *ir.Term {
	all := func(terms []*ir.Term) *ir.Term {
		preds := make([]*ir.Term, len(terms))
		for i, part := range terms {
			preds[i] = lower(part)
		}
		return ir.And(preds...)
	}
	if b := key.Mark().Boundary(); b != 0 && key.Bare().Kind != ir.KindRecord {
		return ir.Equals(ir.TenantColumn(b), "", key.Untyped())
	}
	if isPieceOfTenant(key) {
		return ir.Anything
	}
	switch bare := key.Bare(); bare.Kind {
	case ir.KindChoice:
		return r.choicePredicate(bare, lower)
	case ir.KindDerived:
		if bare.Num&ir.Lossy != 0 {
			return ir.Anything
		}
		if bare.Num != 0 {
			return ir.And(all(bare.Args), ir.Opaque(bare))
		}
		return all(bare.Args)
	case ir.KindApplied:
		return ir.And(all(bare.Args), ir.Opaque(bare))
	case ir.KindConcat, ir.KindList, ir.KindSpread, ir.KindRecord, ir.KindEntry, ir.KindOverlay, ir.KindJoin, ir.KindCall, ir.KindSum:
		return all(bare.Args)
	case ir.KindZero, ir.KindConst, ir.KindLen, ir.KindClosure, ir.KindStatus:
		return ir.Anything
	}
	if tenant := TenantIn(key, ir.Outer); tenant != nil {
		return ir.Equals(ir.TenantColumn(ir.Outer), "", tenant)
	}
	return keyPart(key.Bare())
}

// isPieceOfTenant reports whether a value is one of the pieces that a tenant was cut or split into.
func isPieceOfTenant(t *ir.Term) bool {
	piece := t.Bare()
	isPiece := piece.Kind == ir.KindField && strings.HasPrefix(piece.Text, "#") || piece.Kind == ir.KindElem && piece.Under() == nil && ir.Pick(piece.Num) != ir.Each
	if !isPiece {
		return false
	}
	whole := piece.Inner().Bare()
	return whole.Kind == ir.KindDerived && whole.Num == 0 && len(whole.Args) == 1 && whole.Inner().Mark().IsTenant() && whole.Inner().Mark()&ir.Several == 0
}

func (r reading) choicePredicate(choice *ir.Term, lower ir.Rewriter) *ir.Term {
	for i, side := range choice.Sides() {
		other := choice.Sides()[1-i]
		if b := other.Mark().Boundary(); b != 0 && side.IsConstant() && choice.Cond().Kind == ir.KindIsEmpty {
			return ir.Equals(ir.TenantColumn(b), "", choice) // a default tenant
		}
	}
	if parts := filteredParts(choice); parts != nil {
		return ir.Choice(choice.Cond(), ir.Opaque(parts), lower(choice.Else()))
	}
	if choice.IsEachItem() {
		return ir.Or(lower(choice.Then()), lower(choice.Else()))
	}
	if choice.Cond().Kind == ir.KindUnknown && choice.Then().IsZero() && choice.Else().Bare().Kind == ir.KindConcat && choice.Has(ir.HasTenant) {
		return ir.Choice(choice.Cond(), ir.Opaque(choice.Else()), lower(choice.Else())) // the test that turns away an empty key was lost too
	}
	if r == byKind && !choice.Then().Has(ir.HasTenant) && !choice.Else().Has(ir.HasTenant) {
		return ir.And(lower(choice.Then()), lower(choice.Else()))
	}
	return ir.Choice(choice.Cond(), lower(choice.Then()), lower(choice.Else()))
}

// filteredParts returns the parts of a key that a loop has kept unless they are empty, as one value, or nil.
func filteredParts(choice *ir.Term) *ir.Term {
	kept, cond := choice.Else().Bare(), choice.Cond().Kind
	if kept.Kind == ir.KindList && len(kept.Args) == 1 && choice.Then().IsZero() && (cond == ir.KindIsEmpty || cond == ir.KindUnknown) {
		if parts := kept.Inner(); parts.Kind == ir.KindDerived && len(parts.Args) > 1 {
			return parts
		}
	}
	return nil
}

func keyPart(t *ir.Term) *ir.Term {
	name, source := Describe(t), SourceOf(t)
	column, isColumn := ColumnOf(t)
	switch {
	case source == Held && !words.IsKey(name), isOfClock(t):
		return ir.Anything
	case isColumn && column.Known && !column.TellsOwner():
		return ir.Equals(0, name, t) // an attribute, which many rows may share
	case source == Row || source == New || words.IsID(name):
		return ir.Equals(ir.RowID, name, t)
	case IsSecret(t):
		return ir.Equals(ir.GlobalKey, name, t)
	case source == Given && !RootOf(t).IsReceiver() && (words.IsKey(name) || t.Kind == ir.KindElem),
		source == Unknown, source == Constant && t.Has(ir.HasElem), source == Context && t.Kind == ir.KindField && ir.IsContextKey(t.Text) && !words.IsPerson(t.Text[strings.LastIndexByte(t.Text, '/')+1:]),
		t.Kind == ir.KindField && t.Text == ir.RangeKey:
		return ir.Opaque(t)
	}
	return ir.Equals(0, name, t)
}

// partitionPredicate lowers what selects a site's partition or container.
func (r reading) partitionPredicate(site ir.Site) *ir.Term {
	pred := ir.Anything
	for _, item := range site.Partition.Items() {
		if item.Kind == ir.KindSpread {
			item = item.Inner()
		}
		if part := r.partitionPart(site, item); !part.Is(ir.Anything) {
			pred = ir.And(pred, part)
		}
	}
	return pred
}

func (r reading) partitionPart(site ir.Site, item *ir.Term) *ir.Term {
	if item.Mark()&ir.PerTenant != 0 && !site.Is(ir.Remote|ir.BySignature) {
		return ir.Nothing
	}
	// A container that is made on a miss, and then kept, is the kept one.
	if kept := slices.DeleteFunc(item.Alternatives(), IsFresh); len(kept) == 1 {
		item = kept[0]
	}
	if choice := item.Bare(); isPooled(choice) && site.Store == ir.Table {
		return ir.Choice(choice.Cond(), r.partitionPart(site, choice.Then()), r.partitionPart(site, choice.Else()))
	}
	isClient := site.Is(ir.Remote) && (RootOf(item).IsReceiver() || item.Bare().Kind == ir.KindRecord)
	if tenant := TenantOfHandle(item); tenant != nil && !isClient {
		if kind := item.Bare().Kind; kind == ir.KindConcat || kind == ir.KindChoice {
			return r.keyPredicate(item)
		}
		return ir.Equals(ir.TenantColumn(tenant.Mark().Boundary()), "", tenant)
	}
	switch source := SourceOf(item); {
	case IsEntry(site), site.Is(ir.Variable), site.Store == ir.Table && !site.Is(ir.Unlisted|ir.BySignature) && !item.Has(ir.HasTenant):
		if item.Has(ir.HasTenant) && source == Unknown {
			return ir.Opaque(item)
		}
		return ir.Anything
	case site.Is(ir.BySignature):
		if item.Has(ir.HasTenant) && source != Composite {
			return ir.Opaque(item)
		}
		return ir.Anything
	case source == Unknown && !IsConstructed(RootOf(item)), source == Context:
		return ir.Opaque(item)
	case source == Client, source == Row:
		return ir.Equals(ir.ParentID|ir.Schemaless, Describe(item), item)
	case source == Composite && (item.Bare().Kind == ir.KindConcat || item.Bare().Kind == ir.KindChoice):
		return r.keyPredicate(item)
	case Supplied(ir.List(item)):
		return ir.Opaque(item)
	}
	return ir.Anything
}

// isPooled reports whether a handle is either the one that is kept for a tenant, or another.
func isPooled(choice *ir.Term) bool {
	return choice.Kind == ir.KindChoice && choice.Span() < budget.Alternatives && slices.ContainsFunc(choice.Sides(), func(side *ir.Term) bool {
		return SourceOf(side) == Row && TenantOfHandle(side) != nil
	})
}

// Supplied reports whether a parameter names a partition, or is a handle to one.
func Supplied(partition *ir.Term) bool {
	return slices.ContainsFunc(partition.Items(), func(item *ir.Term) bool {
		whole := item.Root().Kind == ir.KindParam || item.Kind == ir.KindSpread
		return item.Find(ir.HasParam, func(t *ir.Term) bool {
			return (t.Kind == ir.KindParam || t.Kind == ir.KindField) && t.FromCaller() && (whole || words.IsPartition(t.Text))
		}) != nil
	})
}

// Handle returns the cache of a site, or Zero if the function made it itself.
func Handle(site ir.Site) *ir.Term {
	handle := site.Partition
	if handle.Bare().Kind == ir.KindList && !site.Is(ir.Variable) {
		handle = ir.At(handle, 0)
	}
	if kept := slices.DeleteFunc(handle.Alternatives(), IsFresh); len(kept) > 0 {
		return kept[0]
	}
	return ir.Zero
}

// IsFresh reports whether a container was made for the request that uses it.
func IsFresh(handle *ir.Term) bool {
	switch root := handle.Root(); root.Kind {
	case ir.KindZero, ir.KindOverlay, ir.KindList:
		return true
	case ir.KindRecord:
		return IsFresh(root.Base())
	default:
		return IsConstructed(root)
	}
}

// KeyPrefix returns the constant text that a key starts with, and whether more follows.
func KeyPrefix(key *ir.Term) (prefix string, more bool) {
	if key.Bare().Kind == ir.KindList {
		key = ir.At(key, 0)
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

// ConstantText returns all the fixed text in a value.
func ConstantText(t *ir.Term) string {
	var b strings.Builder
	t.Flows(0, func(t *ir.Term) bool {
		if t.Kind == ir.KindConst {
			b.WriteString(t.Text + " ")
		}
		return t.Kind != ir.KindResult && t.Kind != ir.KindMarked
	})
	return b.String()
}

// RunsTogether reports whether a key joins the tenant and another value with nothing between them.
func RunsTogether(key *ir.Term) bool {
	varies := func(part *ir.Term) bool {
		source := SourceOf(part)
		isSetting := source == Held || RootOf(part).IsReceiver() && part.Mark() == 0
		return !part.IsConstant() && part.Kind != ir.KindChoice && !isSetting
	}
	return key.Find(ir.HasTenant, func(t *ir.Term) bool {
		parts := t.Parts()
		for i := 1; i < len(parts); i++ {
			if a, b := parts[i-1], parts[i]; varies(a) && varies(b) && (a.Mark()|b.Mark()).Boundary() != 0 {
				return true
			}
		}
		return false
	}) != nil
}

// IsKept reports whether a result was read from a cache.
func IsKept(result *ir.Term) bool { return keysOf(result) != nil }
