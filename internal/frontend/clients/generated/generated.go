// Package generated recognises the APIs that ent, gorm/gen and sqlboiler generate.
// They have no fixed import path, so they are known by the shape of their
// declarations and given the names that the catalogue describes:
//
//	gorm.io/gen/generated/MODEL#Do.Where
//	github.com/aarondl/sqlboiler/generated/MODEL#Query.All
//
// MODEL is the model's type, escaped to be one element of a path, or _ for none.
package generated

import (
	"go/ast"
	"go/types"
	"net/url"
	"strings"

	"github.com/tenantvet/tenantvet/internal/frontend/clients/entgen"
	"github.com/tenantvet/tenantvet/internal/project/words"
)

// Symbol returns the catalogue's name for a generated function.
func Symbol(fn *types.Func) (symbol string, ok bool) {
	if fn.Pkg() == nil {
		return "", false
	}
	if symbol, ok := entgen.Symbol(fn); ok {
		return symbol, true
	}
	if symbol, ok := gormGenSymbol(fn); ok {
		return symbol, true
	}
	return boilerSymbol(fn)
}

// Replaces reports whether the catalogue stands for the body of a function of
// the file. fn is nil if its declaration has an error.
func Replaces(file *ast.File, fn *types.Func) bool {
	if entgen.IsGenerated(file) || isBoiled(file) {
		return true
	}
	if fn == nil {
		return false
	}
	_, ok := gormGenSymbol(fn)
	return ok || isWireCodec(fn) && ast.IsGenerated(file)
}

// isWireCodec reports whether a method reads or writes its receiver in a wire format, as Thrift's do.
// Such bodies are long, and say no more than that every field is set.
func isWireCodec(fn *types.Func) bool {
	sig := fn.Signature()
	if sig.Recv() == nil || sig.Params().Len() == 0 || !words.Deserializes(fn.Name()) && !words.Serializes(fn.Name()) {
		return false
	}
	wire := sig.Params().At(0).Type()
	if n := named(wire); n != nil {
		return strings.HasSuffix(n.Obj().Name(), "Protocol")
	}
	return types.Identical(wire, types.NewSlice(types.Typ[types.Byte]))
}

const (
	marker  = "/generated/"
	noModel = "_"
)

// Model returns the type, as "import/path.Name", that the package of a symbol stands for, or "".
func Model(symbolPackage string) string {
	_, escaped, _ := strings.Cut(symbolPackage, marker)
	model, err := url.PathUnescape(escaped)
	if err != nil || model == noModel {
		return ""
	}
	return model
}

func symbolOf(library string, model *types.Named, name string) string {
	element := noModel
	if model != nil && model.Obj().Pkg() != nil {
		element = url.PathEscape(model.Obj().Pkg().Path() + "." + model.Obj().Name())
	}
	return library + marker + element + "#" + name
}

// named returns the named type that t is or points to, or nil.
func named(t types.Type) *types.Named {
	if pointer, ok := types.Unalias(t).(*types.Pointer); ok {
		t = pointer.Elem()
	}
	n, _ := types.Unalias(t).(*types.Named)
	return n
}

func receiverOf(fn *types.Func) *types.Named {
	if recv := fn.Signature().Recv(); recv != nil {
		return named(recv.Type())
	}
	return nil
}

// resultOf returns the named type of a function's first result, or nil.
func resultOf(fn *types.Func) *types.Named {
	if fn == nil || fn.Signature().Results().Len() == 0 {
		return nil
	}
	return named(fn.Signature().Results().At(0).Type())
}

func methodOf(t *types.Named, name string) *types.Func {
	obj, _, _ := types.LookupFieldOrMethod(t, true, nil, name)
	fn, _ := obj.(*types.Func)
	return fn
}

// fieldType returns the named type of a struct's i-th field, or nil.
func fieldType(t *types.Named, i int) *types.Named {
	if t == nil {
		return nil
	}
	if s, ok := t.Underlying().(*types.Struct); ok && i < s.NumFields() {
		return named(s.Field(i).Type())
	}
	return nil
}

// isType reports whether t has the name, in a package whose path ends as given.
func isType(t *types.Named, pathEnd, name string) bool {
	return t != nil && t.Obj().Name() == name && t.Obj().Pkg() != nil && strings.HasSuffix(t.Obj().Pkg().Path(), pathEnd)
}
