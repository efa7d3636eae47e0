package eval

import (
	"context"
	"slices"

	"github.com/tenantvet/tenantvet/internal/ir"
)

// sources holds the nodes whose faces an evaluation has seen, and those whose bodies it has run.
type sources struct{ reads, enters []*node }

// served is the evaluation of a handler.
type served struct {
	Layer
	sources
	handler      *ir.Term
	isMiddleware bool
}

func (p *Program) workOfLayer(layer Layer) uint64 {
	d := digest(p.work(layer.Evaluation))
	d.flags(layer.Unseen)
	return uint64(d)
}

func (n *node) name() string {
	if n.fn == nil {
		return n.key.iface
	}
	return n.fn.Name
}

// Memo returns what [Program.Confirms] needs, once all functions and handlers are evaluated.
func (p *Program) Memo() *ir.Memo {
	memo := &ir.Memo{Linkage: p.linkage(), Traces: make([]ir.Trace, len(p.nodes), len(p.nodes)+len(p.served))}
	numbers := func(nodes []*node) []int32 {
		numbers := make([]int32, len(nodes))
		for i, n := range nodes {
			numbers[i] = int32(n.index - 1)
		}
		slices.Sort(numbers)
		return slices.Compact(numbers)
	}
	var work digest
	for _, c := range p.components {
		company := c.company()
		for _, n := range c.nodes {
			trace := &memo.Traces[n.index-1]
			*trace = ir.Trace{
				Name: n.name(), Method: n.key.method, Company: company, Face: n.face(), Work: p.work(n.evaluation),
				Reads: numbers(n.reads), Enters: numbers(n.enters), Summary: n.summary, Busy: n.busy, Notable: n.notable, WrapsAt: n.wrapsAt,
			}
			if trace.Work != 0 {
				work.add(trace.Work)
			}
		}
	}
	for _, s := range p.served {
		memo.Traces = append(memo.Traces, ir.Trace{
			Handler: ir.Ready(&s.handler), IsMiddleware: s.isMiddleware, Work: p.workOfLayer(s.Layer), Reads: numbers(s.reads), Enters: numbers(s.enters),
		})
	}
	memo.Work = uint64(work)
	return memo
}

// A comparison holds a program beside the memo of an earlier version.
type comparison struct {
	*Program
	traces map[*node]*ir.Trace
	// earlier gives the node of each trace, or nil. edited holds those whose bodies have changed, and stale those whose faces have.
	earlier       []*node
	edited, stale map[*node]bool
}

// Confirms reports whether the judging would be given the same as for the program of a memo,
// from which this one differs only in the named functions. It evaluates only what those reach.
// Afterwards the program is of no further use.
func (p *Program) Confirms(ctx context.Context, memo *ir.Memo, edited []string) bool {
	if p.linkage() != memo.Linkage {
		return false
	}
	v := comparison{Program: p, traces: map[*node]*ir.Trace{}, earlier: make([]*node, len(memo.Traces)), edited: map[*node]bool{}, stale: map[*node]bool{}}
	for i := range memo.Traces {
		trace := &memo.Traces[i]
		if v.earlier[i] = p.functions[trace.Name]; trace.Method != "" {
			v.earlier[i] = p.virtual[virtualKey{trace.Name, trace.Method}]
		}
		v.traces[v.earlier[i]] = trace
	}
	for _, name := range edited {
		v.edited[p.functions[name]] = true
	}
	v.edited[nil], v.stale[nil] = true, true
	var work digest
	for _, c := range p.components {
		if !v.confirms(ctx, c) {
			return false
		}
		for _, n := range c.nodes {
			if trace := v.traces[n]; trace != nil && trace.Work != 0 {
				work.add(trace.Work)
			}
		}
	}
	return uint64(work) == memo.Work && !slices.ContainsFunc(memo.Traces, func(trace ir.Trace) bool {
		return trace.Handler != nil && !v.holds(&trace) && p.workOfLayer(p.Serve(ctx, *trace.Handler.Get(), trace.IsMiddleware)) != trace.Work
	}) && ctx.Err() == nil
}

// confirms restores or solves a component, and reports whether the judging would see it as before.
func (v comparison) confirms(ctx context.Context, c *component) bool {
	company := c.company()
	if !slices.ContainsFunc(c.nodes, func(n *node) bool {
		trace := v.traces[n]
		return trace == nil || trace.Company != company || v.edited[n] || !v.holds(trace)
	}) {
		for _, n := range c.nodes {
			trace := v.traces[n]
			n.summary, n.busy, n.notable, n.wrapsAt = trace.Summary, trace.Busy, trace.Notable, trace.WrapsAt
		}
		c.solved = true
		return true
	}
	v.solve(ctx, c)
	return !slices.ContainsFunc(c.nodes, func(n *node) bool {
		var before ir.Trace
		if trace := v.traces[n]; trace != nil {
			before = *trace
		}
		if n.face() != before.Face {
			v.stale[n] = true
		}
		return v.work(n.evaluation) != before.Work
	})
}

// holds reports whether all that an evaluation rested on is as it was.
func (v comparison) holds(trace *ir.Trace) bool {
	return !slices.ContainsFunc(trace.Reads, func(i int32) bool { return v.stale[v.earlier[i]] }) &&
		!slices.ContainsFunc(trace.Enters, func(i int32) bool { return v.edited[v.earlier[i]] })
}
