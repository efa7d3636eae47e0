package golang

import (
	"cmp"
	"go/types"
	"slices"
	"strings"

	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/project/words"
)

// storeInfo is what names say of one of the project's types as a store.
type storeInfo struct {
	known bool
	store ir.Store
	// multiTenant is set if a method, option or element of the store has a tenant.
	multiTenant bool
}

func (s storeInfo) is(store ir.Store) bool { return s.known && s.store == store }

func (l *lowerer) storeOf(named *types.Named) storeInfo {
	obj := named.Obj()
	info, ok := l.storeRoles[obj]
	if ok || obj.Pkg() == nil {
		return info
	}
	l.storeRoles[obj] = info
	methods := methodsOf(named)
	names := make([]string, len(methods))
	for i, method := range methods {
		names[i] = method.Obj().Name()
	}
	if types.IsInterface(named) {
		names = append(names, words.Interface)
	}
	if fields := structOf(named); fields != nil {
		for field := range fields.Fields() {
			names = append(names, field.Name())
		}
	}
	info.store, info.known = words.StoreOf(obj.Pkg().Name(), obj.Name(), names)
	if !info.known && words.IsPlain(obj.Name()) && slices.ContainsFunc(methods, func(method *types.Selection) bool { return searchesByVector(method.Obj().(*types.Func)) }) {
		info.store, info.known = ir.Index, true
	}
	if info.known {
		info.multiTenant = slices.ContainsFunc(methods, func(method *types.Selection) bool {
			mandatory, optional := l.tenantParameter(method.Obj().(*types.Func))
			return mandatory || optional != "" || l.Words.Mentions(method.Obj().Name())&ir.Outer != 0
		})
	}
	l.storeRoles[obj] = info
	return info
}

func methodsOf(named *types.Named) []*types.Selection {
	var t types.Type = named
	if !types.IsInterface(named) {
		t = types.NewPointer(named)
	}
	return slices.Collect(types.NewMethodSet(t).Methods())
}

// roleOf returns what a method does to a store, if its type has a store's
// role, it has a store's verb, and it takes or returns content.
func (l *lowerer) roleOf(owner *types.Named, method *types.Func) ir.StoreRole {
	var info storeInfo
	if owner != nil {
		info = l.storeOf(owner)
	}
	params := slices.Collect(method.Signature().Params().Variables())
	if slices.ContainsFunc(params, func(v *types.Var) bool { return l.info(v.Type()).class.Is(ir.Request) }) {
		return ir.StoreRole{} // a handler, or a store of login cookies
	}
	if owner != nil && !info.known && (words.RanksBySimilarity(method.Name()) || searchesByVector(method)) {
		info.known, info.store = true, ir.Index
	}
	if !info.known {
		prompted := slices.ContainsFunc(params, func(v *types.Var) bool { return v.Name() == "prompt" })
		return ir.StoreRole{Known: method.Signature().Results().Len() > 0 && words.AsksModel(method.Name(), prompted), Store: ir.Model}
	}
	action, known := words.ActionOf(info.store, method.Name())
	sig := method.Signature()
	content := sig.Results()
	if action == ir.Insert || action == ir.Delete {
		content = sig.Params()
	}
	ok := known && slices.ContainsFunc(slices.Collect(content.Variables()), func(v *types.Var) bool {
		return !l.info(v.Type()).class.Is(ir.Numeric|ir.Bool|ir.Error|ir.Context|ir.Function) || isNamed(v.Type(), "iter", "Seq") || isNamed(v.Type(), "iter", "Seq2")
	})
	ok = ok || known && info.store == ir.Cache && action == ir.Read && sig.Params().Len() > 1 && types.IsInterface(sig.Params().At(sig.Params().Len()-1).Type())
	if action == ir.Delete && info.store == ir.Index && strings.HasSuffix(method.Name(), "All") {
		ok = true
	} else if ok && action != ir.Search && info.store != ir.Memory {
		ok = slices.ContainsFunc(slices.Collect(sig.Params().Variables()), func(v *types.Var) bool { return !l.info(v.Type()).class.Is(ir.Context) })
	}
	return ir.StoreRole{Known: ok, Store: info.store, Action: action}
}

// searchesByVector reports whether a method is named like a search and is given an embedding, by itself or in a struct.
func searchesByVector(method *types.Func) bool {
	isVector := func(v *types.Var) bool {
		list, ok := v.Type().Underlying().(*types.Slice)
		return ok && words.IsQueryText(v.Name()) && (types.Identical(list.Elem(), types.Typ[types.Float32]) || types.Identical(list.Elem(), types.Typ[types.Float64]))
	}
	action, _ := words.ActionOf(ir.Index, method.Name())
	return action == ir.Search && slices.ContainsFunc(slices.Collect(method.Signature().Params().Variables()), func(v *types.Var) bool {
		fields := structOf(v.Type())
		return isVector(v) || fields != nil && slices.ContainsFunc(slices.Collect(fields.Fields()), isVector)
	})
}

// tenantParameter reports whether a method demands a tenant, or else names the
// parameter through which one may be given.
func (l *lowerer) tenantParameter(method *types.Func) (mandatory bool, optional string) {
	sig := method.Signature()
	for i := range sig.Params().Len() {
		param := sig.Params().At(i)
		mark := l.mark(param.Name(), param.Type())
		_, isPointer := param.Type().Underlying().(*types.Pointer)
		isVariadic := sig.Variadic() && i == sig.Params().Len()-1
		switch {
		case mark.Boundary()&ir.Outer != 0 && (isVariadic || isPointer && mark&ir.Holder == 0):
			optional = param.Name()
		case mark.Boundary()&ir.Outer != 0:
			return true, ""
		case isVariadic && l.hasTenantOption(param.Type().(*types.Slice).Elem()):
			optional = cmp.Or(param.Name(), "an option")
		case isSlice(param.Type()) && l.info(param.Type().Underlying().(*types.Slice).Elem()).mark.Boundary()&ir.Outer != 0:
			return true, ""
		}
	}
	return false, optional
}

// hasTenantOption reports whether a function named after the tenant makes options of this type.
func (l *lowerer) hasTenantOption(option types.Type) bool {
	named := namedOf(option)
	if named == nil || named.Obj().Pkg() == nil {
		return false
	}
	scope := named.Obj().Pkg().Scope()
	return slices.ContainsFunc(scope.Names(), func(name string) bool {
		fn, ok := scope.Lookup(name).(*types.Func)
		return ok && fn.Signature().Results().Len() == 1 && types.Identical(fn.Signature().Results().At(0).Type(), option) &&
			l.Words.Mentions(name)&ir.Outer != 0
	})
}

// declareTypes records the package's method sets and its stores' signatures.
func (l *lowerer) declareTypes() {
	scope := l.Types.Scope()
	for _, name := range scope.Names() {
		obj, ok := scope.Lookup(name).(*types.TypeName)
		if !ok || obj.IsAlias() || words.IsTestSupport(name) || strings.HasPrefix(name, "Unimplemented") {
			continue
		}
		named, ok := obj.Type().(*types.Named)
		if !ok {
			continue
		}
		if !l.syntax.generated[l.Fset.File(obj.Pos())] {
			l.declareStoreAPI(named)
		}
		if types.IsInterface(named) {
			continue
		}
		if methods := l.describeMethods(named); len(methods) > 0 {
			l.out.Types = append(l.out.Types, ir.Type{Name: qualified(obj), Methods: methods})
		}
	}
}

func (l *lowerer) describeMethods(t types.Type) []ir.Method {
	generic := false
	if named := namedOf(t); named != nil {
		generic = named.TypeParams().Len() > named.TypeArgs().Len()
		if !types.IsInterface(named) {
			t = types.NewPointer(named)
		}
	}
	var methods []ir.Method
	for selection := range types.NewMethodSet(t).Methods() {
		fn := selection.Obj().(*types.Func)
		sig := fn.Signature()
		method := ir.Method{Name: fn.Name(), Arity: int32(sig.Params().Len()<<8 | sig.Results().Len()), Func: FuncName(fn)}
		if !generic && (fn.Origin() == fn || types.IsInterface(t) || len(selection.Index()) > 1 && namedOf(t) != nil && namedOf(t).TypeParams().Len() == 0) {
			method.Signature = signatureHash(sig)
		}
		owner := t
		for _, i := range selection.Index()[:len(selection.Index())-1] {
			field := fieldOf(owner, i)
			method.Through, owner = append(method.Through, field.Name()), field.Type()
		}
		if len(method.Through) > 0 {
			method.TypeArgs = l.receiverArguments(fn)
		}
		if sig.Recv() != nil && types.IsInterface(sig.Recv().Type()) {
			method.Func = "" // promoted from an embedded interface, or that of an interface
			if embedded := namedOf(owner); len(method.Through) > 0 && embedded != nil && l.own(embedded.Obj().Pkg()) {
				method.Embedded = l.declareInterface(owner)
			}
		}
		methods = append(methods, method)
	}
	slices.SortFunc(methods, func(a, b ir.Method) int { return strings.Compare(a.Name, b.Name) })
	return methods
}

// signatureHash is the same for identical signatures. It looks only at the
// outline of each type, which aliases and parameter names do not change.
func signatureHash(sig *types.Signature) uint64 {
	var b strings.Builder
	var outline func(types.Type)
	outline = func(t types.Type) {
		switch t := types.Unalias(t).(type) {
		case *types.Named:
			b.WriteString(qualified(t.Obj()))
		case *types.Basic:
			b.WriteString(types.Typ[t.Kind()].Name())
		case interface{ Elem() types.Type }:
			b.WriteByte('*')
			outline(t.Elem())
		}
	}
	for _, tuple := range []*types.Tuple{sig.Params(), sig.Results()} {
		for v := range tuple.Variables() {
			outline(v.Type())
			b.WriteByte(',')
		}
	}
	return ir.HashText(b.String())
}

// declareInterface records an interface that the package calls, and returns its name.
func (l *lowerer) declareInterface(t types.Type) string {
	name := t.String()
	if param, ok := t.(*types.TypeParam); ok {
		t = param.Constraint()
		name = t.String()
	}
	if named := namedOf(t); named != nil {
		if name = named.String(); slices.ContainsFunc(slices.Collect(named.TypeArgs().Types()), mentionsTypeParameter) {
			t, name = named.Origin(), qualified(named.Obj())
		}
	}
	if !l.interfaces[name] {
		l.addInterface(ir.Type{Name: name, Methods: l.describeMethods(t)})
	}
	return name
}

func (l *lowerer) addInterface(iface ir.Type) {
	part := l.parts[l.declarationsPart()]
	l.interfaces[iface.Name], part.Interfaces = true, append(part.Interfaces, iface)
}

func mentionsTypeParameter(t types.Type) bool {
	switch t := types.Unalias(t).(type) {
	case *types.TypeParam:
		return true
	case *types.Named:
		return slices.ContainsFunc(slices.Collect(t.TypeArgs().Types()), mentionsTypeParameter)
	case interface{ Elem() types.Type }:
		return mentionsTypeParameter(t.Elem())
	}
	return false
}

// declareStoreAPI records the exported methods of a store that do not demand a tenant.
func (l *lowerer) declareStoreAPI(named *types.Named) {
	if !named.Obj().Exported() || l.info(named).mark.Boundary()&ir.Outer != 0 {
		return
	}
	methods := slices.Collect(named.Methods())
	if iface, ok := named.Underlying().(*types.Interface); ok {
		methods = slices.Collect(iface.ExplicitMethods())
	}
	for _, method := range methods {
		role := l.roleOf(named, method)
		if !method.Exported() || !role.Known || role.Store == ir.Model {
			continue
		}
		if mandatory, optional := l.tenantParameter(method); !mandatory {
			api := ir.StoreMethod{Pos: l.pos(method.Pos()), Display: named.Obj().Name() + "." + method.Name(), Optional: optional}
			if !types.IsInterface(named) {
				api.Func = FuncName(method)
			}
			l.out.StoreAPI = append(l.out.StoreAPI, api)
		}
	}
}

// holdsTenantRows reports whether a struct has a list of things that each name their tenant.
func (l *lowerer) holdsTenantRows(named *types.Named) bool {
	fields := structOf(named)
	return fields != nil && slices.ContainsFunc(slices.Collect(fields.Fields()), func(field *types.Var) bool {
		list, ok := field.Type().Underlying().(*types.Slice)
		return ok && len(l.info(list.Elem()).tenantFields) > 0
	})
}
