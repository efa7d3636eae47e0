package golang

import (
	"fmt"
	"go/ast"
	"go/constant"
	"go/types"
	"strings"

	"golang.org/x/tools/go/ssa"

	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/project/words"
)

// body holds the state for one function.
type body struct {
	*lowerer
	fn        *ssa.Function
	result    *ir.Func
	code      *ir.Body
	layout    *layout
	registers map[ssa.Value]ir.Reg
	constants map[string]ir.Reg
	prologue  []ir.Instr
	current   []ir.Instr
	// counts is set if the function tests whether there is more than one of something.
	counts bool
}

func (l *lowerer) function(fn *ssa.Function) (result *ir.Func) {
	result = &ir.Func{Name: nameOf(fn), Pos: l.pos(fn.Pos()), Params: int32(len(fn.Params))}
	defer func() {
		if r := recover(); r != nil {
			result.Failure = fmt.Sprint("cannot lower: ", r)
		}
	}()
	b := &body{lowerer: l, fn: fn, result: result, code: new(ir.Body), registers: map[ssa.Value]ir.Reg{}, constants: map[string]ir.Reg{}, counts: countsMany(fn)}
	if syntax := fn.Syntax(); syntax != nil && result.Pos.Line != 0 {
		result.Lines = max(l.pos(syntax.End()).Line-result.Pos.Line+1, 0)
	}
	b.header()
	b.layout = newLayout(fn)
	for _, block := range b.layout.blocks {
		b.code.Blocks = append(b.code.Blocks, b.block(block))
	}
	b.code.Blocks[0].Instrs = append(b.prologue, b.code.Blocks[0].Instrs...)
	result.SetBody(b.code)
	return result
}

func (b *body) header() {
	fn, result := b.fn, b.result
	outer := fn
	for outer.Parent() != nil {
		outer = outer.Parent()
		result.Flags |= ir.IsLiteral
	}
	result.Display = outer.Name()
	if obj, ok := outer.Object().(*types.Func); ok {
		result.Display = display(obj)
	}
	if fn.Pos().IsValid() && b.syntax.generated[b.Fset.File(fn.Pos())] {
		result.Flags |= ir.IsGenerated
	}
	if name := fn.Name(); name == "main" || name == "init" || strings.HasPrefix(name, "init#") {
		result.Flags |= ir.IsStartup
	}
	if forgives(fn) {
		result.Flags |= ir.Forgives
	}
	if _, ok := fn.Syntax().(*ast.RangeStmt); ok {
		result.Flags |= ir.IsLoopBody
	}
	for i, param := range fn.Params {
		v := b.variable(param.Name(), param.Type())
		if i == 0 && fn.Signature.Recv() != nil {
			result.Flags |= ir.IsMethod
			v.Mark = b.info(param.Type()).mark
		} else if v.Mark.Boundary()&ir.Outer != 0 && v.Mark&ir.Holder == 0 && len(*param.Referrers()) == 0 {
			result.Flags |= ir.IgnoresTenant
		}
		v.TenantField = b.info(param.Type()).outerField()
		if isSlice(param.Type()) && b.writesElements(param) {
			v.Class |= ir.Reference
		}
		result.Vars = append(result.Vars, v)
		b.reg(param)
	}
	for _, free := range fn.FreeVars {
		v := b.variable(free.Name(), deref(free.Type()))
		result.Vars = append(result.Vars, ir.Var{Name: v.Name, Class: v.Class | ir.Reference})
		b.reg(free)
	}
	for _, free := range fn.FreeVars {
		if b.outlives(free) {
			name := result.Display + "." + free.Name()
			mark := b.containerMark(free.Name(), deref(free.Type()), true, false)
			b.registers[free] = b.shared("global "+name, ir.Instr{Op: ir.OpGlobal, Text: b.Types.Path() + "." + name, Mark: mark})
		}
	}
	for v := range fn.Signature.Results().Variables() {
		result.Results = append(result.Results, b.variable(v.Name(), v.Type()))
	}
	if obj, ok := fn.Object().(*types.Func); ok {
		b.describe(obj)
	}
	b.markInputs()
}

func (b *body) describe(obj *types.Func) {
	if declared(b.Config.Tenant.Guards, obj) {
		b.result.Flags |= ir.IsGuard
	}
	if declared(b.Config.Tenant.Accessors, obj) {
		b.result.Flags |= ir.IsAccessor
	}
	owner := receiverOf(obj)
	if b.result.Role = b.roleOf(owner, obj); !b.result.Role.Known && owner != nil && b.holdsTenantRows(owner) {
		// Whatever it is called, its body shows what it searches.
		action, ok := words.ActionOf(ir.Index, obj.Name())
		b.result.Role = ir.StoreRole{Known: ok && action == ir.Search && strings.HasPrefix(obj.Name(), "Search"), Store: ir.Index, Action: action}
	}
}

func (l *lowerer) variable(name string, t types.Type) ir.Var {
	return ir.Var{Name: name, Class: l.info(t).class, Mark: l.mark(name, t)}
}

func (b *body) block(block *ssa.BasicBlock) ir.Block {
	out := ir.Block{Succs: b.layout.edges(block)}
	b.current = make([]ir.Instr, 0, len(block.Instrs))
	for _, instr := range block.Instrs {
		switch instr := instr.(type) {
		case *ssa.Phi:
			phi := ir.Instr{Op: ir.OpPhi, Args: b.uses(instr.Edges...)}
			if lp := b.layout.loops[block]; lp != nil && lp.resets(instr) {
				phi.Num = ir.Resets
			} else if lp != nil && lp.joins(instr) {
				phi.Num = ir.Joins
			}
			b.define(instr, phi)
		case *ssa.If:
			out.Cond, out.Pos = b.use(instr.Cond), b.pos(instr.Cond.Pos())
		default:
			b.instruction(instr)
			b.keepIfWritten(instr)
		}
	}
	if lp := b.layout.loops[block]; lp != nil {
		out.Loop = &ir.Loop{End: b.layout.index[block] + int32(len(lp.inside)), Flags: lp.flags}
		if lp.over != nil {
			out.Loop.Over = b.use(lp.over)
		}
	}
	out.Instrs = b.current
	return out
}

// reg returns the register of a value. A tuple has one for each member.
func (b *body) reg(v ssa.Value) ir.Reg {
	r, ok := b.registers[v]
	if !ok {
		n := 1
		if tuple, ok := v.Type().(*types.Tuple); ok {
			n = max(tuple.Len(), 1)
		}
		r = b.fresh(n)
		b.registers[v] = r
	}
	return r
}

func (b *body) fresh(n int) ir.Reg {
	b.code.Registers += int32(n)
	return ir.Reg(b.code.Registers - int32(n))
}

// use returns the register of an operand.
func (b *body) use(v ssa.Value) ir.Reg {
	switch v := v.(type) {
	case *ssa.Const:
		return b.constant(v)
	case *ssa.Global:
		name := qualified(v.Object())
		t := deref(v.Type())
		var mark ir.Mark
		if b.own(v.Object().Pkg()) {
			mark = b.containerMark(v.Name(), t, true, false)
		}
		if mark == ir.LongLived && b.holdsRowsByKey(v.Name(), t) {
			mark |= ir.Tabular
		}
		for _, path := range b.syntax.paths[v.Object()] {
			b.literal(path, 0) // a function that reads a list of paths has them as its own
		}
		return b.shared("global "+name, ir.Instr{Op: ir.OpGlobal, Text: name, Mark: mark})
	case *ssa.Function:
		return b.closure(v, nil, v)
	case *ssa.Extract:
		if _, isKept := b.registers[v]; !isKept {
			return b.reg(v.Tuple) + ir.Reg(v.Index)
		}
	}
	return b.reg(v)
}

func (b *body) uses(values ...ssa.Value) []ir.Reg {
	regs := make([]ir.Reg, len(values))
	for i, v := range values {
		regs[i] = b.use(v)
	}
	return regs
}

func (b *body) constant(c *ssa.Const) ir.Reg {
	in := ir.Instr{Op: ir.OpConst}
	switch {
	case c.Value == nil:
	case c.Value.Kind() == constant.String:
		in.Text = constant.StringVal(c.Value)
	case isNumberedKey(c):
		in.Text = b.keyName(c) // its name says what a context keeps under it
	case c.Value.String() != "0" && c.Value.String() != "false":
		in.Text, in.Num = c.Value.String(), 1
	}
	return b.literal(in.Text, in.Num)
}

func (b *body) literal(text string, num int32) ir.Reg {
	return b.shared(string(rune('0'+num))+text, ir.Instr{Op: ir.OpConst, Text: text, Num: num})
}

// shared defines a value once, at the start of the function.
func (b *body) shared(key string, in ir.Instr) ir.Reg {
	r, ok := b.constants[key]
	if !ok {
		r = b.fresh(1)
		b.constants[key], in.Dst = r, r
		b.prologue = append(b.prologue, in)
	}
	return r
}

func (b *body) emit(in ir.Instr) { b.current = append(b.current, in) }

func (b *body) define(v ssa.Value, in ir.Instr) ir.Reg {
	t := v.Type()
	if tuple, ok := t.(*types.Tuple); ok && tuple.Len() > 0 {
		t = tuple.At(0).Type()
	}
	in.Dst = b.reg(v)
	in.Class |= b.info(t).class
	b.emit(in)
	return in.Dst
}

func (b *body) temporary(in ir.Instr) ir.Reg {
	in.Dst = b.fresh(1)
	b.emit(in)
	return in.Dst
}

// keepIfWritten puts a slice that a call returns in an object, if its elements are assigned to.
func (b *body) keepIfWritten(instr ssa.Instruction) {
	var result ssa.Value
	switch v := instr.(type) {
	case *ssa.Call:
		if calledObject(&v.Call) != nil {
			result = v
		}
	case *ssa.Extract:
		if _, isResult := v.Tuple.(*ssa.Call); isResult {
			result = v
		}
	}
	if result != nil && isSlice(result.Type()) && b.writesElements(result) {
		object := b.temporary(ir.Instr{Op: ir.OpNew})
		b.emit(ir.Instr{Op: ir.OpStore, Args: []ir.Reg{object, b.use(result)}})
		b.registers[result] = object
	}
}
