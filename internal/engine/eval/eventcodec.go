package eval

import (
	"github.com/tenantvet/tenantvet/internal/codec"
	"github.com/tenantvet/tenantvet/internal/engine/facts"
	"github.com/tenantvet/tenantvet/internal/ir"
)

// codeEvaluation codes all that the walk and the judging read of an evaluation.
func (p *Program) codeEvaluation(c *codec.Coder, ev *Evaluation) {
	p.codeFunc(c, &ev.Package, &ev.Func)
	codec.Optional(c, &ev.Summary, ir.CodeSummary)
	codec.Each(c, &ev.Events, p.codeEvent)
	codePresence(c, &ev.Knows)
	codec.Each(c, &ev.Uses, codeUse)
	codec.Each(c, &ev.Returns, codeUse)
	codec.Each(c, &ev.Tests, ir.CodePath)
}

func codeUse(c *codec.Coder, use *Use) {
	ir.CodeTerm(c, &use.Value)
	ir.CodePath(c, &use.Path)
}

func codePresence(c *codec.Coder, p *Presence) {
	codec.Text(c, &p.Tenant)
	codec.Flags(c, &p.SignedIn, &p.InContext)
	ir.CodeTerm(c, &p.Given)
}

func (p *Program) codeEvent(c *codec.Coder, e *Event) {
	if p.codeFrame(c, &e.Frame); !c.Require(e.Frame != nil) {
		return
	}
	e.Frame.codePos(c, &e.Pos)
	ir.CodePath(c, &e.Path)
	codePresence(c, &e.Knows)
	codec.Flags(c, &e.Detached)
	_ = codeDeed(c, &e.What, codeAccess) || codeDeed(c, &e.What, p.codeCall) || codeDeed(c, &e.What, codeHandoff) ||
		codeDeed(c, &e.What, codeRegistration) || codeDeed(c, &e.What, codeForward)
}

// codeDeed codes a deed if it is of one type, and reports whether it is.
func codeDeed[T any, P interface {
	*T
	Deed
}](c *codec.Coder, what *Deed, code func(*codec.Coder, *T)) bool {
	known, _ := (*what).(P)
	deed := (*T)(known)
	if codec.Optional(c, &deed, code); c.IsReading() && deed != nil {
		*what = P(deed)
	}
	return deed != nil
}

// Hash identifies a frame, once its evaluation is abstracted.
func (f *Frame) Hash() uint64 { return f.hash }

func (p *Program) codeFrame(c *codec.Coder, frame **Frame) {
	if !codec.IsPresent(c, *frame) {
		return
	}
	if f := *frame; f != nil && f.hash == 0 {
		f.knows, f.maker = f.Knows(), nil
		f.hash = codec.Hash(func(c *codec.Coder) { p.codeRun(c, f) })
	}
	codec.Shared(c, frame, func(c *codec.Coder, f **Frame) {
		if c.IsReading() {
			*f = new(Frame)
		}
		codec.Digest(c, &(*f).hash)
		p.codeRun(c, *f)
	})
}

func (p *Program) codeRun(c *codec.Coder, f *Frame) {
	p.codeFunc(c, &f.Package, &f.Func)
	if p.codeFrame(c, &f.Caller); f.Caller != nil {
		f.Caller.codePos(c, &f.Pos)
	}
	ir.CodeTerms(c, &f.Args)
	codec.Flags(c, &f.ViaValue, &f.Escapes)
	codePresence(c, &f.knows)
}

// codePos codes a position in the frame. A server has none that could be shown.
func (f *Frame) codePos(c *codec.Coder, pos *ir.Pos) {
	if f.Package != nil {
		ir.CodePos(c, pos, f.Func.Pos)
	}
}

func codeAccess(c *codec.Coder, a *Access) {
	ir.CodeTerm(c, &a.Term)
	codec.Each(c, &a.Sites, ir.CodeSite)
	codec.Each(c, &a.Assigned, ir.CodeSite)
	codec.Number(c, &a.Rows)
	codec.Each(c, &a.Through, codec.Text)
	codec.Text(c, &a.Skipper)
	codec.Flags(c, &a.Generated, &a.Remembered, &a.Wrapped, &a.IsReset, &a.SplicesRaw, &a.TestsNamespace)
	ir.CodeTerm(c, &a.Committed)
	codec.Optional(c, &a.Slot, facts.CodeSlot)
}

func (p *Program) codeCall(c *codec.Coder, call *Call) {
	codec.Each(c, &call.Callees, func(c *codec.Coder, callee *Callee) {
		f := p.Function(callee.Func)
		if p.CodeFunction(c, &f); c.IsReading() {
			callee.Func = f.Func.Name
		}
		codec.Text(c, &callee.Type)
		codec.Each(c, &callee.Through, codec.Text)
	})
	ir.CodeTerms(c, &call.Args)
	codec.Number(c, &call.Serial)
	codec.Flags(c, &call.ViaValue)
	ir.CodeTerm(c, &call.Committed)
	codec.Number(c, &call.InTransaction)
}

func codeHandoff(c *codec.Coder, h *Handoff) {
	codec.Number(c, &h.Kind)
	codec.Text(c, &h.Name)
	ir.CodeTerm(c, &h.Value)
}

func codeRegistration(c *codec.Coder, r *Registration) {
	codec.Number(c, &r.Kind)
	ir.CodeTerm(c, &r.Router)
	ir.CodeTerms(c, &r.Middleware)
	ir.CodeTerm(c, &r.Handler)
	ir.CodeTerm(c, &r.Pattern)
}

func codeForward(c *codec.Coder, f *Forward) {
	ir.CodeTerm(c, &f.To)
	ir.CodeTerm(c, &f.Request)
}
