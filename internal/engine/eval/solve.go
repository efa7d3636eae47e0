package eval

import (
	"context"
	"slices"

	"github.com/tenantvet/tenantvet/internal/codec"
	"github.com/tenantvet/tenantvet/internal/engine/budget"
	"github.com/tenantvet/tenantvet/internal/ir"
)

// solve brings the summaries of one component to a fixed point. A recursive
// function is evaluated again only if a callee's summary gained something that
// matters to verdicts, and at most a few times.
func (p *Program) solve(ctx context.Context, c *component) {
	if !c.recursive {
		p.update(ctx, c.nodes[0], 1)
		return
	}
	showAll := func() {
		for _, n := range c.nodes {
			n.show()
		}
	}
	showAll()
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
		before := n.outline
		if p.update(ctx, n, evaluations[n]); n.outline == before {
			continue
		}
		for _, caller := range callers[n] {
			if !queued[caller] && (caller.Func == nil || evaluations[caller] < budget.Evaluations) {
				queued[caller], queue = true, append(queue, caller)
			}
		}
	}
	c.solved = true
	showAll()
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

// solution evaluates a node, with its callees as they are now.
func (v *view) solution(ctx context.Context, n *node) *solution {
	if n.Func == nil {
		summaries := make([]*ir.Summary, len(n.callees))
		for i, callee := range n.callees {
			summaries[i] = v.summaryOf(callee)
		}
		return &solution{summary: codec.Ready(mergeSummaries(n.methods, summaries))}
	}
	if ctx.Err() != nil {
		return new(solution)
	}
	ev := v.evaluate(ctx, n.Package, n.Func, (*evaluator).function)
	s := &solution{summary: codec.Ready(ev.Summary)}
	for _, event := range ev.Events {
		if access, ok := event.What.(*Access); ok && access.Wrapped {
			s.wrapsAt = append(s.wrapsAt, event.spot())
		} else {
			s.busy = true
		}
	}
	if n.Func.Is(ir.IsLiteral) {
		ev = &Evaluation{Package: n.Package, Func: n.Func, failure: ev.failure} // its events are those of the code that runs it
	}
	s.abstract = v.abstractOf(ev)
	return s
}
