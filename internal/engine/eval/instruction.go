package eval

import (
	"slices"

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
		if name, ok := f.arg(in, 1).Literal(); ok && !isContainer(f.arg(in, 0)) {
			f.update(f.regs[in.Args[0]], ir.With(f.arg(in, 0), name, ir.Zero))
		}
	case ir.OpSend:
		f.record(Queued, f.frozen(in, 0), in.Pos).Callee = in.Text
	default:
		f.regs[in.Dst] = f.compute(in)
	}
	return true
}

// arg returns the value of an operand; frozen also resolves the places in it.
func (f *frame) arg(in *ir.Instr, i int) *ir.Term    { return f.value(f.regs[in.Args[i]]) }
func (f *frame) frozen(in *ir.Instr, i int) *ir.Term { return f.freeze(f.regs[in.Args[i]]) }

func (f *frame) compute(in *ir.Instr) *ir.Term {
	switch in.Op {
	case ir.OpConst:
		if in.Num == 0 {
			return ir.Const(in.Text)
		}
		return ir.New(ir.KindConst, 1, in.Text)
	case ir.OpGlobal:
		return f.adopt(ir.Marked(in.Mark, in.Text, ir.Global(in.Text)))
	case ir.OpNew:
		return f.alloc(initialContent(in.Num))
	case ir.OpCopy:
		return f.named(in, f.regs[in.Args[0]])
	case ir.OpFieldAddr:
		return fieldPlace(f.place(f.regs[in.Args[0]]), in.Text, in.Mark)
	case ir.OpElemAddr:
		args := []*ir.Term{f.place(f.regs[in.Args[0]])}
		if len(in.Args) > 1 {
			args = append(args, f.arg(in, 1))
		}
		return ir.New(ir.KindRef, 0, elementStep, args...)
	case ir.OpLoad:
		return f.load(in)
	case ir.OpField:
		return f.named(in, ir.Field(f.arg(in, 0), in.Text))
	case ir.OpIndex:
		f.ranged(in)
		if len(in.Args) > 1 {
			i, _ := f.arg(in, 1).Int()
			return ir.At(f.arg(in, 0), max(i, 0))
		}
		return ir.Elem(f.arg(in, 0))
	case ir.OpKey:
		return ir.Key(f.arg(in, 0))
	case ir.OpLookup:
		return f.named(in, f.mapLookup(in))
	case ir.OpValue:
		return f.named(in, f.arg(in, 0).Untyped())
	case ir.OpTyped:
		return ir.Typed(uint32(in.Mark), in.Text, f.Package.Shapes[in.Num], f.regs[in.Args[0]])
	case ir.OpClosure:
		return f.closure(in)
	case ir.OpUnknown:
		if in.Num != 0 {
			return ir.Input(ir.Origin(in.Num))
		}
		return f.unknown()
	}
	return f.operate(in)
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
		f.keep(more)
		more = f.vouch(more)
		if !doubles(list, more) {
			return ir.Append(list, more)
		}
	}
	args := make([]*ir.Term, len(in.Args))
	for i := range args {
		args[i] = f.frozen(in, i)
	}
	switch in.Op {
	case ir.OpConcat:
		if len(args) == 2 && !doubles(args[0], args[1]) {
			return ir.Concat(args...)
		}
	case ir.OpSum:
		if isCounter(args[0]) && isCounter(args[1]) {
			return ir.Sum(args[0], args[1])
		}
	case ir.OpLen:
		return ir.Len(args[0].Untyped())
	case ir.OpSame:
		return ir.Same(args[0], args[1])
	case ir.OpIsEmpty:
		return ir.IsEmpty(args[0])
	case ir.OpFailed:
		return ir.Failed(args[0])
	case ir.OpNot:
		return ir.Not(args[0])
	case ir.OpTest:
		return f.unknown()
	}
	return ir.Derived(0, args...)
}

// doubles reports whether joining two values could make their size grow exponentially.
func doubles(a, b *ir.Term) bool {
	const large = 2000
	return a.Size() > large && a.Is(b)
}

// isCounter reports whether a number may be the position of a placeholder.
func isCounter(t *ir.Term) bool {
	switch t = t.Untyped(); t.Kind {
	case ir.KindZero, ir.KindConst, ir.KindLen, ir.KindSum, ir.KindParam:
		return true
	case ir.KindField:
		return t.Root().Kind == ir.KindParam
	case ir.KindChoice:
		// Nested choices are not followed: only their counters become sums.
		return !slices.ContainsFunc(t.Args[1:], func(alt *ir.Term) bool { return alt.Kind != ir.KindChoice && !isCounter(alt) })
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
	ref := f.regs[in.Args[0]].Untyped()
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
	ref, value := f.place(f.regs[in.Args[0]]), f.regs[in.Args[1]]
	if root := f.rootObject(ref); root.external {
		f.acts = true
		f.storeShared(in, ref, root.initial, value)
		f.indexed(in, ref, value)
	}
	f.write(ref, value)
}

// keep notes that a loaded row is collected on a path with a check, as a filter does.
func (f *frame) keep(items *ir.Term) {
	if f.Func.Role.Known && items.Kind == ir.KindList {
		f.collected = append(f.collected, f.facts)
	}
	if items.Has(ir.HasResult|ir.HasRef) && f.facts.test != nil {
		if items = f.freeze(items); items.Has(ir.HasResult) {
			f.Kept = append(f.Kept, Use{items, f.facts})
		}
	}
}

// vouch marks the items that are appended on a path where they have passed an
// owner check, since the facts of that path end with it.
func (f *frame) vouch(items *ir.Term) *ir.Term {
	if items.Kind != ir.KindList || len(items.Args) != 1 || items.Has(ir.HasRef) || !items.Has(ir.HasInput|ir.HasParam|ir.HasResult) || !f.facts.endsInCheck() {
		return items
	}
	if item := items.Args[0]; item.Kind != ir.KindTyped && item.Kind != ir.KindRecord && f.facts.Lenient(f.world.Enforced).Checked(item) {
		return ir.List(ir.Marked(ir.Vouched, "", item))
	}
	return items
}
