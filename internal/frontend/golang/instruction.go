package golang

import (
	"cmp"
	"go/constant"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"golang.org/x/tools/go/ssa"

	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/project/words"
)

func (b *body) instruction(instr ssa.Instruction) {
	switch v := instr.(type) {
	case *ssa.Alloc:
		in := ir.Instr{Op: ir.OpNew}
		if array, ok := deref(v.Type()).Underlying().(*types.Array); ok && (v.Comment == "varargs" || v.Comment == "slicelit") {
			in.Num = int32(array.Len())
		}
		b.define(v, in)
	case *ssa.MakeMap:
		b.define(v, ir.Instr{Op: ir.OpNew, Num: -1})
	case *ssa.MakeSlice:
		b.define(v, ir.Instr{Op: ir.OpNew})
	case *ssa.FieldAddr:
		b.field(v, ir.OpFieldAddr, v.X, v.Field)
	case *ssa.Field:
		b.field(v, ir.OpField, v.X, v.Field)
	case *ssa.IndexAddr:
		b.element(v, ir.OpElemAddr, v.X, v.Index)
	case *ssa.Index:
		b.element(v, ir.OpIndex, v.X, v.Index)
	case *ssa.Lookup:
		b.lookup(v)
	case *ssa.MapUpdate:
		b.update(v)
	case *ssa.Store:
		b.emit(ir.Instr{Op: ir.OpStore, Args: append(b.uses(v.Addr), b.passed(v.Val)...), Class: b.info(v.Val.Type()).class, Mark: b.assignmentMark(v.Addr), Pos: b.pos(v.Pos())})
	case *ssa.UnOp:
		b.unary(v)
	case *ssa.BinOp:
		b.binary(v)
	case *ssa.Slice:
		b.slice(v)
	case *ssa.Range:
		b.emit(ir.Instr{Op: ir.OpCopy, Dst: b.reg(v), Args: b.uses(v.X)})
	case *ssa.Next:
		r := b.define(v, ir.Instr{Op: ir.OpUnknown})
		b.emit(ir.Instr{Op: ir.OpKey, Dst: r + 1, Num: b.pick(v), Args: b.uses(v.Iter)})
		element := ir.Instr{Op: ir.OpIndex, Dst: r + 2, Num: b.pick(v), Args: b.uses(v.Iter)}
		if v.IsString {
			element = ir.Instr{Op: ir.OpDerive, Dst: r + 2, Args: b.uses(v.Iter)} // text that is copied rune by rune is still that text
		} else if isUsed(v, 2) {
			if element.Pos = b.pos(v.Iter.Pos()); examinesKey(v) {
				element.Text = ir.RangeKey
			}
		}
		b.emit(element)
	case *ssa.TypeAssert:
		b.assertion(v)
	case *ssa.MakeInterface:
		b.boxed(v)
	case *ssa.ChangeType:
		b.conversion(v, v.X)
	case *ssa.Convert:
		b.conversion(v, v.X)
	case *ssa.MultiConvert:
		b.conversion(v, v.X)
	case *ssa.ChangeInterface:
		b.conversion(v, v.X)
	case *ssa.SliceToArrayPointer:
		b.conversion(v, v.X)
	case *ssa.MakeClosure:
		b.closure(v.Fn.(*ssa.Function), v.Bindings, v)
	case ssa.CallInstruction:
		b.call(v)
	case *ssa.Send:
		b.put(v.Chan, v.X, v.Pos())
	case *ssa.Select:
		b.selection(v)
	case *ssa.Return:
		b.emit(ir.Instr{Op: ir.OpReturn, Args: b.passed(v.Results...)})
	case *ssa.Panic:
		b.emit(ir.Instr{Op: ir.OpStop})
	case *ssa.MakeChan:
		b.define(v, ir.Instr{Op: ir.OpNew})
	}
}

func (b *body) put(channel, value ssa.Value, at token.Pos) {
	b.send(value, at)
	in := ir.Instr{Op: ir.OpPut, Text: b.queueOf(channel), Args: b.uses(channel, value), Pos: b.pos(at)}
	if in.Text != "" {
		in.Shape = b.describeType(value.Type()).Shape
	}
	b.emit(in)
}

func (b *body) take(channel ssa.Value) ir.Instr {
	in := ir.Instr{Op: ir.OpTake, Text: b.queueOf(channel), Args: b.uses(channel)}
	if in.Text != "" {
		if job := channel.Type().Underlying().(*types.Chan).Elem(); !holdsFunctions(job) {
			in.Shape = b.describeType(job).Shape
		}
	}
	return in
}

// selection lowers a select, whose tuple is the chosen case, an ok, and what each receive got.
func (b *body) selection(v *ssa.Select) {
	next := b.reg(v)
	for range 2 {
		b.emit(ir.Instr{Op: ir.OpUnknown, Dst: next})
		next++
	}
	for _, state := range v.States {
		if state.Send != nil {
			b.put(state.Chan, state.Send, state.Pos)
			continue
		}
		take := b.take(state.Chan)
		take.Dst = next
		b.emit(take)
		next++
	}
}

func (b *body) field(v ssa.Value, op ir.Op, owner ssa.Value, i int) {
	field := fieldOf(owner.Type(), i)
	if field == nil {
		b.define(v, ir.Instr{Op: ir.OpDerive, Args: b.uses(owner)})
		return
	}
	if b.sharesRequest(owner.Type(), field) {
		b.define(v, ir.Instr{Op: ir.OpCopy, Args: b.uses(owner)})
		return
	}
	in := ir.Instr{Op: op, Text: field.Name(), Mark: b.fieldMark(owner.Type(), i), Args: b.uses(owner)}
	if origin := b.fieldOrigin(namedOf(owner.Type()), field); origin != 0 && !isAssigned(v) && !isOutgoing(owner) && !isOnlyAddedTo(v) {
		// The field's content comes from outside, whatever holds it.
		in.Args[0] = b.temporary(ir.Instr{Op: ir.OpUnknown, Num: int32(origin)})
		if !b.own(field.Pkg()) {
			in = ir.Instr{Op: ir.OpCopy, Args: in.Args} // it is all of that input, as a library's methods return it too
		}
	}
	b.define(v, in)
}

func (b *body) element(v ssa.Value, op ir.Op, list, index ssa.Value) {
	in := ir.Instr{Op: op, Args: b.uses(list)}
	if _, fixed := index.(*ssa.Const); fixed && (!b.counts || !isSlice(list.Type())) {
		in.Args = append(in.Args, b.use(index))
	} else {
		in.Num = b.pick(index)
	}
	b.define(v, in)
}

// pick tells the element under an index from those under others.
func (b *body) pick(index ssa.Value) int32 {
	if lp := b.layout.counters[index]; lp != nil {
		return b.layout.index[lp.header] + 1
	}
	return -1 - int32(b.use(index))
}

// countsMany reports whether a function compares a length with one, as code
// does that knows that there may be several.
func countsMany(fn *ssa.Function) bool {
	for _, block := range fn.Blocks {
		for _, instr := range block.Instrs {
			test, ok := instr.(*ssa.BinOp)
			if !ok || test.Op == token.LSS || test.Op == token.GEQ || test.Op == token.SUB || test.Op == token.ADD || !isInt(test.Y, 1) {
				continue
			}
			if call, ok := test.X.(*ssa.Call); ok && call.Call.Value.Name() == "len" {
				return true
			}
		}
	}
	return false
}

func isInt(v ssa.Value, n int64) bool {
	c, ok := v.(*ssa.Const)
	if !ok || c.Value == nil || c.Value.Kind() != constant.Int {
		return false
	}
	value, exact := constant.Int64Val(c.Value)
	return exact && value == n
}

// update takes a set of empty structs for one of booleans.
func (b *body) update(v *ssa.MapUpdate) {
	args := b.uses(v.Map, v.Key, v.Value)
	if member, ok := v.Value.Type().Underlying().(*types.Struct); ok && member.NumFields() == 0 {
		args[2] = b.temporary(ir.Instr{Op: ir.OpConst, Text: "true", Num: 1})
	}
	b.emit(ir.Instr{Op: ir.OpUpdate, Args: args, Pos: b.pos(v.Pos())})
}

func (b *body) lookup(v *ssa.Lookup) {
	m, ok := v.X.Type().Underlying().(*types.Map)
	if !ok {
		b.define(v, ir.Instr{Op: ir.OpDerive, Args: b.uses(v.X)})
		return
	}
	in := ir.Instr{Op: ir.OpLookup, Args: b.uses(v.X, v.Index), Pos: b.pos(v.Pos())}
	if key, fixed := v.Index.(*ssa.Const); fixed {
		if load, ok := v.X.(*ssa.UnOp); ok && key.Value != nil {
			if text, ok := b.statementIn(load.X, key.Value.ExactString()); ok {
				b.presence(b.define(v, ir.Instr{Op: ir.OpConst, Text: text}), v.CommaOk)
				return
			}
		}
		in.Text = b.keyName(v.Index)
		in.Mark = b.nameMark(b.Words.Tenant(in.Text), m.Elem())
	}
	if in.Mark == 0 {
		in.Mark, in.Text = b.localMark(v.Pos(), 0, m.Elem())
	}
	b.presence(b.define(v, in), v.CommaOk)
}

// presence defines the ok that follows a value.
func (b *body) presence(value ir.Reg, commaOK bool) {
	if commaOK {
		empty := b.temporary(ir.Instr{Op: ir.OpIsEmpty, Args: []ir.Reg{value}})
		b.emit(ir.Instr{Op: ir.OpNot, Dst: value + 1, Class: ir.Bool, Args: []ir.Reg{empty}})
	}
}

// isUsed reports whether member i of a tuple, or a single value, is used.
func isUsed(v ssa.Value, i int) bool {
	if _, ok := v.Type().(*types.Tuple); !ok {
		return len(*v.Referrers()) > 0
	}
	return slices.ContainsFunc(*v.Referrers(), func(user ssa.Instruction) bool {
		extract, ok := user.(*ssa.Extract)
		return ok && extract.Index == i && len(*extract.Referrers()) > 0
	})
}

func (b *body) unary(v *ssa.UnOp) {
	switch v.Op {
	case token.NOT:
		b.define(v, ir.Instr{Op: ir.OpNot, Args: b.uses(v.X)})
	case token.ARROW:
		r := b.define(v, b.take(v.X))
		if v.CommaOk {
			b.emit(ir.Instr{Op: ir.OpUnknown, Dst: r + 1})
		}
	case token.MUL:
		in := ir.Instr{Op: ir.OpLoad}
		switch addr := v.X.(type) {
		case *ssa.Global:
			if b.isNilID(addr) {
				b.define(v, ir.Instr{Op: ir.OpConst})
				return
			}
			if text, ok := b.syntax.texts[addr.Object()]; ok && !b.usage.has(assigned, addr.Name()) {
				b.define(v, ir.Instr{Op: ir.OpConst, Text: text})
				return
			}
		case *ssa.FieldAddr:
			field := fieldOf(addr.X.Type(), addr.Field)
			if field != nil {
				if text, ok := b.statementIn(addr.X, field.Name()); ok {
					b.define(v, ir.Instr{Op: ir.OpConst, Text: text})
					return
				}
			}
			if field != nil && b.isFrameworks(v.Type()) && b.sharesRequest(addr.X.Type(), field) {
				b.define(v, ir.Instr{Op: ir.OpCopy, Args: b.uses(addr)}) // what is set through it is set in its owner
				return
			}
			if made := b.usage[noteKey{handle, b.fieldName(field)}]; made.Symbol == plainText {
				b.define(v, ir.Instr{Op: ir.OpConst, Text: made.Value})
				return
			} else if made.Symbol != "" {
				// The call that made it is repeated, so that its text is in sight.
				kept := b.temporary(ir.Instr{Op: ir.OpLoad, Args: b.uses(addr)})
				info := &ir.CallInfo{
					Target: ir.ViaLibrary, Callee: made.Symbol, Flags: ir.HasReceiver,
					Params: make([]ir.Var, 2), Results: make([]ir.Var, 1),
				}
				b.define(v, ir.Instr{Op: ir.OpCall, Args: []ir.Reg{kept, b.literal(made.Value, 0)}, Call: info})
				return
			}
		case *ssa.Alloc:
			in.Mark, in.Text = b.nameMark(b.Words.Tenant(addr.Comment), v.Type()), addr.Comment
		}
		if in.Mark != 0 {
			in.Mark |= ir.Tentative
		} else {
			in.Text = ""
		}
		if isSlice(v.Type()) && b.writesElements(v) {
			in.Class = ir.Reference
		}
		if b.holdsRows(v) {
			in.Num, in.Pos = 1, cmp.Or(b.pos(v.Pos()), b.pos(v.X.Pos()))
		}
		in.Args = b.uses(v.X)
		b.define(v, in)
	default:
		b.define(v, ir.Instr{Op: ir.OpDerive, Args: b.uses(v.X)})
	}
}

// isNilID reports whether a variable is a library's name for the zero value of an id's type, as uuid.Nil is.
func (b *body) isNilID(global *ssa.Global) bool {
	isNamedSo := strings.HasPrefix(global.Name(), "Nil") || global.Name() == "Zero"
	return isNamedSo && isArray(deref(global.Type())) && !b.own(global.Object().Pkg())
}

// send notes a queued struct that has a tenant field.
func (b *body) send(job ssa.Value, at token.Pos) {
	t := unwrap(job).Type()
	for _, field := range b.info(t).tenantFields {
		if named := namedOf(t); named != nil && field.Mark.Boundary()&ir.Outer != 0 && !words.IsRecord(named.Obj().Name()) {
			value := b.use(job)
			for _, name := range field.Path {
				value = b.temporary(ir.Instr{Op: ir.OpField, Text: name, Args: []ir.Reg{value}})
			}
			b.emit(ir.Instr{Op: ir.OpSend, Text: named.Obj().Name() + "." + field.Path[len(field.Path)-1], Args: []ir.Reg{value}, Pos: b.pos(at)})
			return
		}
	}
}

// closure defines a function value. v is the MakeClosure, or the function itself.
func (b *body) closure(fn *ssa.Function, bindings []ssa.Value, v ssa.Value) ir.Reg {
	in := ir.Instr{Op: ir.OpClosure, Text: nameOf(fn), Args: b.uses(bindings...), Class: ir.Function, Dst: b.reg(v)}
	if fn.Parent() == nil {
		in.Num = int32(len(bindings)) // a method value binds its receiver
		in.Call = b.callOf(fn, bindings)
	}
	if _, plain := v.(*ssa.Function); plain {
		// It may be an operand of a phi, so it is defined where every block sees it.
		return b.shared("func "+in.Text, in)
	}
	b.emit(in)
	return in.Dst
}
