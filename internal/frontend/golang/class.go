package golang

import (
	"go/types"
	"slices"
	"strings"

	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/project/catalog"
	"github.com/tenantvet/tenantvet/internal/project/words"
)

// isError reports whether a type is error, or a pointer or interface that stands for one.
func isError(t types.Type) bool {
	builtin := types.Universe.Lookup("error").Type()
	if types.Unalias(t) == builtin {
		return true
	}
	_, isPointer := types.Unalias(t).(*types.Pointer)
	named := namedOf(t)
	isNamedSo := named != nil && strings.Contains(named.Obj().Name(), "Err")
	return isNamedSo && (isPointer || types.IsInterface(t)) && types.Implements(t, builtin.Underlying().(*types.Interface))
}

// isPlainError reports whether a type is the predeclared error.
func isPlainError(t types.Type) bool {
	return types.Identical(t, types.Universe.Lookup("error").Type())
}

// classify is classOf with what is known of libraries' types.
func (l *lowerer) classify(t types.Type) ir.Class {
	class, named := classOf(t), namedOf(t)
	if named == nil || named.Obj().Pkg() == nil {
		return class
	}
	var role catalog.Role
	if entry := l.Catalog.Lookup(named.Obj().Pkg().Path() + "#" + named.Obj().Name()); entry != nil {
		role = entry.Role
	}
	if role == catalog.Request || !l.own(named.Obj().Pkg()) && wrapsRequest(named, maxWrappers) {
		class = ir.Request | ir.Reference
	}
	if role == catalog.Relay {
		class |= ir.Relay
	}
	return class
}

func classOf(t types.Type) ir.Class {
	switch {
	case isNamed(t, "context", "Context"):
		return ir.Context
	case isError(t):
		return ir.Error
	case isRequest(t):
		return ir.Request | ir.Reference
	}
	switch u := t.Underlying().(type) {
	case *types.Basic:
		switch {
		case u.Info()&types.IsBoolean != 0:
			return ir.Bool
		case u.Info()&types.IsString != 0:
			return ir.Text
		}
		return ir.Numeric
	case *types.Chan:
		return ir.Reference
	case *types.Signature:
		return ir.Function
	case *types.Pointer:
		return ir.Reference | classOf(u.Elem().Underlying())&ir.Structured | containerClass(u.Elem())
	case *types.Map:
		return ir.Reference | ir.Container | ir.Structured
	case *types.Interface:
		if hasMethod(t, "Deadline") && hasMethod(t, "Value") {
			const ofContext = 4 // Deadline, Done, Err and Value
			if u.NumMethods() == ofContext {
				return ir.Context // a library's own kind, as a workflow has
			}
			return ir.Reference | ir.Dynamic | ir.Request // a framework's context
		}
		return ir.Reference | ir.Dynamic
	case *types.Struct:
		return ir.Structured | containerClass(t)
	case *types.Slice:
		if basic, ok := u.Elem().Underlying().(*types.Basic); ok {
			if basic.Kind() == types.Byte {
				return ir.Text
			}
			return ir.Plural
		}
		if isMessage(u.Elem()) {
			return ir.Messages | ir.Structured
		}
		return ir.Structured
	}
	return 0
}

func containerClass(t types.Type) ir.Class {
	if named := namedOf(t); isNamed(t, "sync", "Map") || named != nil && words.IsCacheName(named.Obj().Name()) {
		return ir.Container
	}
	return 0
}

// isRequest reports whether a type is net/http's request or writer, or a
// framework's context that wraps them.
func isRequest(t types.Type) bool {
	if isNamed(t, "net/http", "Request") || isNamed(t, "net/http", "ResponseWriter") {
		return true
	}
	named := namedOf(t)
	if named == nil || !slices.Contains([]string{"Context", "Ctx", "RequestContext", "RequestCtx"}, named.Obj().Name()) {
		return false
	}
	obj, _, _ := types.LookupFieldOrMethod(t, true, nil, "Request")
	return obj != nil || hasMethod(t, "Context") && hasMethod(t, "Header")
}

// maxWrappers is how deep a request is looked for in the structs around it.
const maxWrappers = 3

// wrapsRequest reports whether a struct is named like a request and embeds or exports one.
// One that holds a response too is a client's.
func wrapsRequest(named *types.Named, depth int) bool {
	fields, ok := named.Underlying().(*types.Struct)
	endsName := func(noun string) bool { return strings.HasSuffix(named.Obj().Name(), noun) }
	if !ok || depth == 0 || !slices.ContainsFunc([]string{"Request", "Context", "Ctx", "Event"}, endsName) {
		return false
	}
	wraps := false
	for field := range fields.Fields() {
		switch inner := namedOf(field.Type()); {
		case inner == nil || !field.Exported():
		case isNamed(inner, "net/http", "Response"):
			return false
		case isRequest(field.Type()) || wrapsRequest(inner, depth-1):
			wraps = true
		}
	}
	return wraps
}

// sharesRequest reports whether a field of a request is that request again, so that they keep their values together.
func (l *lowerer) sharesRequest(owner types.Type, field *types.Var) bool {
	if !l.info(owner).class.Is(ir.Request) {
		return false
	}
	return isNamed(field.Type(), "net/http", "Request") || !l.own(field.Pkg()) && l.isFrameworks(field.Type())
}

// isFrameworks reports whether a type is a framework's struct for a request.
func (l *lowerer) isFrameworks(t types.Type) bool {
	return l.info(t).class.Is(ir.Request) && structOf(t) != nil && !isNamed(t, "net/http", "Request")
}

// isMessage reports whether a type is one message of a conversation with a model.
func isMessage(t types.Type) bool {
	named := namedOf(t)
	if named == nil {
		return false
	}
	name := named.Obj().Name()
	if !words.IsMessageType(name) && name != "Content" {
		return false
	}
	role, _, _ := types.LookupFieldOrMethod(t, true, nil, "Role")
	return role != nil || strings.HasPrefix(name, "Chat")
}

func hasMethod(t types.Type, name string) bool {
	obj, _, _ := types.LookupFieldOrMethod(t, true, nil, name)
	_, ok := obj.(*types.Func)
	return ok
}

func deref(t types.Type) types.Type {
	if p, ok := t.Underlying().(*types.Pointer); ok {
		return p.Elem()
	}
	return t
}

// namedOf returns the named type of a value or of what it points to, or nil.
func namedOf(t types.Type) *types.Named {
	if p, ok := types.Unalias(t).(*types.Pointer); ok {
		t = p.Elem()
	}
	named, _ := types.Unalias(t).(*types.Named)
	return named
}

func isNamed(t types.Type, pkg, name string) bool {
	named := namedOf(t)
	return named != nil && named.Obj().Name() == name && named.Obj().Pkg() != nil && named.Obj().Pkg().Path() == pkg
}

func isArray(t types.Type) bool {
	_, ok := t.Underlying().(*types.Array)
	return ok
}

func isSlice(t types.Type) bool {
	_, ok := t.Underlying().(*types.Slice)
	return ok
}

func structOf(t types.Type) *types.Struct {
	s, _ := deref(t).Underlying().(*types.Struct)
	return s
}

// fieldOf returns field i of a struct or of a pointer to one. It is nil for a type parameter.
func fieldOf(t types.Type, i int) *types.Var {
	if s := structOf(t); s != nil && i < s.NumFields() {
		return s.Field(i)
	}
	return nil
}

func qualified(obj types.Object) string {
	if obj.Pkg() == nil {
		return obj.Name()
	}
	return obj.Pkg().Path() + "." + obj.Name()
}
