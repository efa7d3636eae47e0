package eval

import (
	"slices"
	"strings"

	"github.com/tenantvet/tenantvet/internal/engine/budget"
	"github.com/tenantvet/tenantvet/internal/ir"
)

// A linker finds the implementations of the project's interfaces.
type linker struct {
	interfaces, types map[string]*ir.Type
	// byMethod lists the concrete types that have a method of some name.
	byMethod map[string][]*ir.Type
	boxed    map[string]bool
	found    map[string][]*ir.Type
}

func newLinker(pkgs []*ir.Package) linker {
	l := linker{
		interfaces: map[string]*ir.Type{}, types: map[string]*ir.Type{}, byMethod: map[string][]*ir.Type{},
		boxed: map[string]bool{}, found: map[string][]*ir.Type{},
	}
	for _, pkg := range pkgs {
		for i := range pkg.Interfaces {
			l.interfaces[pkg.Interfaces[i].Name] = &pkg.Interfaces[i]
		}
		if pkg.ForTests {
			continue
		}
		for _, name := range pkg.Boxed {
			l.boxed[name] = true
		}
		for i := range pkg.Types {
			t := &pkg.Types[i]
			l.types[t.Name] = t
			for _, method := range t.Methods {
				l.byMethod[method.Name] = append(l.byMethod[method.Name], t)
			}
		}
	}
	return l
}

// methodOf returns a method of one of the project's concrete types, or nil.
func (l *linker) methodOf(typeName, name string) *ir.Method {
	t := l.types[typeName]
	if t == nil {
		return nil
	}
	if method := findMethod(t, name); method != nil && method.Func != "" {
		return method
	}
	return nil
}

func findMethod(t *ir.Type, name string) *ir.Method {
	if i, ok := slices.BinarySearchFunc(t.Methods, name, func(m ir.Method, name string) int { return strings.Compare(m.Name, name) }); ok {
		return &t.Methods[i]
	}
	return nil
}

func implements(t, iface *ir.Type) bool {
	return !slices.ContainsFunc(iface.Methods, func(want ir.Method) bool {
		m := findMethod(t, want.Name)
		if m == nil || m.Arity != want.Arity {
			return true
		}
		return m.Signature != want.Signature && m.Signature != 0 && want.Signature != 0
	})
}

// implementations returns the methods that a call through an interface may
// reach. If the program puts some of the types in interfaces, only those can.
func (l *linker) implementations(key virtualKey) []Callee {
	return l.implementationsBeyond(key, map[string]bool{"": true, key.iface: true})
}

// implementationsBeyond leaves out the methods and the embedded interfaces that were seen.
func (l *linker) implementationsBeyond(key virtualKey, seen map[string]bool) (methods []Callee) {
	var promoted []*ir.Method
	for _, t := range l.typesOf(key) {
		switch m := findMethod(t, key.method); {
		case m == nil:
		case m.Embedded != "":
			promoted = append(promoted, m)
		case !seen[m.Func] || len(m.TypeArgs) > 0 && m.Func != "":
			seen[m.Func], methods = true, append(methods, Callee{Func: m.Func, Type: t.Name, Through: m.Through, typeArgs: m.TypeArgs})
		}
	}
	for _, m := range promoted {
		if seen[m.Embedded] {
			continue
		}
		seen[m.Embedded] = true
		for _, inner := range l.implementationsBeyond(virtualKey{m.Embedded, key.method}, seen) {
			inner.Through = slices.Concat(m.Through, inner.Through)
			methods = append(methods, inner)
		}
	}
	return methods
}

// typesOf returns the types that an interface may hold.
func (l *linker) typesOf(key virtualKey) []*ir.Type {
	types, ok := l.found[key.iface]
	if iface := l.interfaces[key.iface]; !ok && iface != nil {
		types = slices.DeleteFunc(slices.Clone(l.byMethod[key.method]), func(t *ir.Type) bool { return !implements(t, iface) })
		if boxed := slices.DeleteFunc(slices.Clone(types), func(t *ir.Type) bool { return !l.boxed[t.Name] }); len(boxed) > 0 {
			types = boxed
		}
		l.found[key.iface] = types
	}
	return types
}

// keptFunctions returns, for each field and package variable that can hold some
// of the project's functions, their names.
func (p *Program) keptFunctions(pkgs []*ir.Package) map[string][]string {
	sources := map[string][]string{}
	for _, pkg := range pkgs {
		for i := 0; i < len(pkg.Flows) && !pkg.ForTests; i++ {
			sources[pkg.Flows[i].To] = append(sources[pkg.Flows[i].To], pkg.Flows[i].From)
		}
	}
	kept := map[string][]string{}
	for holder := range sources {
		var names []string
		seen := map[string]bool{holder: true}
		for queue := []string{holder}; len(queue) > 0 && len(names) <= budget.Registry; queue = queue[1:] {
			for _, from := range sources[queue[0]] {
				if seen[from] {
					continue
				}
				if seen[from] = true; p.functions[from] != nil {
					names = append(names, from)
				} else {
					queue = append(queue, from)
				}
			}
		}
		if len(names) <= budget.Registry {
			kept[holder] = names
		}
	}
	return kept
}
