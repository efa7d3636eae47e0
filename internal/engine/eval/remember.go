package eval

import (
	"context"

	"github.com/tenantvet/tenantvet/internal/codec"
	"github.com/tenantvet/tenantvet/internal/engine/memo"
	"github.com/tenantvet/tenantvet/internal/ir"
)

// A solution is what the memo keeps of a component.
type solution struct {
	premises
	nodes []solved
}

// solved is what solving a component gives one of its nodes.
type solved struct {
	abstract Abstract
	summary  *codec.Lazy[ir.Summary]
	// busy is set if the function has events that its callers do not have as their own.
	busy bool
	// wrapsAt holds the places of the accesses that they do have.
	wrapsAt []Place
}

func (p *Program) codeSolution(c *codec.Coder, s *solution) {
	codePremises(c, &s.premises)
	codec.Each(c, &s.nodes, func(c *codec.Coder, n *solved) {
		p.codeAbstract(c, &n.abstract)
		codec.Lazily(c, &n.summary, ir.CodeSummary)
		codec.Flags(c, &n.busy)
		codec.Each(c, &n.wrapsAt, p.CodePlace)
	})
}

// recall gives the nodes of a component their evaluations, from the memo if all that they rest on is as it was.
func (p *Program) recall(ctx context.Context, c *component) {
	holds := func(s *solution) bool { return p.stillHolds(s.premises) }
	s := memo.RecallIf(p.memo, memo.KeyOf("component", c.company()), p.codeSolution, holds, func() *solution {
		v := p.newView()
		evaluations := v.solve(ctx, c)
		s := &solution{premises: v.premises(c), nodes: make([]solved, len(c.nodes))}
		for i, n := range c.nodes {
			s.nodes[i] = solved{summary: n.summary, busy: n.busy, wrapsAt: n.wrapsAt}
			if ev := evaluations[n]; ev != nil {
				s.nodes[i].abstract = p.abstractOf(ev)
			}
			s.nodes[i].abstract.Face = p.faceOf(n)
		}
		return s
	})
	for i, n := range c.nodes {
		kept := &s.nodes[i]
		n.Abstract, n.summary, n.busy, n.wrapsAt = kept.abstract, kept.summary, kept.busy, kept.wrapsAt
		n.face.Store(n.Face)
	}
	c.solved = true
}

// company identifies the code of a component, and the order in which it is solved.
func (c *component) company() uint64 {
	return codec.Hash(func(out *codec.Coder) {
		for _, n := range c.nodes {
			codec.Digest(out, &n.id)
			codec.Digest(out, &n.Version)
			codec.Each(out, &n.methods, hashMethod)
			codec.Each(out, &n.callees, func(out *codec.Coder, callee **node) { codec.Digest(out, &(*callee).id) })
		}
	})
}

// faceOf identifies all that the evaluation of a caller can see of a solved node.
func (p *Program) faceOf(n *node) uint64 {
	return codec.Hash(func(c *codec.Coder) {
		summary := n.summary.Get()
		codec.Digest(c, &n.identity)
		codec.Optional(c, &summary, ir.CodeSummary)
		codec.Flags(c, &n.busy, &n.component.recursive)
		codec.Each(c, &n.wrapsAt, p.CodePlace)
		codec.Each(c, &n.methods, hashMethod)
		for i := range n.methods {
			codec.Flags(c, &n.callees[i].busy)
		}
	})
}

func hashMethod(c *codec.Coder, method *Callee) {
	codec.Text(c, &method.Func)
	codec.Text(c, &method.Type)
	codec.Each(c, &method.Through, codec.Text)
	codec.Each(c, &method.typeArgs, ir.CodeTypeArg)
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
		return &served{premises: v.premises(nil), abstract: p.abstractOf(ev), unseen: unseen}
	})
	return Layer{Function: &Function{Func: server, Abstract: s.abstract}, Unseen: s.unseen}
}
