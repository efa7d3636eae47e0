package propose

import (
	"go/token"
	"go/types"
	"slices"
	"strings"

	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/project/words"
)

// A value is an expression that could be written at some place.
type value struct {
	text string
	typ  types.Type
	// name is what says that it is a tenant, and steps counts the fields and calls on the way to it.
	name  string
	steps int
}

// wordOf returns the noun that a name ends in, before any id.
func wordOf(name string) string {
	parts := words.Split(name)
	if len(parts) > 1 && words.IsID(name) {
		parts = parts[:len(parts)-1]
	}
	if len(parts) == 0 {
		return ""
	}
	return strings.TrimSuffix(words.Singular(parts[len(parts)-1]), "id")
}

// tenantsAt returns the few values in scope that are likeliest to be the id of
// the acting tenant. word, unless it is empty, is the one that their names must have.
func (p *Program) tenantsAt(f *file, pos token.Pos, word string) (found []value) {
	const few = 2
	var fetched []value
	inner := f.Types.Scope().Innermost(pos)
	for scope := inner; scope != nil && scope.Parent() != f.Types.Scope() && scope != f.Types.Scope(); scope = scope.Parent() {
		for _, name := range scope.Names() {
			if _, obj := inner.LookupParent(name, pos); obj == scope.Lookup(name) && obj.Pos() < pos {
				if _, isVar := obj.(*types.Var); isVar {
					v := value{text: name, typ: obj.Type(), name: name}
					found, fetched = append(found, p.tenantsIn(f, v)...), append(fetched, p.accessorsOf(f, v)...)
				}
			}
		}
	}
	isOfOtherWord := func(v value) bool {
		own := wordOf(v.name) // org and organization are one word, but a project is not its organization
		return !strings.HasPrefix(own, word) && !strings.HasPrefix(word, own)
	}
	// A function that has a tenant means that one, even if only another can be proved.
	if found = slices.DeleteFunc(found, isOfOtherWord); len(found) == 0 && p.isSignedIn {
		found = slices.DeleteFunc(fetched, isOfOtherWord)
	}
	// A name such as targetTenantID may be another tenant's.
	rank := func(v value) int {
		if p.Words.Exactly(v.name) == 0 {
			return v.steps + 10
		}
		return v.steps
	}
	slices.SortStableFunc(found, func(a, b value) int { return rank(a) - rank(b) })
	found = found[:min(len(found), few)]
	return slices.DeleteFunc(slices.Clone(found), func(v value) bool { return rank(v) > rank(found[0]) })
}

// isTenantID leaves out a tenant's key and slug, which a column of ids would not match.
func (p *Program) isTenantID(name string) bool {
	return p.Words.Tenant(name) == ir.Outer && p.Words.Tenant(wordOf(name)+"_id") == ir.Outer || p.Words.Tenant(name) == ir.Outer && words.IsID(name)
}

// tenantsIn returns a value if it is a tenant's id, or else those among its fields and getters.
func (p *Program) tenantsIn(f *file, v value) (found []value) {
	const deepest = 3
	if named, ok := types.Unalias(pointee(v.typ)).(*types.Named); ok && !p.isTenantID(v.name) && p.Words.Exactly(named.Obj().Name()) == ir.Outer {
		v.name = named.Obj().Name()
	}
	if isID(v.typ) && p.isTenantID(v.name) {
		return []value{v}
	}
	if v.steps == deepest || isID(v.typ) {
		return nil
	}
	member := func(obj types.Object, text string, t types.Type) {
		part := value{v.text + "." + text, t, strings.TrimPrefix(obj.Name(), "Get"), v.steps + 1}
		if isOwnID := words.IsID(part.name) && !words.IsParentID(part.name); isOwnID && p.isTenantID(v.name) {
			part.name = v.name
		} else if v.steps > 0 && !p.isTenantID(part.name) {
			return // too far from what the function is about
		}
		if obj.Exported() || obj.Pkg() == f.Types {
			found = append(found, p.tenantsIn(f, part)...)
		}
	}
	if fields, ok := pointee(v.typ).Underlying().(*types.Struct); ok {
		for field := range fields.Fields() {
			member(field, field.Name(), field.Type())
		}
	}
	hasField := len(found) > 0
	for method := range types.NewMethodSet(v.typ).Methods() {
		signature := method.Type().(*types.Signature)
		isGetter := signature.Params().Len() == 0 && signature.Results().Len() == 1
		if name := method.Obj().Name(); !hasField && isGetter && (p.isTenantID(name) || words.IsID(name)) {
			member(method.Obj(), name+"()", signature.Results().At(0).Type())
		}
	}
	return found
}

// isID reports whether a type can be that of an id: a string, an integer, a UUID, or a wrapper of one for SQL.
func isID(t types.Type) bool {
	switch under := t.Underlying().(type) {
	case *types.Basic:
		return under.Info()&(types.IsString|types.IsInteger) != 0
	case *types.Array:
		return true
	case *types.Struct:
		return under.NumFields() <= 2 && methodOf(t, "Value") != nil
	}
	return false
}

// accessorsOf returns the tenants that the project's functions, which a file can name, read from a context or a request.
func (p *Program) accessorsOf(f *file, from value) (found []value) {
	switch from.typ.String() {
	case "*net/http.Request":
		found = p.accessorsOf(f, value{text: from.text + ".Context()", typ: methodOf(from.typ, "Context").Signature().Results().At(0).Type()})
	case "context.Context":
	default:
		if !strings.HasSuffix(from.typ.String(), ".Context") && !strings.HasSuffix(from.typ.String(), ".Ctx") {
			return nil
		}
	}
	add := func(prefix string, pkg *types.Package) {
		for _, name := range pkg.Scope().Names() {
			fn, ok := pkg.Scope().Lookup(name).(*types.Func)
			if !ok || prefix != "" && !fn.Exported() {
				continue
			}
			params, results := fn.Signature().Params(), fn.Signature().Results()
			if params.Len() != 1 || results.Len() != 1 || params.At(0).Type().String() != from.typ.String() {
				continue
			}
			if _, mayBeNil := results.At(0).Type().Underlying().(*types.Pointer); !mayBeNil || strings.HasPrefix(name, "Must") {
				subject, _, _ := strings.Cut(strings.TrimPrefix(strings.TrimPrefix(name, "Must"), "Get"), "From")
				// A package may be named in its stead, as in tenant.From.
				if subject == "" || subject == "ID" {
					subject = pkg.Name() + subject
				}
				found = append(found, p.tenantsIn(f, value{prefix + name + "(" + from.text + ")", results.At(0).Type(), subject, 1})...)
			}
		}
	}
	add("", f.Types)
	for _, spec := range f.syntax.Imports {
		if name := f.Info.PkgNameOf(spec); name != nil && f.isOwn(name.Imported()) && name.Name() != "_" && name.Name() != "." {
			add(name.Name()+".", name.Imported())
		}
	}
	return found
}
