package eval

import (
	"cmp"
	"slices"

	"github.com/tenantvet/tenantvet/internal/engine/facts"
	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/project/words"
)

// containerMark returns the marks of the long-lived container that a map is or lies in.
func containerMark(t *ir.Term) ir.Mark {
	const container = ir.LongLived | ir.Recollects
	switch bare := t.Bare(); {
	case t.Mark()&container != 0:
		return t.Mark() & container
	case bare.Kind == ir.KindGuarded:
		return containerMark(bare.Inner())
	case bare.Kind == ir.KindChoice && bare.Size() < 400:
		return containerMark(bare.Then()) | containerMark(bare.Else())
	case bare.Kind == ir.KindResult:
		for site := range bare.Sites {
			if mark := containerMark(site.Partition); site.Action == ir.Read && mark != 0 {
				return mark
			}
		}
	}
	return 0
}

func isContainer(t *ir.Term) bool { return containerMark(t) != 0 }

func containerSite(m *ir.Term, action ir.Action) ir.Site {
	site := ir.Site{Store: ir.Cache, Action: action, Partition: m, Name: facts.Describe(m)}
	if containerMark(m)&ir.Recollects != 0 {
		site.Store, site.Flags = ir.Memory, ir.Keyed
	}
	return site
}

// touchSite records an access that an instruction makes.
func (f *frame) touchSite(site ir.Site, in *ir.Instr) *ir.Term {
	return f.touch(site.Term(), f.serialOf(in.ID), in.Pos)
}

func (f *frame) mapLookup(in *ir.Instr) *ir.Term {
	m, key := f.arg(in, 0), f.frozen(in, 1)
	if !isContainer(m) {
		f.noteLookUp(in, key)
		f.noteGiven(m)
		row, found := ir.RowUnder(m, key)
		if row == nil {
			delete(f.found, in.Dst) // of an earlier round
			return ir.Lookup(m, key)
		}
		if f.found == nil {
			f.found = map[ir.Reg]*ir.Term{}
		}
		f.found[in.Dst] = f.status(found, ir.True)
		return row
	}
	site := containerSite(f.freeze(m), ir.Read)
	site.Key = key
	return f.touchSite(site, in)
}

func (f *frame) mapUpdate(in *ir.Instr) {
	m, key, value := f.arg(in, 0), f.frozen(in, 1), f.operand(in, 2)
	if isContainer(m) {
		site := containerSite(f.freeze(m), ir.Insert)
		site.Key, site.Value = key, f.freeze(value)
		f.touchSite(site, in)
		if ref := value.Untyped(); ref.Kind == ir.KindRef && len(ref.Args) == 0 {
			f.objects[ref.Num].keptAt = &site
		}
		return
	}
	ref := f.place(f.operand(in, 0))
	f.noteMemo(in, key, value)
	f.noteGiven(m)
	if name, ok := key.Literal(); ok {
		f.update(ref, ir.With(m.Untyped(), name, value))
	} else {
		f.update(ref, ir.Overlay(ir.Replaces, m.Untyped(), ir.Pair(key, value)))
	}
}

// ranged returns the element that a loop over a map is at. A loop over a
// long-lived map reads all of it.
func (f *frame) ranged(in *ir.Instr) *ir.Term {
	m := f.arg(in, 0)
	if in.Pos.Line == 0 || m.Mark()&ir.LongLived == 0 || m.Mark()&ir.PerTenant != 0 {
		return f.element(m, in)
	}
	site := containerSite(f.freeze(m), ir.Scan)
	if role := f.fn.Role; role.Known && role.Action == ir.Search {
		site = f.searchOf(f.freeze(m))
	} else if role.Known {
		return f.element(m, in)
	}
	return ir.Picked(f.touchSite(site, in), f.pickOf(in))
}

// searchOf returns the site of a look through a list or map that the program holds.
func (f *frame) searchOf(held *ir.Term) ir.Site {
	site := ir.Site{Store: ir.Table, Action: ir.Read, Flags: ir.Variable, Name: facts.Describe(held), Partition: held}
	if role := f.fn.Role; role.Known && role.Action == ir.Search {
		if site.Store, site.Action = role.Store, ir.Search; role.Store == ir.Cache {
			site.Store = ir.Index // a semantic cache
		}
	}
	for _, v := range f.fn.Vars[:f.fn.Params] {
		site.Needs |= v.Mark.Boundary()
	}
	return site
}

// heldRows returns what is read from a long-lived list. All its loads in one
// function are one access, which the loop around them may filter.
func (f *frame) heldRows(list *ir.Term, in *ir.Instr) *ir.Term {
	root := list.Root()
	searches := f.fn.Role.Known && f.fn.Role.Action == ir.Search
	if root.Kind != ir.KindParam && (root.Kind != ir.KindGlobal || !f.changed[root.Text]) || !searches && f.known.Tenant == "" {
		return list
	}
	if f.held == nil {
		f.held = map[uint64]*ir.Term{}
	}
	if f.held[list.Hash()] == nil {
		at := *in
		if searches {
			at.Pos = f.fn.Pos // the whole function is the search
		}
		f.held[list.Hash()] = f.touchSite(f.searchOf(list), &at)
	}
	return f.held[list.Hash()]
}

// storeShared notes an assignment to something that may outlive the request.
func (f *frame) storeShared(in *ir.Instr, ref, value *ir.Term) {
	if f.fn.Is(ir.IsStartup) || in.Pos.Line == 0 || in.Class.Is(ir.Request) {
		return
	}
	owner := ir.Zero
	if len(ref.Args) > 0 {
		owner = f.value(ref.Inner())
	}
	object := f.rootObject(ref)
	if kept := cmp.Or(entryOf(owner), object.keptAt); kept != nil && !in.Class.Is(ir.Numeric|ir.Bool|ir.Error) {
		// What a container holds is filled in after it was put there.
		entry := *kept
		entry.Action, entry.Value, entry.Flags = ir.Insert, f.freeze(value), entry.Flags|ir.Single
		f.touchSite(entry, in)
		return
	}
	if !object.external {
		return
	}
	old := f.stored(&f.heap, ref, 0)
	if f.acts = true; f.freeze(value).Bare().Is(f.freeze(old).Bare()) {
		return // as when a queue is cut shorter
	}
	f.indexed(in, ref, value)
	site := ir.Site{Store: ir.Cache, Action: ir.Insert, Flags: ir.Variable, Partition: f.freeze(old), Value: f.freeze(value)}
	if site.Name = facts.Describe(site.Partition); len(ref.Args) > 0 && ref.Text != elementStep {
		site.Name = ref.Text
	}
	if old.Mark()&ir.Recollects != 0 && !in.Class.Is(ir.Container) {
		if site.Store = ir.Memory; appendsTo(site.Value, site.Partition) && in.Mark != ir.PerTenant {
			site.Flags |= ir.Keyed
			f.touchSite(site, in)
		}
		return
	}
	if f.keepsForOthers(in, object.initial) && !words.IsLink(site.Name) && !appendsTo(site.Value, site.Partition) && carriesData(site.Value, in.Class) && (!in.Class.Is(ir.Numeric) || site.Value.Mark().Boundary() != 0 || site.Value.Core().Root().Kind == ir.KindResult) {
		site.Partition = cmp.Or(f.once, object.initial.Bare())
		f.touchSite(site, in)
	}
}

// entryOf returns the site at which a value was read from a long-lived container, or nil.
func entryOf(value *ir.Term) *ir.Site {
	for value = value.Bare(); value.Kind == ir.KindRecord; {
		value = value.Base().Bare()
	}
	for _, alt := range value.Alternatives() {
		if result := alt.Bare(); result.Kind == ir.KindResult {
			for site := range result.Sites {
				isSyncMap := facts.Handle(site).TypeName() == "sync.Map" || site.Action == ir.Insert && !site.Is(ir.Remote|ir.BySignature|ir.Variable)
				if site.Store == ir.Cache && (site.Action == ir.Read && isContainer(site.Partition) || isSyncMap) {
					return &site
				}
			}
		}
	}
	return nil
}

// keepsForOthers reports whether an assignment is to something that other requests see.
func (f *frame) keepsForOthers(in *ir.Instr, root *ir.Term) bool {
	switch root = root.Root(); {
	case root.Kind == ir.KindGlobal:
		return true
	case in.Mark == ir.PerTenant:
		return false
	}
	return f.once != nil || in.Mark == ir.LongLived && root.IsReceiver()
}

func carriesData(value *ir.Term, class ir.Class) bool {
	isAnswer := func(t *ir.Term) bool { return t.Kind == ir.KindDerived && t.Num&(ir.Unseen|ir.Response) != 0 }
	return !class.Is(ir.Bool|ir.Error|ir.Function|ir.Context) && (value.Has(ir.HasTenant|ir.HasResult|ir.HasParam) || value.Find(0, isAnswer) != nil)
}

func appendsTo(value, list *ir.Term) bool {
	return value.Bare().Kind == ir.KindList && slices.ContainsFunc(value.Items(), func(item *ir.Term) bool {
		return item.Kind == ir.KindSpread && (item.Inner().Bare().Is(list.Bare()) || item.Inner().Mark()&ir.Recollects != 0 || isHeldRows(item.Inner()))
	})
}

func isHeldRows(t *ir.Term) bool {
	t = t.Bare()
	return t.Kind == ir.KindResult && slices.ContainsFunc(slices.Collect(t.Sites), func(site ir.Site) bool { return site.Is(ir.Variable) })
}

// indexed notes that a store's own write method adds a document to what its receiver holds.
func (f *frame) indexed(in *ir.Instr, ref, list *ir.Term) {
	role := f.fn.Role
	writesDocuments := role.Known && role.Action == ir.Insert && role.Store != ir.Cache
	if !writesDocuments || f.knows.Tenant == "" || in.Mark == ir.PerTenant || len(ref.Args) == 0 {
		return
	}
	items := list.Items()
	if len(items) < 2 || items[0].Kind != ir.KindSpread || items[len(items)-1].Kind == ir.KindSpread {
		return
	}
	document := f.freeze(items[len(items)-1])
	f.touchSite(ir.Site{Store: role.Store, Action: ir.Insert, Flags: ir.BySignature, Name: ref.Text, Filter: ir.Equals(ir.Schemaless, "document", document)}, in)
}
