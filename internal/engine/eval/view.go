package eval

import (
	"maps"
	"slices"
	"strings"

	"github.com/tenantvet/tenantvet/internal/codec"
	"github.com/tenantvet/tenantvet/internal/ir"
)

// A view is the program as one evaluation sees it. It notes what was looked at,
// so that a later run can tell whether the evaluation still holds.
type view struct {
	*Program
	// reads holds the nodes whose faces were seen, and enters those whose bodies were run.
	reads, enters []*node
	// names holds those whose declarations were asked for.
	names map[string]bool
}

func (p *Program) newView() *view { return &view{Program: p, names: map[string]bool{}} }

// consult notes a name, and returns it.
func (v *view) consult(name string) string {
	if name != "" {
		v.names[name] = true
	}
	return name
}

// nodeOf returns that of a function, or nil.
func (v *view) nodeOf(name string) *node { return v.functions[v.consult(name)] }

func (v *view) methodOf(typeName, name string) *ir.Method {
	return v.linker.methodOf(v.consult(typeName), name)
}

// summaryOf returns that of a node, which may be nil.
func (v *view) summaryOf(n *node) *ir.Summary {
	if n == nil {
		return nil
	}
	v.reads = append(v.reads, n)
	return n.summary.Get()
}

// declare gives every name the digest of all that a view can learn by it, and every function its version.
func (p *Program) declare() {
	p.declared = make(map[uint64]uint64, len(p.nodes)+len(p.types))
	add := func(name string, digest uint64) { p.declared[ir.HashText(name)] += ir.Mix(digest, 1) }
	for name, t := range p.types {
		add(name, t.Hash())
	}
	for name, call := range p.described {
		add(name, call.Hash())
	}
	for name := range p.changed {
		add(name, 0)
	}
	for _, kept := range []map[string][]string{p.kept, p.keptByName} {
		for holder, names := range kept {
			if len(names) > 0 {
				add(holder, ir.HashText(strings.Join(names, " ")))
			}
		}
	}
	for _, n := range p.nodes {
		if n.Func == nil {
			n.identity = codec.Hash(func(c *codec.Coder) { codec.Each(c, &n.methods, hashMethod) })
			n.Version = n.identity
		} else {
			n.identity = ir.Mix(p.headerOf(n), p.SuppressionsIn(n.Package, n.Func))
			n.Version = ir.Mix(n.identity, n.Func.BodyDigest)
			p.declared[n.id] += n.identity
		}
	}
}

// headerOf identifies what is declared of a function. The code around a literal has events at the literal's position.
func (p *Program) headerOf(n *node) uint64 {
	return codec.Hash(func(c *codec.Coder) {
		codec.Digest(c, &n.Func.HeaderDigest)
		codec.Flags(c, &n.Package.ForTests, &n.Package.NamesTenant)
		if around := p.functions[declarationOf(n.Func)]; n.Func.Is(ir.IsLiteral) && around != nil {
			ir.CodePos(c, &n.Func.Pos, around.Func.Pos)
		}
	})
}

func hashMethod(c *codec.Coder, method *Callee) {
	codec.Text(c, &method.Func)
	codec.Text(c, &method.Type)
	codec.Each(c, &method.Through, codec.Text)
	codec.Each(c, &method.typeArgs, ir.CodeTypeArg)
}

// declarationOf returns the name of a function, or of the one that a literal is written in.
func declarationOf(fn *ir.Func) string {
	name, _, _ := strings.Cut(fn.Name, "$")
	return name
}

// premises are what a view has seen of the program.
type premises struct{ faces, versions, declarations []premise }

// A premise is the digest that a node or a name had, by its id.
type premise struct{ id, digest uint64 }

func (v *view) premises() (all premises) {
	distinct := func(nodes []*node, digest func(*node) uint64) (list []premise) {
		seen := map[*node]bool{}
		for _, n := range nodes {
			if !seen[n] {
				seen[n], list = true, append(list, premise{n.id, digest(n)})
			}
		}
		return list
	}
	all.faces, all.versions = distinct(v.reads, (*node).Face), distinct(v.enters, (*node).version)
	for _, name := range slices.Sorted(maps.Keys(v.names)) {
		id := ir.HashText(name)
		all.declarations = append(all.declarations, premise{id, v.declared[id]})
	}
	return all
}

func (n *node) version() uint64 { return n.Version }

// stillHolds reports whether a view would see the same in this program.
func (p *Program) stillHolds(all premises) bool {
	differs := func(list []premise, digest func(*node) uint64) bool {
		return slices.ContainsFunc(list, func(was premise) bool { return p.byID[was.id] == nil || digest(p.byID[was.id]) != was.digest })
	}
	return !differs(all.faces, (*node).Face) && !differs(all.versions, (*node).version) &&
		!slices.ContainsFunc(all.declarations, func(was premise) bool { return p.declared[was.id] != was.digest })
}

func codePremises(c *codec.Coder, all *premises) {
	for _, list := range [...]*[]premise{&all.faces, &all.versions, &all.declarations} {
		codec.Each(c, list, func(c *codec.Coder, p *premise) {
			codec.Digest(c, &p.id)
			codec.Digest(c, &p.digest)
		})
	}
}
