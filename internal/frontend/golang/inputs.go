package golang

import (
	"go/types"
	"reflect"
	"slices"
	"strings"

	"golang.org/x/tools/go/ssa"

	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/project/catalog"
	"github.com/tenantvet/tenantvet/internal/project/words"
)

// markInputs finds the parameter that a client or a model fills in.
func (b *body) markInputs() {
	params, vars := b.fn.Params, b.result.Vars
	last := len(params) - 1
	for last >= 0 && (vars[last].Class.Is(ir.Context) || b.fn.Signature.Variadic() && last == len(params)-1) {
		last--
	}
	if last < 0 || last == 0 && b.result.Is(ir.IsMethod) {
		return
	}
	input := namedOf(params[last].Type())
	var recv *types.Named
	if b.result.Is(ir.IsMethod) {
		recv = namedOf(params[0].Type())
	}
	if last > 0 && vars[last-1].Class.Is(ir.Context) {
		vars[last].Bound = b.boundFields(params[last].Type())
	}
	switch registration, registered := b.usage[noteKey{tool, b.result.Name}]; {
	case input != nil && input.Obj().Name() == "CallToolRequest":
	case registered:
		vars[last].Origin = registration.Origin
	case slices.ContainsFunc(params[:last], func(p *ssa.Parameter) bool {
		named := namedOf(p.Type())
		return named != nil && named.Obj().Name() == "CallToolRequest"
	}) && b.fn.Signature.Results().Len() > 1 && b.fn.Object() != nil && b.fn.Object().Exported():
		vars[last].Origin = ir.FromModel // registered in another package
	case recv == nil || b.result.Is(ir.IsGenerated):
	case words.IsToolEntry(recv.Obj().Name(), b.fn.Name(), vars[last].Name) && vars[last].Class.Is(ir.Text|ir.Container) && vars[last].Mark == 0 && !words.IsID(vars[last].Name) && vars[last].Name != "name":
		vars[last].Origin = ir.FromModel
	case input != nil && strings.HasSuffix(input.Obj().Name(), "RequestObject"): // an OpenAPI strict server
		vars[last].Origin, vars[last].Bound = ir.FromPath, partsBeyondPath(input)
	case input != nil && last == 2 && hasMethod(params[last].Type(), "ProtoReflect") && servesRPC(recv, b.fn.Name()),
		input != nil && last == 2 && hasMethod(params[last].Type(), "ProtoMessage") && implementsServer(params[0].Type(), input, b.fn.Name()):
		vars[last].Origin = ir.FromBody
		b.result.Flags |= ir.IsRPC
	case input != nil && last == 2 && input.Obj().Name() == "Request" && hasMethod(params[last].Type(), "Spec"): // Connect
		b.result.Flags |= ir.IsRPC
	}
}

// boundFields returns the fields of a struct that a framework fills from a request: those that
// a tag gives a source, and the one named Body.
func (l *lowerer) boundFields(t types.Type) []ir.ShapeField {
	if structOf(t) == nil || l.info(t).class.Is(ir.Request) {
		return nil
	}
	all, _ := l.shapeFields(t)
	return slices.DeleteFunc(all, func(field ir.ShapeField) bool {
		isTagged := func(key string) bool { return reflect.StructTag(field.Tag).Get(key) != "" }
		return !slices.ContainsFunc([]string{"path", "query", "header", "cookie"}, isTagged) && (field.Name() != "Body" || isTagged("json"))
	})
}

// servesRPC reports whether a type embeds a generated gRPC base that declares the method.
func servesRPC(recv *types.Named, method string) bool {
	fields := structOf(recv)
	return fields != nil && slices.ContainsFunc(slices.Collect(fields.Fields()), func(field *types.Var) bool {
		return field.Embedded() && strings.HasSuffix(field.Name(), "Server") && hasMethod(field.Type(), method)
	})
}

// implementsServer reports whether a type implements a service's interface that has the method, and is declared beside its request.
func implementsServer(recv types.Type, request *types.Named, method string) bool {
	scope := request.Obj().Pkg().Scope()
	return slices.ContainsFunc(scope.Names(), func(name string) bool {
		if !strings.HasSuffix(name, "Server") {
			return false
		}
		service, ok := scope.Lookup(name).Type().Underlying().(*types.Interface)
		return ok && hasMethod(scope.Lookup(name).Type(), method) && types.Implements(recv, service)
	})
}

func (b *body) fieldOrigin(owner *types.Named, field *types.Var) ir.Origin {
	if owner == nil || owner.Obj().Pkg() == nil {
		return 0
	}
	if strings.HasSuffix(owner.Obj().Name(), "RequestObject") && b.own(owner.Obj().Pkg()) {
		return map[string]ir.Origin{"Params": ir.FromQuery, "Body": ir.FromBody}[field.Name()]
	}
	if b.own(owner.Obj().Pkg()) && words.HoldsToolArguments(owner.Obj().Name(), field.Name()) {
		return ir.FromModel
	}
	entry := b.Catalog.Lookup(owner.Obj().Pkg().Path() + "#" + owner.Obj().Name() + "." + field.Name())
	if entry == nil || entry.Role != catalog.Input {
		return 0
	}
	return entry.Origin.IR()
}

// getsNoText reports whether a value that is read from a request is only used as
// a type other than string. It is then not the client's text.
func (b *body) getsNoText(info *ir.CallInfo, value *ssa.Call) bool {
	if entry := b.Catalog.Lookup(info.Callee); entry == nil || entry.Role != catalog.Get {
		return false
	}
	return !slices.ContainsFunc(*value.Referrers(), func(user ssa.Instruction) bool {
		switch user := user.(type) {
		case *ssa.TypeAssert:
			return types.IsInterface(user.AssertedType) || types.Identical(user.AssertedType, types.Typ[types.String])
		case *ssa.BinOp:
			other, ok := user.Y.(*ssa.Const)
			return !ok || !other.IsNil()
		case *ssa.DebugRef:
			return false
		}
		return true
	})
}

func isAssigned(addr ssa.Value) bool {
	return slices.ContainsFunc(*addr.Referrers(), func(user ssa.Instruction) bool {
		store, ok := user.(*ssa.Store)
		return ok && store.Addr == addr
	})
}

// partsBeyondPath returns the body and the query parameters of an OpenAPI request object.
func partsBeyondPath(request *types.Named) (parts []ir.ShapeField) {
	fields := structOf(request)
	for i := 0; fields != nil && i < fields.NumFields(); i++ {
		switch name, params := fields.Field(i).Name(), structOf(fields.Field(i).Type()); {
		case strings.HasSuffix(name, "Body"):
			parts = append(parts, ir.ShapeField{Path: []string{name}})
		case name == "Params" && params != nil:
			for k := range params.NumFields() {
				if reflect.StructTag(params.Tag(k)).Get("form") != "" {
					parts = append(parts, ir.ShapeField{Path: []string{name, params.Field(k).Name()}, Tag: params.Tag(k)})
				}
			}
		}
	}
	return parts
}

// isOutgoing reports whether a request is one that the function has just made.
func isOutgoing(request ssa.Value) bool {
	made, ok := request.(*ssa.Extract)
	if !ok {
		return false
	}
	call, ok := made.Tuple.(*ssa.Call)
	return ok && calledObject(&call.Call) != nil && strings.HasPrefix(symbolOf(calledObject(&call.Call)), "net/http#NewRequest")
}

// isOnlyAddedTo reports whether a request's headers are loaded only to set one, as for a request that is about to be sent.
func isOnlyAddedTo(field ssa.Value) bool {
	sets := func(user ssa.Instruction) bool {
		call, ok := user.(*ssa.Call)
		return ok && calledObject(&call.Call) != nil && slices.Contains([]string{"net/http#Header.Set", "net/http#Header.Add"}, symbolOf(calledObject(&call.Call)))
	}
	users := *field.Referrers()
	if len(users) != 1 {
		return false
	}
	load, ok := users[0].(*ssa.UnOp)
	return ok && len(*load.Referrers()) == 1 && sets((*load.Referrers())[0])
}
