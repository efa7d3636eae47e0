package golang

import (
	"go/types"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/project/catalog"
	"github.com/tenantvet/tenantvet/internal/project/words"
)

func (b *body) call(instr ssa.CallInstruction) {
	common, value := instr.Common(), instr.Value()
	if builtin, ok := common.Value.(*ssa.Builtin); ok {
		b.builtin(builtin.Name(), common.Args, value)
		return
	}
	at := common.Pos()
	if !at.IsValid() {
		at = common.Value.Pos() // a range over a function calls it where it is made
	}
	if name, ok := b.syntax.callees[at]; ok {
		at = name
	}
	info := &ir.CallInfo{Target: ir.ViaValue}
	args := common.Args
	callee := calledObject(common)
	if common.IsInvoke() || callee == nil {
		args = append([]ssa.Value{common.Value}, args...)
	}
	if callee != nil {
		b.resolve(info, common, callee)
	} else if named := namedOf(common.Value.Type()); named != nil && named.Obj().Pkg() != nil {
		// A library may offer its calls as fields of named function types.
		if symbol := named.Obj().Pkg().Path() + "#" + named.Obj().Name(); b.Catalog.Lookup(symbol) != nil {
			*info = ir.CallInfo{Target: ir.ViaLibrary, Callee: symbol, Method: named.Obj().Name(), Display: named.Obj().Name(), Flags: ir.HasReceiver}
		}
	}
	if info.Target == ir.ViaValue {
		info.Callee, info.Display = keptIn(common.Value), b.syntax.names[common.Pos()]
		info.Method = info.Display
	}
	switch instr.(type) {
	case *ssa.Go:
		info.Flags |= ir.Async
	case *ssa.Defer:
		info.Flags |= ir.Deferred
	}
	b.describeArguments(info, common.Signature(), args)
	b.describeResults(info, common, callee, value)
	if info.Callee == "context#WithValue" && b.info(unwrap(args[2]).Type()).class.Is(ir.Text|ir.Numeric) {
		info.Params[2].Mark, info.Params[2].Name = ir.Mark(b.keyBoundary(args[1])), b.keyName(args[1])
	}

	if callee != nil && words.Queues(callee.Name()) && !b.passesTenant(info, args) {
		for _, arg := range args[min(1, len(args)):] {
			b.send(arg, at)
		}
	}
	in := ir.Instr{Op: ir.OpCall, Pos: b.pos(at), Call: info}
	if info.Target == ir.ViaLibrary {
		in.Args = b.uses(args...)
	} else {
		in.Args = b.passed(args...)
	}
	if info.Target == ir.ViaName {
		b.boxTypeArguments(in.Args, callee, args)
	}
	if fn, ok := common.Value.(*ssa.Function); ok && info.Target == ir.ViaLibrary && len(fn.TypeArgs()) == 1 && !info.Is(ir.HasReceiver) {
		// The type argument of a builder, as in gorm.G[T], is its model.
		model := namedOf(fn.TypeArgs()[0])
		if entry := b.Catalog.Lookup(info.Callee); model != nil && entry != nil && entry.Role == catalog.Build {
			typed := ir.Instr{Op: ir.OpTyped, Text: qualified(model.Obj()), Shape: b.shapeOf(model), Args: []ir.Reg{b.literal("", 0)}}
			in.Args, info.Params = append(in.Args, b.temporary(typed)), append(info.Params, ir.Var{})
		}
	}
	if value != nil {
		in.Dst = b.reg(value)
	} else {
		in.Dst = b.fresh(max(len(info.Results), 1))
	}
	b.emit(in)
}

// boxTypeArguments gives their types to the arguments that a generic function
// takes as a type parameter, so that it can find their methods.
func (b *body) boxTypeArguments(regs []ir.Reg, callee *types.Func, args []ssa.Value) {
	params := callee.Origin().Signature().Params()
	for i := range params.Len() {
		at := len(args) - params.Len() + i
		param, generic := params.At(i).Type().(*types.TypeParam)
		if !generic || at < 0 || !hasMethods(param.Constraint()) || types.IsInterface(args[at].Type()) {
			continue
		}
		typed := b.typed(args[at])
		b.noteBoxed(typed.Text)
		regs[at] = b.temporary(typed)
	}
}

// callOf describes a call of a declared function that is used as a value.
func (b *body) callOf(fn *ssa.Function, bindings []ssa.Value) *ir.CallInfo {
	callee, ok := fn.Object().(*types.Func)
	if !ok {
		return nil
	}
	call := &ssa.CallCommon{Value: fn}
	if len(bindings) == 1 && types.IsInterface(bindings[0].Type()) {
		call = &ssa.CallCommon{Value: bindings[0], Method: callee}
	}
	info := new(ir.CallInfo)
	b.resolve(info, call, callee)
	return info
}

// calledObject returns the declared function or method that is called, or nil for a function value.
func calledObject(call *ssa.CallCommon) *types.Func {
	if call.IsInvoke() {
		return call.Method
	}
	if fn, ok := call.Value.(*ssa.Function); ok {
		obj, _ := fn.Object().(*types.Func)
		return obj
	}
	return nil
}

func (b *body) resolve(info *ir.CallInfo, call *ssa.CallCommon, callee *types.Func) {
	info.Method, info.Display = callee.Name(), display(callee)
	owner := receiverOf(callee)
	if callee.Signature().Recv() != nil {
		info.Flags |= ir.HasReceiver
	}
	if declared(b.Config.Tenant.Guards, callee) {
		info.Flags |= ir.Guards
	}
	if declared(b.Config.Tenant.Accessors, callee) {
		info.Flags |= ir.Accesses
	}
	if symbol := b.librarySymbol(call, callee); symbol != "" {
		info.Target, info.Callee = ir.ViaLibrary, symbol
		return
	}
	info.Target, info.Callee, info.TypeArgs = ir.ViaName, FuncName(callee), b.typeArguments(call)
	if call.IsInvoke() {
		if named := namedOf(call.Value.Type()); named != nil {
			owner, info.Display = named, named.Obj().Name()+"."+callee.Name()
		}
		info.Target, info.Callee = ir.ViaInterface, b.declareInterface(call.Value.Type())
		info.Statement = b.handedSQL(call, callee)
	}
	if info.Role = b.roleOf(owner, callee); info.Role.Known && owner != nil && b.storeOf(owner).multiTenant {
		info.Flags |= ir.SiblingsScoped
	}
}

func (b *body) describeArguments(info *ir.CallInfo, sig *types.Signature, args []ssa.Value) {
	info.Params = make([]ir.Var, len(args))
	leading := len(args) - sig.Params().Len()
	for i, arg := range args {
		facts := b.info(arg.Type())
		info.Params[i].Class = facts.class
		if info.Target == ir.ViaLibrary {
			continue
		}
		if i < leading {
			info.Params[i].Mark = facts.mark
			continue
		}
		info.Params[i] = b.variable(sig.Params().At(i-leading).Name(), arg.Type())
		if info.Is(ir.HasReceiver) {
			for _, field := range facts.tenantFields {
				info.Fields = append(info.Fields, ir.TenantField{Arg: int32(i), Path: field.Path, Mark: field.Mark})
			}
		}
	}
}

func (b *body) describeResults(info *ir.CallInfo, call *ssa.CallCommon, callee *types.Func, value *ssa.Call) {
	results := call.Signature().Results()
	info.Flags |= ir.ResultsIgnored
	for i := range results.Len() {
		t := results.At(i).Type()
		v := b.variable(results.At(i).Name(), t)
		if named := namedOf(t); named != nil && v.Name == "" && v.Mark != 0 {
			v.Name = named.Obj().Name()
		}
		if v.Mark == 0 && i == 0 && callee != nil {
			v.Mark, v.Name = b.resultMark(info, call, callee, value, t)
		}
		if local, name := b.localMark(call.Pos(), i, t); v.Mark == 0 {
			v.Mark, v.Name = local, name
		} else if name != "" {
			v.Name = name
		}
		if info.Target == ir.ViaLibrary && v.Class.Is(ir.Dynamic) && value != nil && b.getsNoText(info, value) {
			v.Class &^= ir.Dynamic
		}
		used := value != nil && isUsed(value, i)
		switch isStatus := i == results.Len()-1 && v.Class.Is(ir.Error|ir.Bool); {
		case isStatus && !used:
			info.Flags |= ir.StatusIgnored
		case used && !v.Class.Is(ir.Error):
			info.Flags &^= ir.ResultsIgnored
		}
		info.Results = append(info.Results, v)
	}
}

// resultMark returns what a function's name, or the name that it looks up, says of its result.
func (b *body) resultMark(info *ir.CallInfo, call *ssa.CallCommon, callee *types.Func, value *ssa.Call, t types.Type) (ir.Mark, string) {
	if info.Is(ir.Accesses) {
		return ir.Mark(ir.Outer), callee.Name() + "()"
	}
	if boundary, name := b.lookedUp(call); boundary != 0 {
		if value != nil && b.info(t).class.Is(ir.Dynamic) && isAsserted(value) {
			return 0, "" // the assertion shows what it is
		}
		return b.nameMark(boundary, t), name
	}
	if b.info(t).class.Is(ir.Structured) && info.Target == ir.ViaLibrary {
		return 0, "" // an option or builder, such as WithTenant
	}
	if callee.Pkg() != nil && slices.Contains([]string{"strings", "bytes", "unicode"}, callee.Pkg().Path()) {
		return 0, "" // the space of TrimSpace is nobody's
	}
	return b.nameMark(b.Words.Result(callee.Name()), t), callee.Name() + "()"
}

func isAsserted(v ssa.Value) bool {
	return slices.ContainsFunc(*v.Referrers(), func(user ssa.Instruction) bool {
		if extract, ok := user.(*ssa.Extract); ok {
			return isAsserted(extract)
		}
		_, ok := user.(*ssa.TypeAssert)
		return ok
	})
}

// lookedUp returns the boundary and the name of what a call reads from a
// context, a header, claims or metadata under a tenant word.
func (b *body) lookedUp(call *ssa.CallCommon) (ir.Boundary, string) {
	callee := calledObject(call)
	const maxArgs = 3
	if callee == nil || len(call.Args) > maxArgs || !words.LooksUp(callee.Name()) {
		return 0, ""
	}
	for _, arg := range call.Args {
		name := b.keyName(arg)
		if name == "" {
			continue
		}
		boundary := b.Words.Tenant(name)
		if callee.Name() == "Value" {
			boundary = b.keyBoundary(arg)
			b.out.TenantInContext = b.out.TenantInContext || boundary != 0
		}
		return boundary, name
	}
	return 0, ""
}

func (b *body) builtin(name string, args []ssa.Value, value *ssa.Call) {
	in := ir.Instr{Op: ir.OpDerive, Args: b.uses(args...)}
	switch name {
	case "append":
		if in.Op = ir.OpAppend; b.info(args[0].Type()).class.Is(ir.Text) {
			in.Op = ir.OpConcat
		}
	case "len":
		in.Op = ir.OpLen
	case "copy":
		if isPartOfArray(args[0]) { // its other parts stay
			joined := ir.Instr{Op: ir.OpDerive, Args: slices.Clone(in.Args)}
			if b.info(deref(args[0].(*ssa.Slice).X.Type())).mark.Boundary() != 0 {
				joined.Num = int32(ir.Unseen) // a tenant is no more trusted for being cut from an id
			}
			in.Args[1] = b.temporary(joined)
		}
		b.emit(ir.Instr{Op: ir.OpStore, Args: in.Args})
	case "clear":
		if _, isMap := args[0].Type().Underlying().(*types.Map); isMap {
			b.emit(ir.Instr{Op: ir.OpDelete, Args: in.Args})
		}
	case "delete":
		removal := ir.Instr{Op: ir.OpDelete, Args: in.Args}
		if value != nil {
			removal.Pos = b.pos(value.Pos())
		}
		b.emit(removal)
	case "ssa:wrapnilchk":
		in.Op = ir.OpCopy
	case "recover":
		in.Op = ir.OpUnknown
	}
	if value != nil {
		b.define(value, in)
	}
}

// passesTenant reports whether a call is given the tenant itself, which then travels beside what it queues.
func (b *body) passesTenant(info *ir.CallInfo, args []ssa.Value) bool {
	isTenantsRow := func(arg ssa.Value) bool {
		named := namedOf(arg.Type())
		return named != nil && b.Words.Exactly(named.Obj().Name()) == ir.Outer
	}
	return slices.ContainsFunc(args, isTenantsRow) || slices.ContainsFunc(info.Params, func(v ir.Var) bool { return v.Mark.IsTenant() })
}
