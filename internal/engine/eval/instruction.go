package eval

import (
	"slices"

	"github.com/tenantvet/tenantvet/internal/engine/facts"
	"github.com/tenantvet/tenantvet/internal/ir"
)

// instruction evaluates one instruction, and reports whether the path goes on.
func (f *frame) instruction(in *ir.Instr) bool {
	switch in.Op {
	case ir.OpStop:
		return false
	case ir.OpReturn:
		f.exit(in)
		return false
	case ir.OpCall:
		return f.call(in)
	case ir.OpStore:
		f.store(in)
	case ir.OpUpdate:
		f.mapUpdate(in)
	case ir.OpDelete:
		f.mapDelete(in)
	case ir.OpSend:
		f.record(in.Pos, &Handoff{Kind: QueuesJob, Name: in.Text, Value: f.frozen(in, 0)})
	case ir.OpPut:
		f.put(in)
	default:
		f.regs[in.Dst] = f.compute(in)
	}
	return true
}

// operand returns an operand as it is, arg its value, and frozen that without places.
func (f *frame) operand(in *ir.Instr, i int) *ir.Term { return f.regs[in.Args[i]] }
func (f *frame) arg(in *ir.Instr, i int) *ir.Term     { return f.value(f.regs[in.Args[i]]) }
func (f *frame) frozen(in *ir.Instr, i int) *ir.Term  { return f.freeze(f.regs[in.Args[i]]) }

func (f *frame) compute(in *ir.Instr) *ir.Term {
	switch in.Op {
	case ir.OpConst:
		if in.Num == 0 {
			return ir.Const(in.Text)
		}
		return ir.New(ir.KindConst, 1, in.Text)
	case ir.OpGlobal:
		if f.isMadeForThisCall(in.Text) {
			return f.alloc(f.unknown())
		}
		if in.Mark&ir.LongLived != 0 && !f.changed[f.consult(in.Text)] {
			return f.adopt(ir.Global(in.Text))
		}
		return f.adopt(ir.Marked(in.Mark, in.Text, ir.Global(in.Text)))
	case ir.OpNew:
		return f.alloc(initialContent(in.Num))
	case ir.OpCopy:
		return f.named(in, f.operand(in, 0))
	case ir.OpFieldAddr:
		return fieldPlace(f.place(f.operand(in, 0)), in.Text, in.Mark)
	case ir.OpAddress:
		return addressOf(f.place(f.operand(in, 0)))
	case ir.OpElemAddr:
		return f.elementPlace(in)
	case ir.OpLoad:
		return f.load(in)
	case ir.OpField:
		return f.named(in, ir.Field(f.arg(in, 0), in.Text))
	case ir.OpIndex:
		if len(in.Args) > 1 {
			i, _ := f.arg(in, 1).Int()
			return ir.At(f.arg(in, 0), max(i, 0))
		}
		return f.ranged(in)
	case ir.OpKey:
		if r := f.rounds[in.Num-1]; r != nil && r.key != nil {
			return r.key
		}
		f.openKeys(f.arg(in, 0))
		return ir.PickedKey(f.arg(in, 0), f.pickOf(in))
	case ir.OpTake:
		return f.taken(in)
	case ir.OpMatches:
		if len(in.Args) > 1 && isTenantText(f.frozen(in, 1)) {
			return ir.True
		}
		return f.status(ir.Implied(ir.IsEmpty(f.frozen(in, 0)), false), ir.True)
	case ir.OpLookup:
		return f.named(in, f.mapLookup(in))
	case ir.OpValue:
		return f.named(in, f.arg(in, 0).Untyped())
	case ir.OpRest:
		return rest(f.arg(in, 0).Untyped())
	case ir.OpFirst:
		return first(f.arg(in, 0).Untyped(), f.arg(in, 1))
	case ir.OpTyped:
		return f.typed(in)
	case ir.OpClosure:
		return f.closure(in)
	case ir.OpUnknown:
		if in.Num != 0 {
			f.flags |= ir.ReadsInput
			return ir.Input(ir.Origin(in.Num))
		}
		return f.unknown()
	}
	return f.operate(in)
}

// isTenantText reports whether an interface holds a tenant as a plain string. Any other value in one has its type with it.
func isTenantText(held *ir.Term) bool {
	return held.Kind == ir.KindMarked && held.Mark().Boundary() != 0 && held.Mark()&ir.Holder == 0 && held.TypeName() == ""
}

func rest(list *ir.Term) *ir.Term {
	if bare := list.Bare(); bare.Kind == ir.KindList && len(bare.Args) > 1 && bare.Args[0].Kind != ir.KindSpread && !bare.IsPair() && !bare.Args[0].Has(ir.HasElem) {
		return ir.List(bare.Args[1:]...)
	}
	return list
}

// first returns so many items of a list that is known whole, or else the list.
func first(list, count *ir.Term) *ir.Term {
	if n, ok := count.Int(); ok && isPlainList(list.Bare()) && !list.Has(ir.HasElem) && !list.Bare().IsPair() && n < len(list.Items()) {
		return ir.List(list.Items()[:n]...)
	}
	return list
}

func initialContent(length int32) *ir.Term {
	const maxLiteral = 256
	switch {
	case length < 0:
		return ir.EmptyMap
	case length == 0:
		return ir.Zero
	case length > maxLiteral:
		return ir.Unknown("")
	}
	return ir.New(ir.KindList, 0, "", slices.Repeat([]*ir.Term{ir.Zero}, int(length))...)
}

// operate evaluates the operations that only combine values.
func (f *frame) operate(in *ir.Instr) *ir.Term {
	if in.Op == ir.OpAppend && len(in.Args) == 2 {
		list, more := f.arg(in, 0), f.arg(in, 1)
		if !doubles(list, more) {
			return ir.Append(list, more)
		}
	}
	args := make([]*ir.Term, len(in.Args))
	for i := range args {
		args[i] = f.frozen(in, i)
	}
	if in.Op == ir.OpIsEmpty || in.Op == ir.OpIsNil || in.Op == ir.OpSame && args[1].IsZero() {
		if found := f.found[in.Args[0]]; found != nil {
			return ir.Not(found)
		}
	}
	switch in.Op {
	case ir.OpConcat:
		if len(args) == 2 && !doubles(args[0], args[1]) {
			return ir.Concat(listed(args[0], f.branch.path), listed(args[1], f.branch.path))
		}
	case ir.OpSum:
		if isCounter(args[0]) && isCounter(args[1]) {
			return ir.Sum(args[0], args[1])
		}
	case ir.OpLen:
		if rows := copiedFrom(args[0].Untyped()); rows.Kind == ir.KindResult {
			return ir.Len(rows)
		}
		return ir.Len(args[0].Untyped())
	case ir.OpSame:
		if !args[0].IsZero() && !args[1].IsZero() {
			f.examine(args...)
		}
		f.noteNamespaceTest(args)
		return ir.Same(args[0], args[1])
	case ir.OpIsEmpty:
		return ir.IsEmpty(args[0])
	case ir.OpIsNil:
		return ir.IsNil(args[0])
	case ir.OpFailed:
		return ir.Failed(args[0])
	case ir.OpNot:
		return ir.Not(args[0])
	case ir.OpTest:
		if in.Num == ir.IsShorter && countsRows(args[0]) {
			return ir.Not(ir.Same(args[0], args[1])) // rows are fewer than their ids, or as many
		}
		return f.rankTest(in.Num, args)
	}
	return ir.Derived(uint32(in.Num), args...)
}

// countsRows reports whether a number is the length of a result, or may be a count that a statement has returned.
func countsRows(n *ir.Term) bool {
	if n.Kind == ir.KindLen {
		return n.Inner().Core().Kind == ir.KindResult
	}
	column, ok := facts.ColumnOf(n)
	return ok && (column.IsCount() || !column.Known)
}

// doubles reports whether joining two values could make their size grow exponentially.
func doubles(a, b *ir.Term) bool {
	const large = 2000
	return a.Size() > large && a.Is(b)
}

// isCounter reports whether a number may be the position of a placeholder.
func isCounter(t *ir.Term) bool {
	switch t = t.Untyped(); t.Kind {
	case ir.KindMarked:
		return t.Mark() == ir.Addressed && isCounter(t.Inner())
	case ir.KindZero, ir.KindConst, ir.KindLen, ir.KindSum, ir.KindParam:
		return true
	case ir.KindField:
		return t.Root().Kind == ir.KindParam
	case ir.KindChoice:
		// Nested choices are not followed: only their counters become sums.
		return !slices.ContainsFunc(t.Sides(), func(alt *ir.Term) bool { return alt.Kind != ir.KindChoice && !isCounter(alt) })
	}
	return false
}

// named applies an instruction's mark to a value.
func (f *frame) named(in *ir.Instr, t *ir.Term) *ir.Term {
	if in.Mark == 0 {
		return t
	}
	if ref := t.Untyped(); ref.Kind == ir.KindRef {
		marked := ir.Marked(in.Mark, in.Text, f.value(t))
		if f.notice(marked, ""); len(ref.Args) == 0 && !f.objects[ref.Num].external {
			f.update(ref, marked)
		}
		return t
	}
	t = ir.Marked(in.Mark, in.Text, t)
	f.notice(t, "")
	return t
}

func (f *frame) load(in *ir.Instr) *ir.Term {
	ref := pointee(f.operand(in, 0).Untyped())
	if ref.Kind != ir.KindRef {
		if own, ok := f.adopted[ref.Hash()]; ok {
			ref = own
		} else {
			return f.named(in, f.value(ref))
		}
	}
	t := f.stored(&f.heap, ref, 0)
	f.notice(t, "")
	switch {
	case in.Num == 1 && !in.Class.Is(ir.Reference):
		return f.heldRows(f.value(t), in)
	case in.Class.Is(ir.Reference) && t.Untyped().Kind == ir.KindRef:
		return t
	case in.Class.Is(ir.Reference) && t.Kind != ir.KindZero && t.Kind != ir.KindTyped && len(ref.Args) > 0:
		return ref // what a field points to lives in the field
	case in.Class.Is(ir.Reference) && t.Kind != ir.KindZero && t.Kind != ir.KindTyped && !f.objects[ref.Num].external:
		// What a variable points to becomes an object, so that later loads see what is written through this one.
		object := f.alloc(t)
		f.write(ref, object)
		return object
	case in.Class.Is(ir.Reference):
		return t
	}
	return f.named(in, f.value(t))
}

func (f *frame) store(in *ir.Instr) {
	ref, value := f.place(f.operand(in, 0)), f.operand(in, 1)
	f.storeShared(in, ref, value)
	if in.Class.Is(ir.Request) && len(ref.Args) == 0 && f.stored(&f.heap, ref, 0).Kind != ir.KindZero {
		f.update(ref, f.freeze(value)) // a framework's context takes on what its new request carries
		return
	}
	if len(ref.Args) == 0 && f.objects[ref.Num].external && f.objects[ref.Num].initial.Bare().Kind == ir.KindGlobal {
		// Other functions may set what is left unset here.
		f.share(f.objects[ref.Num].initial, value)
	}
	f.write(ref, value)
}

// share makes an object a part of the package variable that now holds it.
func (f *frame) share(global, value *ir.Term) {
	if object := f.value(value); value.Kind == ir.KindRef && (object.Kind == ir.KindZero || object.Kind == ir.KindRecord && object.Base().Kind == ir.KindZero) {
		entries, _ := object.Entries()
		f.update(value, ir.Record(global, entries))
	}
}

func (f *frame) elementPlace(in *ir.Instr) *ir.Term {
	list := f.operand(in, 0)
	if len(in.Args) > 1 {
		return ir.New(ir.KindRef, 0, elementStep, f.place(list), f.arg(in, 1))
	}
	if r := f.rounds[in.Num-1]; r != nil && r.item != nil && r.over.Is(f.value(list)) {
		return f.alloc(r.item)
	}
	return ir.New(ir.KindRef, uint32(f.pickOf(in)), elementStep, f.place(list))
}

// typed puts a value in an interface. A list is marked as one, since finding a
// row by a list says less than finding it by one id.
func (f *frame) typed(in *ir.Instr) *ir.Term {
	value, shape := f.operand(in, 0), in.Shape
	if kind := value.Bare().Kind; uint32(in.Mark)&ir.Many != 0 && len(shape.Args) == 0 && (kind == ir.KindDerived || kind == ir.KindParam || kind == ir.KindField) {
		value = ir.Marked(ir.Several, "", value)
	}
	return f.typeArgs.instantiate(ir.Typed(uint32(in.Mark), in.Text, shape, value))
}
