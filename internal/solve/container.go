package solve

import (
	"slices"

	"github.com/tenantvet/tenantvet/internal/ir"
)

// containerMark returns the marks of the long-lived container that a map is or lies in.
func containerMark(t *ir.Term) ir.Mark {
	const container = ir.LongLived | ir.Recollects
	switch bare := t.Bare(); {
	case t.Mark()&container != 0:
		return t.Mark() & container
	case bare.Kind == ir.KindChoice && bare.Size() < 200:
		return containerMark(bare.Args[1]) | containerMark(bare.Args[2])
	case bare.Kind == ir.KindResult:
		for _, site := range Sites(bare) {
			if mark := containerMark(site.Partition); site.Action == ir.Read && mark != 0 {
				return mark
			}
		}
	}
	return 0
}

func isContainer(t *ir.Term) bool { return containerMark(t) != 0 }

func containerSite(m *ir.Term, action ir.Action) ir.Site {
	site := ir.Site{Store: ir.Cache, Action: action, Partition: m, Name: Describe(m)}
	if containerMark(m)&ir.Recollects != 0 {
		site.Store, site.Flags = ir.Memory, ir.Keyed
	}
	return site
}

func (f *frame) touch(site ir.Site, pos ir.Pos) *ir.Term {
	f.flags |= ir.ReachesData
	event := f.record(ir.Relower, site.Term(), pos)
	event.Result = resultOf([]ir.Site{site})
	return event.Result
}

func (f *frame) mapLookup(in *ir.Instr) *ir.Term {
	m, key := f.arg(in, 0), f.frozen(in, 1)
	if !isContainer(m) {
		return ir.Lookup(m, key)
	}
	site := containerSite(f.freeze(m), ir.Read)
	site.Key = key
	return f.touch(site, in.Pos)
}

func (f *frame) mapUpdate(in *ir.Instr) {
	m, key, value := f.arg(in, 0), f.frozen(in, 1), f.regs[in.Args[2]]
	if isContainer(m) {
		site := containerSite(f.freeze(m), ir.Insert)
		site.Key, site.Value = key, f.freeze(value)
		f.touch(site, in.Pos)
		return
	}
	ref := f.place(f.regs[in.Args[0]])
	if name, ok := key.Literal(); ok {
		f.update(ref, ir.With(m.Untyped(), name, value))
	} else {
		f.update(ref, ir.Overlay(ir.Replaces, m.Untyped(), ir.Pair(key, value)))
	}
}

// ranged notes a loop over a whole long-lived map.
func (f *frame) ranged(in *ir.Instr) {
	if m := f.arg(in, 0); len(in.Args) == 1 && in.Pos.Line != 0 && m.Mark()&ir.LongLived != 0 && !f.Func.Role.Known {
		f.touch(containerSite(f.freeze(m), ir.Scan), in.Pos)
	}
}

// storeShared notes an assignment to something that outlives the call: a
// package variable, a conversation buffer, or what a sync.Once fills.
func (f *frame) storeShared(in *ir.Instr, ref, root, value *ir.Term) {
	if f.Func.Is(ir.IsStartup) || in.Pos.Line == 0 {
		return
	}
	old := f.stored(&f.heap, ref, 0)
	isBuffer := (old.Mark()|ir.Mark(ref.Num)*ir.Mark(len(ref.Args)))&ir.Recollects != 0 && !in.Class.Is(ir.Container)
	if !isBuffer && f.once == nil && root.Root().Kind != ir.KindGlobal {
		return
	}
	value = f.freeze(value)
	site := ir.Site{Store: ir.Cache, Action: ir.Insert, Flags: ir.Variable, Partition: f.freeze(old), Value: value}
	if site.Name = Describe(site.Partition); len(ref.Args) > 0 && ref.Text != elementStep {
		site.Name = ref.Text
	}
	switch {
	case isBuffer:
		appends := slices.ContainsFunc(value.Items(), func(item *ir.Term) bool {
			return item.Kind == ir.KindSpread && item.Args[0].Mark()&ir.Recollects != 0
		})
		if appends && old.Mark()&ir.Recollects != 0 {
			site.Store = ir.Memory
			f.flags |= ir.ReachesData
			f.record(ir.OwnBuffer, site.Term(), in.Pos)
		}
	case value.Has(ir.HasTenant | ir.HasResult | ir.HasParam):
		if site.Partition = root; f.once != nil {
			site.Partition = f.once
		}
		f.record(ir.Relower, site.Term(), in.Pos)
	}
}

// scanned notes that a store's own search method ranks what its receiver
// holds. The comparisons that it makes on the way are its filter.
func (f *frame) scanned(returned *ir.Term) {
	isHeld := func(t *ir.Term) bool {
		return t.Root().IsReceiver() && t.Bare().Kind != ir.KindParam
	}
	var preds []*ir.Term
	var held *ir.Term
	Values(returned, ir.HasParam, func(t *ir.Term) bool {
		switch {
		case t.Kind == ir.KindResult:
			return false
		case t.Kind == ir.KindElem && isHeld(t):
			if held = t.Args[0]; len(t.Args) == 2 {
				preds = append(preds, ir.Equals(ir.Schemaless, "", t.Args[1]))
			}
		case t.Kind == ir.KindSpread && isHeld(t.Args[0]), t == returned && isHeld(t):
			held = t
		case t.Kind == ir.KindDerived && t.Num != 0:
			preds = append(preds, ir.Opaque(ir.Unknown("")))
		}
		return true
	})
	if held == nil {
		return
	}
	for _, cond := range f.conditions {
		preds = append(preds, f.filterOf(cond, isHeld))
	}
	returned.Walk(ir.HasTenant, func(t *ir.Term) bool {
		if t.Kind == ir.KindChoice {
			preds = append(preds, f.filterOf(t.Args[0], isHeld)) // a helper's filter
		}
		return true
	})
	site := ir.Site{Store: f.fn.Role.Store, Action: ir.Search, Name: Describe(held), Filter: ir.And(preds...)}
	if site.Store == ir.Cache {
		site.Store = ir.Index
	}
	f.touch(site, f.fn.Pos)
}

// filterOf returns what a condition on a held element says of the elements that are returned.
func (f *frame) filterOf(cond *ir.Term, isHeld func(*ir.Term) bool) *ir.Term {
	for cond.Kind == ir.KindNot {
		cond = cond.Args[0]
	}
	if cond.Kind == ir.KindSame {
		for i, side := range cond.Args {
			other := cond.Args[1-i]
			if !isHeld(side) || side.Bare().Kind != ir.KindField || other.Bare().Kind == ir.KindConst {
				continue
			}
			pred := ir.Equals(f.world.Words.Field(side.Bare().Text)|ir.TenantColumn(side.Mark().Boundary()), side.Bare().Text, other)
			if slices.ContainsFunc(f.conditions, func(c *ir.Term) bool { return c.Is(ir.Not(ir.IsEmpty(other))) || c.Is(ir.IsEmpty(other)) }) {
				return ir.Optional(ir.ByAuthor, other, pred)
			}
			return pred
		}
	}
	// A test that the code makes in some other way, of an element against a tenant or a filter.
	held, given := false, false
	cond.Walk(ir.HasParam, func(t *ir.Term) bool {
		held = held || t.Kind == ir.KindElem && isHeld(t)
		given = given || t.Mark().Boundary() != 0 && !isHeld(t) || t.Kind == ir.KindParam && f.Func.Vars[t.Index()].Class.Is(ir.Container|ir.Function)
		return true
	})
	if held && given {
		return ir.Opaque(ir.Unknown(""))
	}
	return ir.Anything
}
