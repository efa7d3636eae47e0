package golang

import (
	"go/token"
	"go/types"
	"reflect"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/project/words"
)

// This file finds the memory that outlives a request.

// containerMark says whether a field or package variable is a store. shared is
// set if its owner is evidently used by many requests.
func (l *lowerer) containerMark(name string, t types.Type, shared, remembers bool) ir.Mark {
	switch u := t.Underlying().(type) {
	case *types.Map:
		key := l.info(u.Key()).class
		byIdentity := key.Is(ir.Reference) && !key.Is(ir.Dynamic)
		holdsTalk := l.info(u.Elem()).class.Is(ir.Messages) || shared && l.isConversation(u.Elem()) || shared && words.IsMemoryField(name) && isTextList(u.Elem())
		switch {
		case byIdentity || !holdsData(u.Elem()):
		case holdsTalk, remembers && !words.IsCacheName(name):
			return ir.LongLived | ir.Recollects
		case shared || words.IsCacheName(name):
			return ir.LongLived
		}
	case *types.Slice:
		if l.info(t).class.Is(ir.Messages) || words.IsMemoryField(name) && isTextList(t) {
			return ir.LongLived | ir.Recollects
		}
	}
	return 0
}

// isConversation reports whether a struct keeps messages to and from a model, and does not say whose they are.
func (l *lowerer) isConversation(t types.Type) bool {
	fields := structOf(t)
	return fields != nil && len(l.info(t).tenantFields) == 0 && slices.ContainsFunc(slices.Collect(fields.Fields()), func(field *types.Var) bool {
		return isSlice(field.Type()) && l.info(field.Type()).class.Is(ir.Messages)
	})
}

// holdsRowsByKey reports whether a map has rows that name their tenant, and is not named as a cache of them.
func (l *lowerer) holdsRowsByKey(name string, t types.Type) bool {
	m, isMap := t.Underlying().(*types.Map)
	if !isMap {
		return false
	}
	row := m.Elem()
	if list, ok := row.Underlying().(*types.Slice); ok {
		row = list.Elem()
	}
	return len(l.info(row).tenantFields) > 0 && !words.IsCacheName(name)
}

// servesTenants reports whether several of a type's methods are told which tenant they act for.
func (l *lowerer) servesTenants(owner *types.Named) bool {
	const several = 2
	told := 0
	for method := range owner.Methods() {
		for param := range method.Signature().Params().Variables() {
			if l.mark(param.Name(), param.Type()).IsTenant() {
				told++
				break
			}
		}
	}
	return told >= several
}

// examinesKey reports whether a loop over a map compares its key, takes it apart or hands it to a function.
func examinesKey(next *ssa.Next) bool {
	examines := func(user ssa.Instruction) bool {
		switch user := user.(type) {
		case *ssa.Call:
			_, isBuiltin := user.Call.Value.(*ssa.Builtin)
			return !isBuiltin
		case *ssa.Store:
			_, isVariable := user.Addr.(*ssa.Alloc)
			return isVariable
		case *ssa.BinOp, *ssa.Field, *ssa.Slice:
			return true
		}
		return false
	}
	return slices.ContainsFunc(*next.Referrers(), func(user ssa.Instruction) bool {
		key, ok := user.(*ssa.Extract)
		return ok && key.Index == 1 && slices.ContainsFunc(*key.Referrers(), examines)
	})
}

// isShared reports whether a type is evidently used by many requests at once.
func (l *lowerer) isShared(owner *types.Named) bool {
	return hasMutex(structOf(owner)) || words.IsKeeper(owner.Obj().Name()) && !isRecord(structOf(owner)) || words.IsCacheName(owner.Obj().Name()) || l.storeOf(owner).is(ir.Memory)
}

// isRecord reports whether all of a struct's fields are exported and some are tagged, as those of a row or a message are.
func isRecord(fields *types.Struct) (isTagged bool) {
	for i := 0; fields != nil && i < fields.NumFields(); i++ {
		if !fields.Field(i).Exported() {
			return false
		}
		isTagged = isTagged || reflect.StructTag(fields.Tag(i)).Get("json") != "" || reflect.StructTag(fields.Tag(i)).Get("db") != ""
	}
	return isTagged
}

func hasMutex(fields *types.Struct) bool {
	return fields != nil && slices.ContainsFunc(slices.Collect(fields.Fields()), func(field *types.Var) bool {
		embedded, _ := field.Type().Underlying().(*types.Struct)
		return isNamed(field.Type(), "sync", "Mutex") || isNamed(field.Type(), "sync", "RWMutex") || field.Embedded() && hasMutex(embedded)
	})
}

// isTenantsOwn reports whether each value of a type, with its containers, belongs to one tenant.
func (l *lowerer) isTenantsOwn(owner *types.Named) bool {
	return l.info(owner).mark.Boundary()&ir.Outer != 0 && !l.usage.has(retenanted, qualified(owner.Obj()))
}

// scanLifetimes notes the maps that a method fills on a miss, and the types that
// a method copies for another tenant, which leaves their maps shared.
func (l *lowerer) scanLifetimes(fn *ssa.Function) {
	if fn.Signature.Recv() == nil || namedOf(fn.Params[0].Type()) == nil {
		return
	}
	owner := namedOf(fn.Params[0].Type())
	read, written := map[*types.Var]bool{}, map[*types.Var]bool{}
	copied := map[ssa.Value]bool{}
	for _, block := range fn.Blocks {
		for _, instr := range block.Instrs {
			switch v := instr.(type) {
			case *ssa.Lookup:
				read[receiverField(v.X)] = true
			case *ssa.MapUpdate:
				if _, fixed := v.Key.(*ssa.Const); !fixed {
					written[receiverField(v.Map)] = true
				}
			case *ssa.Store:
				copied[v.Addr] = isReceiver(v.Val) && structOf(v.Val.Type()) != nil
				if addr, ok := v.Addr.(*ssa.FieldAddr); ok && copied[addr.X] && l.fieldMark(addr.X.Type(), addr.Field).Boundary() != 0 {
					l.usage.add(ir.Note{Kind: retenanted, Subject: qualified(owner.Obj())})
				}
			}
		}
	}
	for field := range written {
		if field != nil && read[field] && !field.Exported() {
			l.usage.add(ir.Note{Kind: memo, Subject: l.fieldName(field)})
		}
	}
}

// isReceiver reports whether a value is the receiver, or what that points to.
func isReceiver(v ssa.Value) bool {
	for {
		switch w := v.(type) {
		case *ssa.UnOp:
			v = w.X
		case *ssa.Alloc:
			return w.Parent().Signature.Recv() != nil && w.Comment == w.Parent().Params[0].Name()
		case *ssa.Parameter:
			return w.Parent().Signature.Recv() != nil && w == w.Parent().Params[0]
		default:
			return false
		}
	}
}

// receiverField returns the field of the receiver that a value was loaded from, or nil.
func receiverField(v ssa.Value) *types.Var {
	if load, ok := v.(*ssa.UnOp); ok && load.Op == token.MUL {
		if addr, ok := load.X.(*ssa.FieldAddr); ok && isReceiver(addr.X) {
			return fieldOf(addr.X.Type(), addr.Field)
		}
	}
	return nil
}

// holdsRows reports whether a loaded list is a store: its elements each name
// their tenant, or the function is the search of an index.
func (b *body) holdsRows(load *ssa.UnOp) bool {
	list, ok := load.Type().Underlying().(*types.Slice)
	if !ok {
		return false
	}
	ofTenants := len(b.info(list.Elem()).tenantFields) > 0
	switch addr := load.X.(type) {
	case *ssa.Global:
		return ofTenants && b.own(addr.Object().Pkg())
	case *ssa.FieldAddr:
		owner := namedOf(addr.X.Type())
		holder := addr.X
		if outer, ok := holder.(*ssa.FieldAddr); ok {
			holder = outer.X // a struct within the receiver's
		}
		if owner == nil || !isReceiver(holder) || b.isTenantsOwn(owner) {
			return false
		}
		searches := b.result.Role.Known && b.result.Role.Action == ir.Search && structOf(list.Elem()) != nil
		return searches || ofTenants && !words.IsRequest(owner.Obj().Name())
	}
	return false
}

// assignmentMark says how long the field that is assigned to lives.
func (b *body) assignmentMark(addr ssa.Value) ir.Mark {
	field, ok := addr.(*ssa.FieldAddr)
	if !ok || namedOf(field.X.Type()) == nil || isNamed(deref(addr.Type()), "time", "Time") {
		return 0
	}
	switch owner := namedOf(field.X.Type()); {
	case hasMethod(owner, "ServeHTTP"):
		return ir.LongLived
	case b.isTenantsOwn(owner):
		return ir.PerTenant
	case b.isShared(owner):
		return ir.LongLived
	}
	return 0
}

// outlives reports whether a captured variable is shared by the calls of a
// literal that its maker returns or registers, and is changed by them.
func (b *body) outlives(free *ssa.FreeVar) bool {
	fn := free.Parent()
	if fn.Parent() == nil {
		return false
	}
	var made *ssa.MakeClosure
	for _, user := range *fn.Referrers() {
		made, _ = user.(*ssa.MakeClosure)
	}
	if made == nil {
		return false
	}
	binding := made.Bindings[slices.Index(fn.FreeVars, free)]
	if outer, ok := binding.(*ssa.FreeVar); ok && b.outlives(outer) {
		return true
	}
	if b.actsForSomeone(fn.Parent()) || !b.actsForSomeone(fn) || !b.serves(fn) && (!isReturned(made) || b.takesContext(fn.Parent())) {
		return false
	}
	return b.info(deref(free.Type())).class.Is(ir.Container|ir.Messages) && !isParameter(binding) || isChanged(free)
}

// actsForSomeone reports whether a function, or one around it, is given a request or a tenant.
func (b *body) actsForSomeone(fn *ssa.Function) bool {
	if fn == nil {
		return false
	}
	return b.actsForSomeone(fn.Parent()) || slices.ContainsFunc(fn.Params, func(p *ssa.Parameter) bool {
		return b.info(p.Type()).class.Is(ir.Request) || b.mark(p.Name(), p.Type()).Boundary() != 0
	})
}

// takesContext reports whether a function is given a context, and so is likely to run once for each request.
func (b *body) takesContext(fn *ssa.Function) bool {
	return slices.ContainsFunc(fn.Params, func(p *ssa.Parameter) bool { return b.info(p.Type()).class.Is(ir.Context) })
}

func (b *body) serves(fn *ssa.Function) bool {
	return slices.ContainsFunc(fn.Params, func(p *ssa.Parameter) bool { return b.info(p.Type()).class.Is(ir.Request) })
}

func isReturned(v ssa.Value) bool {
	return slices.ContainsFunc(*v.Referrers(), func(user ssa.Instruction) bool {
		if converted, ok := user.(*ssa.ChangeType); ok {
			return isReturned(converted)
		}
		_, ok := user.(*ssa.Return)
		return ok
	})
}

func isParameter(variable ssa.Value) bool {
	_, local := variable.(*ssa.Alloc)
	return !local || slices.ContainsFunc(storedIn(variable), func(v ssa.Value) bool {
		_, ok := v.(*ssa.Parameter)
		return ok
	})
}

// isChanged reports whether a literal, or one inside it, assigns to a variable that it captured.
func isChanged(free *ssa.FreeVar) bool {
	return isAssigned(free) || slices.ContainsFunc(*free.Referrers(), func(user ssa.Instruction) bool {
		inner, ok := user.(*ssa.MakeClosure)
		return ok && isChanged(inner.Fn.(*ssa.Function).FreeVars[slices.Index(inner.Bindings, ssa.Value(free))])
	})
}
