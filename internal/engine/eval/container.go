package eval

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
