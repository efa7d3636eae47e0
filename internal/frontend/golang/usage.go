package golang

import (
	"cmp"
	"go/constant"
	"go/token"
	"go/types"
	"reflect"
	"strings"

	"golang.org/x/tools/go/ssa"

	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/project/catalog"
	"github.com/tenantvet/tenantvet/internal/project/words"
)

// scanUsage notes what the functions of the current part show about others, or about a type.
func (l *lowerer) scanUsage(funcs []*ssa.Function) {
	l.usage = usageOf([]*ir.Part{l.out})
	for _, fn := range funcs {
		l.scanLifetimes(fn)
		for _, block := range fn.Blocks {
			for _, instr := range block.Instrs {
				l.scanFlow(instr)
				switch instr := instr.(type) {
				case ssa.CallInstruction:
					l.scanCall(instr.Common())
				case *ssa.Store:
					l.scanStore(instr)
				}
			}
		}
	}
	l.out.Usage = l.usage.notes()
}

func (l *lowerer) scanCall(call *ssa.CallCommon) {
	if call.IsInvoke() {
		return
	}
	callee := calledObject(call)
	if callee == nil || callee.Pkg() == nil {
		return
	}
	symbol := symbolOf(callee)
	if symbol == "context#WithValue" {
		value := unwrap(call.Args[2])
		b := l.namedTenant(value)
		l.usage.add(ir.Note{Kind: tenantKey, Subject: l.keyName(call.Args[1]), Boundary: b})
		l.out.TenantInContext = l.out.TenantInContext || b != 0 || l.info(value.Type()).mark != 0 || l.keyBoundary(call.Args[1]) != 0
	}
	for _, arg := range call.Args {
		l.noteTool(arg.Type(), arg)
		if results := call.Signature().Results(); results.Len() > 0 {
			l.noteTool(results.At(0).Type(), arg)
		}
	}
	if entry := l.Catalog.Lookup(symbol); entry != nil && entry.Role == catalog.Handler {
		for _, arg := range call.Args {
			if handler := functionOf(arg); handler != nil {
				l.usage.add(ir.Note{Kind: tool, Subject: nameOf(handler), Origin: entry.Origin.IR()})
			}
		}
	}
}

func (l *lowerer) scanStore(store *ssa.Store) {
	addr, ok := store.Addr.(*ssa.FieldAddr)
	if !ok {
		return
	}
	l.noteTool(addr.X.Type(), store.Val)
	field := fieldOf(addr.X.Type(), addr.Field)
	if field == nil || field.Exported() || field.Pkg() != l.Types {
		return
	}
	if isLoadOf(store.Val, field) {
		return // a copy of the struct, as for a transaction
	}
	made := l.namedHandle(store.Val)
	if name, ok := store.Val.(*ssa.Const); ok && name.Value != nil && name.Value.Kind() == constant.String && words.NamesTable(field.Name()) {
		made = ir.Note{Symbol: plainText, Value: constant.StringVal(name.Value)}
	}
	made.Kind, made.Subject = handle, l.fieldName(field)
	l.usage.add(made)
	l.usage.add(ir.Note{Kind: tenantField, Subject: made.Subject, Boundary: l.namedTenant(store.Val)})
}

// noteTool notes a function that is kept in, or made into, a type of the project's for a model's tools, if it takes their arguments.
func (l *lowerer) noteTool(holder types.Type, value ssa.Value) {
	kind := namedOf(holder)
	if kind == nil || !l.own(kind.Obj().Pkg()) {
		return
	}
	handler := functionOf(value)
	if handler == nil || len(handler.Params) == 0 || !words.IsToolType(kind.Obj().Name()) {
		return
	}
	last := handler.Params[len(handler.Params)-1]
	if isJSONObject(last.Type()) || l.info(last.Type()).class.Is(ir.Text|ir.Container) && l.mark(last.Name(), last.Type()) == 0 {
		l.usage.add(ir.Note{Kind: tool, Subject: nameOf(handler), Origin: ir.FromModel})
	}
}

// isJSONObject reports whether a type is a struct, or a pointer to one, whose fields are tagged for decoding.
func isJSONObject(t types.Type) bool {
	named := namedOf(t)
	if named == nil {
		return false
	}
	fields, ok := named.Underlying().(*types.Struct)
	return ok && fields.NumFields() > 0 && reflect.StructTag(fields.Tag(0)).Get("json") != ""
}

func isLoadOf(v ssa.Value, field *types.Var) bool {
	load, ok := v.(*ssa.UnOp)
	if !ok {
		return false
	}
	addr, ok := load.X.(*ssa.FieldAddr)
	return ok && fieldOf(addr.X.Type(), addr.Field) == field
}

// namedHandle returns the call that made a value, if that is a library's
// method which takes one constant text.
func (l *lowerer) namedHandle(v ssa.Value) ir.Note {
	if extract, ok := v.(*ssa.Extract); ok {
		v = extract.Tuple
	}
	call, ok := v.(*ssa.Call)
	if !ok || calledObject(&call.Call) == nil || constantText(call) == nil {
		return ir.Note{}
	}
	callee := calledObject(&call.Call)
	if !strings.HasPrefix(callee.Name(), "Prepare") && callee.Name() != "Collection" {
		return ir.Note{}
	}
	symbol := cmp.Or(l.librarySymbol(&call.Call, callee), symbolOf(callee))
	if entry := l.Catalog.Lookup(symbol); entry == nil || entry.Role != catalog.Build {
		return ir.Note{}
	}
	return ir.Note{Symbol: symbol, Value: constant.StringVal(constantText(call).Value)}
}

func constantText(call *ssa.Call) *ssa.Const {
	for _, arg := range call.Call.Args {
		if c, ok := arg.(*ssa.Const); ok && c.Value != nil && c.Value.Kind() == constant.String {
			return c
		}
	}
	return nil
}

// namedTenant returns the boundary of a value that is plainly a tenant's id.
func (l *lowerer) namedTenant(v ssa.Value) ir.Boundary {
	var mark ir.Mark
	switch v := unwrap(v).(type) {
	case *ssa.Parameter:
		mark = l.mark(v.Name(), v.Type())
	case *ssa.Field:
		mark = l.fieldMark(v.X.Type(), v.Field)
	case *ssa.UnOp:
		switch addr := v.X.(type) {
		case *ssa.FieldAddr:
			mark = l.fieldMark(addr.X.Type(), addr.Field)
		case *ssa.Alloc:
			mark = l.mark(addr.Comment, v.Type())
		case *ssa.FreeVar:
			mark = l.mark(addr.Name(), v.Type())
		}
	case *ssa.Call:
		mark, _ = l.localMark(v.Pos(), 0, v.Type())
	case *ssa.Extract:
		mark, _ = l.localMark(v.Tuple.Pos(), v.Index, v.Type())
	}
	if mark&(ir.Holder|ir.Several) != 0 {
		return 0
	}
	return mark.Boundary()
}

// keyName returns the words that a context key, or the name in a look-up, is known by.
func (l *lowerer) keyName(key ssa.Value) string {
	switch k := unwrap(key).(type) {
	case *ssa.UnOp:
		if global, ok := k.X.(*ssa.Global); ok {
			return global.Name()
		}
		if named, fields := namedOf(k.Type()), structOf(k.Type()); named != nil && fields != nil && fields.NumFields() == 0 {
			return named.Obj().Name()
		}
	case *ssa.Global:
		return k.Name()
	case *ssa.Const:
		named := namedOf(k.Type())
		switch {
		case k.Value != nil && k.Value.Kind() == constant.String:
			return constant.StringVal(k.Value)
		case named == nil || named.Obj().Pkg() == nil:
			return ""
		case k.Value == nil:
			return named.Obj().Name()
		}
		scope := named.Obj().Pkg().Scope()
		for _, name := range scope.Names() {
			if c, ok := scope.Lookup(name).(*types.Const); ok && types.Identical(c.Type(), k.Type()) && constant.Compare(c.Val(), token.EQL, k.Value) {
				return name
			}
		}
		return named.Obj().Name() + " " + k.Value.String()
	}
	return ""
}

func isNumberedKey(c *ssa.Const) bool {
	named := namedOf(c.Type())
	return named != nil && c.Value.Kind() == constant.Int && words.NamesKey(named.Obj().Name()) && named.NumMethods() == 0
}

// keyBoundary returns the boundary of what a context keeps under a key.
func (l *lowerer) keyBoundary(key ssa.Value) ir.Boundary {
	name := l.keyName(key)
	if name == "" {
		return 0
	}
	if b := l.usage[noteKey{tenantKey, name}].Boundary; b != 0 {
		return b
	}
	return l.Words.ContextKey(name)
}

// unwrap looks through conversions that keep a value.
func unwrap(v ssa.Value) ssa.Value {
	for {
		switch w := v.(type) {
		case *ssa.MakeInterface:
			v = w.X
		case *ssa.ChangeType:
			v = w.X
		case *ssa.ChangeInterface:
			v = w.X
		case *ssa.Convert:
			v = w.X
		default:
			return v
		}
	}
}

// functionOf returns the function that a value plainly is, or nil.
func functionOf(v ssa.Value) *ssa.Function {
	switch v := unwrap(v).(type) {
	case *ssa.Function:
		return v
	case *ssa.MakeClosure:
		return v.Fn.(*ssa.Function)
	}
	return nil
}
