package eval

import (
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
	if f.examine(key); !isContainer(m) {
		if m.Bare().Is(ir.Input(ir.FromQuery)) {
			m = ir.Field(m, "#all") // a check of a parameter's first value says nothing of the others
		}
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

func (f *frame) mapDelete(in *ir.Instr) {
	m := f.arg(in, 0)
	if len(in.Args) == 1 {
		if m.Kind == ir.KindRecord {
			f.update(f.operand(in, 0), ir.EmptyMap)
		}
		return
	}
	switch name, isFixed := f.arg(in, 1).Literal(); {
	case isFixed && !isContainer(m):
		f.update(f.operand(in, 0), ir.With(m, name, ir.Zero))
	case m.Mark()&ir.Tabular != 0:
		site := containerSite(f.freeze(m), ir.Delete)
		site.Key = f.frozen(in, 1)
		f.touchSite(site, in)
	case !isFixed && m.Root().Kind == ir.KindInput, m.Kind == ir.KindRecord && facts.Chosen(f.frozen(in, 1)) != nil:
		f.update(f.operand(in, 0), withoutSomeKeys(m))
	case !isContainer(m) && m.Has(ir.HasInput|ir.HasParam) && f.frozen(in, 1).Root().Kind == ir.KindResult:
		crossedOff := ir.Approved("", ir.Derived(ir.Ambient, ir.Key(f.freeze(m)), f.frozen(in, 1)))
		f.update(f.operand(in, 0), ir.Choice(crossedOff, ir.EmptyMap, m)) // it is empty once each key has had its row
	}
}

func withoutSomeKeys(m *ir.Term) *ir.Term {
	return ir.Choice(ir.Same(ir.Key(m), ir.Unknown("deleted key")), ir.EmptyMap, m)
}

// ranged returns the element that a loop over a map is at. A loop over a
// long-lived map reads all of it.
func (f *frame) ranged(in *ir.Instr) *ir.Term {
	m := f.arg(in, 0)
	if site, ok := f.scanOf(m, in.Text == ir.RangeKey); ok && in.Pos.Line != 0 {
		return ir.Picked(f.touchSite(site, in), f.pickOf(in))
	}
	return f.element(m, in)
}

// scanOf returns the site of a read of all of a map, if that is an access. byKey says that the keys may decide which entries count.
func (f *frame) scanOf(m *ir.Term, byKey bool) (ir.Site, bool) {
	switch role := f.fn.Role; {
	case m.Mark()&ir.LongLived == 0 || m.Mark()&ir.PerTenant != 0:
	case m.Mark()&ir.Tabular != 0 && f.known.Tenant != "" && !byKey:
		return f.searchOf(f.freeze(m)), true
	case !role.Known:
		return containerSite(f.freeze(m), ir.Scan), true
	case role.Action == ir.Search:
		return f.searchOf(f.freeze(m)), true
	}
	return ir.Site{}, false
}

// searchOf returns the site of a look through a list or map that the program holds.
func (f *frame) searchOf(held *ir.Term) ir.Site {
	site := ir.Site{Store: ir.Table, Action: ir.Read, Flags: ir.Variable, Name: facts.Describe(held), Partition: held}
	if role := f.fn.Role; role.Known && role.Action == ir.Search {
		if site.Store, site.Action = role.Store, ir.Search; role.Store == ir.Cache {
			site.Store = ir.Index // a semantic cache
		}
	} else if role.Known && role.Action == ir.Delete && role.Store == ir.Index {
		site.Store = ir.Index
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
	if root.Kind != ir.KindParam && (root.Kind != ir.KindGlobal || !f.changed[f.consult(root.Text)]) || !searches && f.known.Tenant == "" {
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

// noteNamespaceTest notes a comparison with a namespace that the function is given, which may be how a loop tests the tenant.
func (f *frame) noteNamespaceTest(operands []*ir.Term) {
	isNamespace := func(t *ir.Term) bool { return t.Kind == ir.KindParam && words.IsNamespace(t.Text) }
	if slices.ContainsFunc(operands, isNamespace) && !slices.ContainsFunc(operands, (*ir.Term).IsConstant) {
		f.flags |= ir.TestsNamespace
	}
}
