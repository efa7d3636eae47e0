package eval

import (
	"context"
	"slices"
	"strings"

	"github.com/tenantvet/tenantvet/internal/engine/budget"
	"github.com/tenantvet/tenantvet/internal/ir"
)

// A Program is the project's code, linked. After Evaluate it is safe for concurrent use.
type Program struct {
	*World
	linker
	functions map[string]*node
	virtual   map[virtualKey]*node
	nodes     []*node
	// described says how to call the declared functions that are used as values.
	described map[string]*ir.CallInfo
	// kept gives the functions that a field or package variable can hold.
	// keptByName is the same for all fields of one name.
	kept, keptByName map[string][]string
	// changed holds the package variables that are changed after start-up.
	changed map[string]bool
}

type virtualKey struct{ iface, method string }

// A node of the call graph is a function, or a method of an interface.
type node struct {
	pkg     *ir.Package
	fn      *ir.Func
	methods []Callee
	callees []*node

	evaluation *Evaluation
	summary    *ir.Summary
	// busy is set if the function has events that its callers do not have as their own.
	busy bool
	// wrapsAt holds the positions of the accesses that they do have.
	wrapsAt []ir.Pos

	// component is the node's strongly connected component.
	component  *component
	index, low int
}

// targets returns the functions that a call of the node may reach.
func (n *node) targets() []Callee {
	if n.fn != nil {
		return []Callee{{Func: n.fn.Name}}
	}
	return n.methods
}

// inProgress reports whether the node is in a recursion that is being solved.
func (n *node) inProgress() bool { return n.component.recursive && !n.component.solved }

// NewProgram links packages.
func NewProgram(world *World, pkgs []*ir.Package) *Program {
	p := &Program{
		World: world, linker: newLinker(pkgs),
		functions: map[string]*node{}, virtual: map[virtualKey]*node{}, described: map[string]*ir.CallInfo{},
	}
	for _, pkg := range pkgs {
		for _, fn := range pkg.Funcs {
			if p.functions[fn.Name] == nil {
				p.functions[fn.Name] = &node{pkg: pkg, fn: fn}
				p.nodes = append(p.nodes, p.functions[fn.Name])
			}
		}
	}
	p.kept, p.changed = p.keptFunctions(pkgs), changedGlobals(p.nodes)
	p.keptByName = map[string][]string{}
	for holder, names := range p.kept {
		field := holder[strings.LastIndexByte(holder, '.')+1:]
		p.keptByName[field] = append(p.keptByName[field], names...)
	}
	for _, n := range p.nodes { // not those that it adds
		for _, block := range n.fn.Blocks {
			for i := range block.Instrs {
				p.link(n, &block.Instrs[i])
			}
		}
	}
	return p
}

// link adds the edges to all that an instruction's evaluation may ask about.
func (p *Program) link(n *node, in *ir.Instr) {
	add := func(name string) {
		if callee := p.functions[name]; callee != nil {
			n.callees = append(n.callees, callee)
		}
	}
	switch in.Op {
	case ir.OpClosure:
		if add(in.Text); in.Call != nil {
			p.described[in.Text] = in.Call
		}
	case ir.OpTyped:
		for _, name := range []string{"ServeHTTP", "String"} {
			if method := p.methodOf(in.Text, name); method != nil {
				add(method.Func)
			}
		}
	}
	switch {
	case in.Call == nil:
	case in.Call.Target == ir.ViaName:
		add(in.Call.Callee)
	case in.Call.Target == ir.ViaInterface:
		n.callees = append(n.callees, p.interfaceMethod(virtualKey{in.Call.Callee, in.Call.Method}))
	case in.Call.Target == ir.ViaValue:
		for _, name := range p.kept[in.Call.Callee] {
			add(name)
		}
	}
}

func (p *Program) interfaceMethod(key virtualKey) *node {
	n := p.virtual[key]
	if n == nil {
		n = new(node)
		for _, method := range p.implementations(key) {
			if callee := p.functions[method.Func]; callee != nil {
				n.methods, n.callees = append(n.methods, method), append(n.callees, callee)
			}
		}
		p.virtual[key], p.nodes = n, append(p.nodes, n)
	}
	return n
}

// Evaluate evaluates every function, and returns the evaluations with callers before callees.
func (p *Program) Evaluate(ctx context.Context) []*Evaluation {
	all := components(p.nodes)
	schedule(all, func(c *component) { p.solve(ctx, c) })
	var evaluations []*Evaluation
	for _, c := range slices.Backward(all) {
		for _, n := range slices.Backward(c.nodes) {
			if n.evaluation != nil {
				evaluations = append(evaluations, n.evaluation)
			}
		}
	}
	return evaluations
}

// Evaluation returns that of a function, or nil.
func (p *Program) Evaluation(name string) *Evaluation {
	if n := p.functions[name]; n != nil {
		return n.evaluation
	}
	return nil
}

func (p *Program) summaryOf(name string) *ir.Summary {
	if n := p.functions[name]; n != nil {
		return n.summary
	}
	return nil
}

// solve brings the summaries of one component to a fixed point. A recursive
// function is evaluated again only if a callee's summary gained something that
// matters to verdicts, and at most a few times.
func (p *Program) solve(ctx context.Context, c *component) {
	if !c.recursive {
		p.update(ctx, c.nodes[0])
		return
	}
	defer func() { c.solved = true }()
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
		if p.update(ctx, n); outlineOf(n.summary) == before {
			continue
		}
		for _, caller := range callers[n] {
			if !queued[caller] && (caller.fn == nil || evaluations[caller] < budget.Evaluations) {
				queued[caller], queue = true, append(queue, caller)
			}
		}
	}
}

// summaryOutline is what of a summary can matter to its callers' verdicts.
type summaryOutline struct {
	flags                                      ir.SummaryFlag
	tenant, result, check, wraps, calls, known bool
}

func outlineOf(s *ir.Summary) summaryOutline {
	if s == nil {
		return summaryOutline{}
	}
	all := ir.New(ir.KindList, 0, "", s.Results...)
	return summaryOutline{
		flags: s.Flags & (ir.ReachesData | ir.AsksModel | ir.Routes), wraps: len(s.Wraps) > 0, calls: len(s.Calls) > 0, known: true,
		tenant: all.Has(ir.HasTenant), result: all.Has(ir.HasResult), check: all.Has(ir.HasCheck),
	}
}

func (p *Program) update(ctx context.Context, n *node) {
	if n.fn == nil {
		summaries := make([]*ir.Summary, len(n.callees))
		for i, callee := range n.callees {
			summaries[i] = callee.summary
		}
		n.summary = mergeSummaries(n.methods, summaries)
		return
	}
	if ctx.Err() != nil {
		return
	}
	ev := p.evaluate(ctx, n.pkg, n.fn, (*evaluator).function)
	n.evaluation, n.summary, n.busy, n.wrapsAt = ev, ev.Summary, false, nil
	for _, event := range ev.Events {
		if access, ok := event.What.(*Access); ok && access.Wrapped {
			n.wrapsAt = append(n.wrapsAt, event.Pos)
		} else {
			n.busy = true
		}
	}
	if n.fn.Is(ir.IsLiteral) {
		n.evaluation = &Evaluation{Package: n.pkg, Func: n.fn, Failure: ev.Failure} // its events are those of the code that runs it
	}
}
