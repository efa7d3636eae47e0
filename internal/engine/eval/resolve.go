package eval

import (
	"slices"
	"strings"

	"github.com/tenantvet/tenantvet/internal/ir"
)

// dispatchesOnChoice evaluates a call through an interface for each of two types that it is seen to hold, if it is.
func (f *frame) dispatchesOnChoice(c *call) bool {
	if c.Target != ir.ViaInterface {
		return false
	}
	held := c.args[0].Bare()
	if held.Kind != ir.KindChoice || f.methodOf(held.Then().TypeName(), c.Method) == nil || f.methodOf(held.Else().TypeName(), c.Method) == nil {
		return false
	}
	on := func(receiver *ir.Term) func() outcome {
		return func() outcome {
			side := c.copy()
			side.places = append([]*ir.Term{receiver}, c.places[1:]...)
			f.ownCall(side)
			return side.outcome()
		}
	}
	c.finish(f.either(held.Cond(), c.Results, on(held.Then()), on(held.Else())))
	return true
}

// viewsLibrary turns a call through one of the project's interfaces into that of
// the library's type behind it, if that is known, and reports whether it did.
func (f *frame) viewsLibrary(c *call) bool {
	if c.Target != ir.ViaInterface {
		return false
	}
	name := c.args[0].TypeName()
	dot := strings.LastIndexByte(name, '.')
	if dot < 0 || f.types[f.consult(name)] != nil {
		return false
	}
	info := *c.CallInfo
	if info.Target, info.Callee = ir.ViaLibrary, name[:dot]+"#"+name[dot+1:]+"."+c.Method; f.Catalog.Lookup(info.Callee) == nil {
		return false
	}
	c.CallInfo, c.places = &info, append([]*ir.Term{f.concrete(c.places[0])}, c.places[1:]...)
	return true
}

// viewsDriver turns a call that hands SQL to an interface with no implementation
// in sight into a statement, and reports whether it did.
func (f *frame) viewsDriver(c *call) bool {
	if n := f.virtual[virtualKey{c.Callee, c.Method}]; c.Statement == "" || c.Role.Known || n != nil && len(n.methods) > 0 {
		return false
	}
	info := *c.CallInfo
	info.Target, info.Callee = ir.ViaLibrary, c.Statement
	c.CallInfo = &info
	return true
}

// resolve returns the function that is called, or the method of an interface, or nil.
func (f *frame) resolve(c *call) *node {
	if c.Target == ir.ViaName {
		return f.nodeOf(c.Callee)
	}
	if method := f.methodOf(c.args[0].TypeName(), c.Method); method != nil && f.reaches(c, method.Func) {
		c.places = slices.Clone(c.places)
		c.places[0] = f.promoted(f.concrete(c.places[0]), method.Through)
		if c.args[0] = f.freeze(c.places[0]); len(method.TypeArgs) > 0 {
			c.CallInfo = new(*c.CallInfo)
			c.TypeArgs = method.TypeArgs
		}
		return f.nodeOf(method.Func)
	}
	n := f.virtual[virtualKey{c.Callee, c.Method}]
	if n != nil && len(n.methods) == 1 && n.methods[0].Func == f.fn.Name && c.Role.Known {
		return nil // the only implementation is this decorator, so what it wraps is out of sight
	}
	if s := f.summaryOf(n); s != nil && len(n.methods) == 1 && len(n.methods[0].Through) == 0 && len(s.Containers)+len(s.Calls) > 0 {
		return n.callees[0] // so that it can be evaluated in place
	}
	if n != nil && len(n.methods) != 1 && c.args[0].Root().Kind == ir.KindParam && !c.args[0].Root().IsReceiver() {
		f.open(c.args[0])
	}
	return n
}

// reaches reports whether a call through an interface is linked to a function, which is then evaluated before it.
func (p *Program) reaches(c *call, function string) bool {
	n := p.virtual[virtualKey{c.Callee, c.Method}]
	return n != nil && slices.ContainsFunc(n.methods, func(m Callee) bool { return m.Func == function })
}

// concrete returns what an interface holds.
func (f *frame) concrete(t *ir.Term) *ir.Term {
	if t.Kind == ir.KindRef {
		if held := f.stored(&f.heap, f.resolveRef(t), 0); held.Kind == ir.KindTyped && held.Inner().Kind == ir.KindRef {
			return held.Inner()
		}
	}
	return t.Untyped()
}

// promoted returns the embedded value that a promoted method is called on.
func (f *frame) promoted(receiver *ir.Term, through []string) *ir.Term {
	for _, name := range through {
		receiver = fieldPlace(f.place(receiver), name, 0)
	}
	return receiver
}
