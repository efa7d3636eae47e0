package eval

import (
	"context"

	"github.com/tenantvet/tenantvet/internal/codec"
	"github.com/tenantvet/tenantvet/internal/engine/memo"
	"github.com/tenantvet/tenantvet/internal/ir"
)

// A solution is what one evaluation of a node gives it.
type solution struct {
	premises
	abstract Abstract
	summary  *codec.Lazy[ir.Summary]
	outline  summaryOutline
	// busy is set if the function has events that its callers do not have as their own.
	busy bool
	// wrapsAt holds the places of the accesses that they do have.
	wrapsAt []Place
	// shown identifies the last three.
	shown uint64
}

var unsolved = new(solution)

func (p *Program) codeSolution(c *codec.Coder, s *solution) {
	codePremises(c, &s.premises)
	p.codeAbstract(c, &s.abstract)
	codec.Number(c, &s.outline.flags)
	codec.Flags(c, &s.outline.tenant, &s.outline.result, &s.outline.check, &s.outline.wraps, &s.outline.calls, &s.outline.known)
	p.codeShown(c, s)
	codec.Digest(c, &s.shown)
}

func (p *Program) codeShown(c *codec.Coder, s *solution) {
	codec.Lazily(c, &s.summary, ir.CodeSummary)
	codec.Flags(c, &s.busy)
	codec.Each(c, &s.wrapsAt, p.CodePlace)
}

// update evaluates a node for the first or a further time, unless the memo has that and all that it rests on is as it was.
func (p *Program) update(ctx context.Context, n *node, time int) {
	holds := func(s *solution) bool { return p.stillHolds(s.premises) }
	n.solution = memo.RecallIf(p.memo, memo.KeyOf("function", n.id, n.Version, uint64(time)), p.codeSolution, holds, func() *solution {
		v := p.newView()
		s := v.solution(ctx, n)
		s.premises, s.outline = v.premises(), outlineOf(s.summary.Get())
		s.shown = codec.Hash(func(c *codec.Coder) { p.codeShown(c, s) })
		return s
	})
	n.Abstract = n.abstract
	n.show()
}

// show sets the face of a node, which identifies all that the evaluation of a caller can see of it now.
func (n *node) show() {
	face := ir.Mix(ir.Mix(n.identity, n.shown), ir.Bits(n.component.recursive, n.inProgress()))
	for i := range n.methods {
		face = ir.Mix(face, ir.Bits(n.callees[i].isWorthACall()))
	}
	n.face.Store(face)
}

// served is what the memo keeps of a layer.
type served struct {
	premises
	abstract Abstract
	unseen   bool
}

func (p *Program) codeServed(c *codec.Coder, s *served) {
	codePremises(c, &s.premises)
	p.codeAbstract(c, &s.abstract)
	codec.Flags(c, &s.unseen)
}

// Serve evaluates a handler, or middleware that passes the request to [Next].
func (p *Program) Serve(ctx context.Context, handler *ir.Term, isMiddleware bool) Layer {
	step := "handler"
	if isMiddleware {
		step = "middleware"
	}
	holds := func(s *served) bool { return p.stillHolds(s.premises) }
	s := memo.RecallIf(p.memo, memo.KeyOf(step, handler.Hash()), p.codeServed, holds, func() *served {
		v := p.newView()
		ev, unseen := v.evaluateLayer(ctx, handler, isMiddleware)
		return &served{premises: v.premises(), abstract: p.abstractOf(ev), unseen: unseen}
	})
	return Layer{Function: &Function{Func: server, Abstract: s.abstract}, Unseen: s.unseen}
}
