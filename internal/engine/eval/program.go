package eval

import (
	"slices"

	"github.com/tenantvet/tenantvet/internal/ir"
)

// A Program is the code to solve: whole packages, and the summaries and types
// of those that they import.
type Program struct {
	World    *World
	Packages []*ir.Package
	// Imported holds the types of packages that are known by summaries only.
	Imported []*ir.Package
	// Summary returns the summary of a function in such a package, or nil.
	Summary func(name string) *ir.Summary
	// Judge returns the duties that a declared function leaves to its callers.
	// It is called concurrently, and again for a function that is recursive.
	Judge func(*Evaluation) []ir.Duty
}

// A node of the call graph is a function, or a method of an interface.
type node struct {
	pkg     *ir.Package
	fn      *ir.Func
	methods []*ir.Method
	callees []*node
	summary *ir.Summary
	// component is the node's strongly connected component.
	component *component
	index     int
	low       int
}

type graph struct {
	*Program
	functions map[string]*node
	virtual   map[[2]string]*node
	nodes     []*node
}

// Solve evaluates and judges every function, callees first, and returns their summaries.
func (p *Program) Solve() map[string]*ir.Summary {
	g := p.graph()
	schedule(components(g.nodes), g.solve)
	summaries := make(map[string]*ir.Summary, len(g.functions))
	for name, n := range g.functions {
		if n.fn != nil && !n.fn.Is(ir.IsLiteral) && n.summary != nil {
			summaries[name] = n.summary
		}
	}
	return summaries
}

func (p *Program) graph() *graph {
	g := &graph{Program: p, functions: map[string]*node{}, virtual: map[[2]string]*node{}}
	for _, pkg := range p.Packages {
		for _, fn := range pkg.Funcs {
			if g.functions[fn.Name] == nil {
				g.functions[fn.Name] = &node{pkg: pkg, fn: fn}
				g.nodes = append(g.nodes, g.functions[fn.Name])
			}
		}
	}
	link := newLinker(slices.Concat(p.Packages, p.Imported))
	for _, n := range g.nodes { // not those that it adds
		for _, block := range n.fn.Blocks {
			for i := range block.Instrs {
				switch in := &block.Instrs[i]; {
				case in.Op == ir.OpClosure:
					n.callees = append(n.callees, g.named(in.Text))
				case in.Op == ir.OpCall && in.Call.Target == ir.ViaName:
					n.callees = append(n.callees, g.named(in.Call.Callee))
				case in.Op == ir.OpCall && in.Call.Target == ir.ViaInterface:
					n.callees = append(n.callees, g.interfaceMethod(link, in.Call.Callee, in.Call.Method))
				}
			}
		}
	}
	return g
}

func (g *graph) named(name string) *node {
	n := g.functions[name]
	if n == nil {
		if n = new(node); g.Summary != nil {
			n.summary = g.Summary(name)
		}
		g.functions[name] = n
		g.nodes = append(g.nodes, n)
	}
	return n
}

func (g *graph) interfaceMethod(link *linker, iface, name string) *node {
	n := g.virtual[[2]string{iface, name}]
	if n == nil {
		n = &node{methods: link.implementations(iface, name)}
		for _, method := range n.methods {
			n.callees = append(n.callees, g.named(method.Func))
		}
		g.virtual[[2]string{iface, name}] = n
		g.nodes = append(g.nodes, n)
	}
	return n
}

// solve brings the summaries of one component to a fixed point. A recursive
// function is evaluated again only if a callee's summary gained something that
// matters to verdicts, and at most a few times.
func (g *graph) solve(c *component) {
	const maxEvaluations = 4
	if len(c.nodes) == 1 && !slices.Contains(c.nodes[0].callees, c.nodes[0]) {
		g.update(c.nodes[0])
		return
	}
	callers := map[*node][]*node{}
	queued := map[*node]bool{}
	for _, n := range c.nodes {
		queued[n] = true
		for _, callee := range n.callees {
			if callee.component == c {
				callers[callee] = append(callers[callee], n)
			}
		}
	}
	evaluations := map[*node]int{}
	for queue := slices.Clone(c.nodes); len(queue) > 0; queue = queue[1:] {
		n := queue[0]
		queued[n] = false
		evaluations[n]++
		before := outlineOf(n.summary)
		if g.update(n); outlineOf(n.summary) == before {
			continue
		}
		for _, caller := range callers[n] {
			if !queued[caller] && evaluations[caller] < maxEvaluations {
				queued[caller], queue = true, append(queue, caller)
			}
		}
	}
}

// summaryOutline is what of a summary can matter to its callers' verdicts.
type summaryOutline struct {
	flags                       ir.SummaryFlag
	tenant, result, duties, any bool
}

func outlineOf(s *ir.Summary) summaryOutline {
	if s == nil {
		return summaryOutline{}
	}
	all := ir.New(ir.KindList, 0, "", s.Results...)
	return summaryOutline{s.Flags & (ir.ReachesData | ir.AsksModel), all.Has(ir.HasTenant), all.Has(ir.HasResult), len(s.Duties) > 0, true}
}

func (g *graph) update(n *node) {
	switch {
	case n.fn != nil:
		ev := evaluate(g.World, view{g, n}, n.pkg, n.fn)
		if !n.fn.Is(ir.IsLiteral) {
			if duties := g.Judge(ev); ev.Summary != nil {
				ev.Summary.Duties = duties
			}
		}
		n.summary = ev.Summary
	case len(n.methods) > 0:
		summaries := make([]*ir.Summary, len(n.callees))
		for i, callee := range n.callees {
			summaries[i] = callee.summary
		}
		n.summary = mergeSummaries(n.methods, summaries)
	}
}

// A view is the graph as one function sees it. Only the summaries of its own
// callees are sure to be finished, so no others are given out.
type view struct {
	*graph
	from *node
}

func (v view) function(name string) *ir.Summary {
	if n := v.functions[name]; n != nil && v.reaches(v.from, n) {
		return n.summary
	}
	return nil
}

func (v view) reaches(from, n *node) bool {
	return slices.Contains(from.callees, n) || slices.ContainsFunc(from.callees, func(callee *node) bool {
		return callee.fn != nil && callee.fn.Is(ir.IsLiteral) && v.reaches(callee, n)
	})
}

func (v view) method(iface, name string) *ir.Summary {
	return v.virtual[[2]string{iface, name}].summary
}

func (v view) literal(name string) *ir.Func {
	if n := v.functions[name]; n != nil && n.fn != nil && n.fn.Is(ir.IsLiteral) {
		return n.fn
	}
	return nil
}
