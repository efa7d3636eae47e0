package eval

import (
	"context"
	"maps"
	"slices"
	"strings"

	"github.com/tenantvet/tenantvet/internal/engine/memo"
	"github.com/tenantvet/tenantvet/internal/ir"
)

// A Program is the project's code, linked. After Evaluate it is safe for concurrent use.
type Program struct {
	*World
	linker
	functions map[string]*node
	virtual   map[virtualKey]*node
	nodes     []*node
	// components has callees before their callers.
	components []*component
	// described says how to call the declared functions that are used as values.
	described map[string]*ir.CallInfo
	// kept gives the functions that a field or package variable can hold.
	// keptByName is the same for all fields of one name.
	kept, keptByName map[string][]string
	// changed holds the package variables that are changed after start-up.
	changed map[string]bool
	// declared gives, by the hash of a name, the digest of all that the fields above say of it.
	declared map[uint64]uint64
	byID     map[uint64]*node
	byFunc   map[*ir.Func]*Function
	memo     *memo.Memo
}

type virtualKey struct{ iface, method string }

// A node of the call graph is a function, or a method of an interface.
type node struct {
	*Function
	methods []Callee
	callees []*node

	*solution

	// component is the node's strongly connected component.
	component  *component
	index, low int
}

// targets returns the functions that a call of the node may reach.
func (n *node) targets() []Callee {
	if n.Func != nil {
		return []Callee{{Func: n.Func.Name}}
	}
	return n.methods
}

// inProgress reports whether the node is in a recursion that is being solved.
func (n *node) inProgress() bool { return n.component.recursive && !n.component.solved }

// isWorthACall reports whether a call of the function may lead to events.
func (n *node) isWorthACall() bool { return n.busy || n.inProgress() }

// NewProgram links packages. The memo may be nil.
func NewProgram(world *World, pkgs []*ir.Package, earlier *memo.Memo) *Program {
	count := 0
	for _, pkg := range pkgs {
		count += len(pkg.Funcs)
	}
	p := &Program{
		World: world, linker: newLinker(pkgs), memo: earlier, byID: make(map[uint64]*node, count), byFunc: make(map[*ir.Func]*Function, count),
		functions: make(map[string]*node, count), virtual: map[virtualKey]*node{}, described: map[string]*ir.CallInfo{},
	}
	for _, pkg := range pkgs {
		for _, fn := range pkg.Funcs {
			if p.functions[fn.Name] == nil {
				n := p.add(fn.Name, &node{Function: &Function{Package: pkg, Func: fn}})
				p.functions[fn.Name], p.byFunc[fn] = n, n.Function
			}
		}
	}
	p.markReflected(pkgs)
	p.kept, p.changed = p.keptFunctions(pkgs), changedGlobals(p.nodes)
	p.keptByName = map[string][]string{}
	for _, holder := range slices.Sorted(maps.Keys(p.kept)) {
		field := holder[strings.LastIndexByte(holder, '.')+1:]
		p.keptByName[field] = append(p.keptByName[field], p.kept[holder]...)
	}
	for _, n := range p.nodes { // not those that it adds
		p.link(n)
	}
	p.components = components(p.nodes)
	p.declare()
	return p
}

// markReflected leaves out handlers, which some routers take in empty interfaces.
func (p *Program) markReflected(pkgs []*ir.Package) {
	for _, pkg := range pkgs {
		for _, name := range pkg.Reflected {
			if n := p.functions[name]; n != nil && !pkg.ForTests && !Serves(n.Func) {
				n.IsReflected = true
			}
		}
	}
}

func (p *Program) add(name string, n *node) *node {
	n.id, n.Number, n.solution = ir.HashText(name), len(p.nodes)+1, unsolved
	p.nodes, p.byID[n.id] = append(p.nodes, n), n
	return n
}

// link adds the edges to all that a function's evaluation may ask about.
func (p *Program) link(n *node) {
	add := func(name string) {
		if callee := p.functions[name]; callee != nil {
			n.callees = append(n.callees, callee)
		}
	}
	for _, value := range n.Func.Links.Values {
		p.described[value.Name] = value.Call
	}
	for _, ref := range n.Func.Links.Refs {
		switch ref.Kind {
		case ir.ToFunction:
			add(ref.Name)
		case ir.ToType:
			for _, name := range []string{"ServeHTTP", "String"} {
				if method := p.methodOf(ref.Name, name); method != nil {
					add(method.Func)
				}
			}
		case ir.ToMethod:
			n.callees = append(n.callees, p.interfaceMethod(virtualKey{ref.Name, ref.Method}))
		case ir.ToHolder:
			for _, name := range p.kept[ref.Name] {
				add(name)
			}
		}
	}
}

// changedGlobals returns the package variables that may be changed after start-up.
// A map or list in any other is a table of constants, and no store.
func changedGlobals(nodes []*node) map[string]bool {
	changed := map[string]bool{}
	for _, n := range nodes {
		for i := 0; i < len(n.Func.Links.Changes) && !n.Func.Is(ir.IsStartup) && !n.Package.ForTests; i++ {
			changed[n.Func.Links.Changes[i]] = true
		}
	}
	return changed
}

func (p *Program) interfaceMethod(key virtualKey) *node {
	n := p.virtual[key]
	if n == nil {
		n = p.add(key.iface+" "+key.method, &node{Function: new(Function)})
		for _, method := range p.implementations(key) {
			if callee := p.functions[method.Func]; callee != nil {
				n.methods, n.callees = append(n.methods, method), append(n.callees, callee)
			}
		}
		p.virtual[key] = n
	}
	return n
}

// Evaluate evaluates every function, and returns them with callers before callees.
func (p *Program) Evaluate(ctx context.Context) (functions []*Function, err error) {
	schedule(p.components, func(c *component) { p.solve(ctx, c) })
	for _, c := range slices.Backward(p.components) {
		for _, n := range slices.Backward(c.nodes) {
			if n.Func != nil {
				functions = append(functions, n.Function)
			}
		}
	}
	return functions, ctx.Err()
}
