package eval

import (
	"context"
	"maps"
	"slices"
	"strings"
	"sync"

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
	// components has callees before their callers.
	components []*component
	// described says how to call the declared functions that are used as values.
	described map[string]*ir.CallInfo
	// kept gives the functions that a field or package variable can hold.
	// keptByName is the same for all fields of one name.
	kept, keptByName map[string][]string
	// changed holds the package variables that are changed after start-up.
	changed map[string]bool

	// served holds the evaluations of handlers.
	served   []served
	servedMu sync.Mutex
}

type virtualKey struct{ iface, method string }

// A node of the call graph is a function, or a method of an interface.
type node struct {
	pkg     *ir.Package
	fn      *ir.Func
	methods []Callee
	callees []*node

	// key is set for a method of an interface.
	key        virtualKey
	evaluation *Evaluation
	summary    *ir.Lazy[ir.Summary]
	sources
	// notable is set if the judging may ask whether the function is called.
	notable bool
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
	for _, holder := range slices.Sorted(maps.Keys(p.kept)) {
		field := holder[strings.LastIndexByte(holder, '.')+1:]
		p.keptByName[field] = append(p.keptByName[field], p.kept[holder]...)
	}
	for _, n := range p.nodes { // not those that it adds
		p.link(n)
	}
	p.components = components(p.nodes)
	return p
}

// link adds the edges to all that a function's evaluation may ask about.
func (p *Program) link(n *node) {
	add := func(name string) {
		if callee := p.functions[name]; callee != nil {
			n.callees = append(n.callees, callee)
		}
	}
	for _, value := range n.fn.Links.Values {
		p.described[value.Name] = value.Call
	}
	for _, ref := range n.fn.Links.Refs {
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
		for i := 0; i < len(n.fn.Links.Changes) && !n.fn.Is(ir.IsStartup) && !n.pkg.ForTests; i++ {
			changed[n.fn.Links.Changes[i]] = true
		}
	}
	return changed
}

func (p *Program) interfaceMethod(key virtualKey) *node {
	n := p.virtual[key]
	if n == nil {
		n = &node{key: key}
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
	schedule(p.components, func(c *component) { p.solve(ctx, c) })
	var evaluations []*Evaluation
	for _, c := range slices.Backward(p.components) {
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

// summaryOf returns that of a node, which may be nil. All that an evaluation learns of a callee starts here.
func (e *evaluator) summaryOf(n *node) *ir.Summary {
	if n == nil {
		return nil
	}
	e.reads = append(e.reads, n)
	return n.summary.Get()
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
		before := outlineOf(n.summary.Get())
		if p.update(ctx, n); outlineOf(n.summary.Get()) == before {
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
			summaries[i] = callee.summary.Get()
		}
		n.summary, n.reads = ir.Ready(mergeSummaries(n.methods, summaries)), n.callees
		return
	}
	if ctx.Err() != nil {
		return
	}
	ev := p.evaluate(ctx, n.pkg, n.fn, &n.sources, (*evaluator).function)
	n.evaluation, n.summary, n.busy, n.wrapsAt = ev, ir.Ready(ev.Summary), false, nil
	n.notable = len(ev.Events) > 0 || ev.Knows.SignedIn || n.fn.Is(ir.IsLiteral) || Serves(n.fn)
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
