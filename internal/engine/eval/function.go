package eval

import (
	"cmp"
	"sync/atomic"

	"github.com/tenantvet/tenantvet/internal/codec"
	"github.com/tenantvet/tenantvet/internal/ir"
)

// A Function is one of the program's, or the server of a [Layer].
type Function struct {
	// Package is nil for a server.
	Package *ir.Package
	Func    *ir.Func
	// Version identifies its declaration, its code and the suppressions in it.
	Version uint64
	// Number counts the program's functions from 1. It is 0 for a server.
	Number int
	// IsReflected is set if reflection may call it, whoever else does.
	IsReflected bool
	Abstract

	// id is the hash of its name, and identity that of its declaration and its suppressions.
	id, identity uint64
	// face is also read, for a premise, while the function is being solved.
	face atomic.Uint64
}

// Face identifies what its callers can see of it.
func (f *Function) Face() uint64 { return f.face.Load() }

// An Abstract is all that a run reads of an evaluation which no edit has reached.
type Abstract struct {
	// Digest identifies the evaluation.
	Digest uint64
	// Flags holds those of its summary.
	Flags ir.SummaryFlag
	// Calls holds the functions that it calls, or evaluates in place.
	Calls []*Function
	// SignedIn is as in its Knows.
	SignedIn, HasEvents, HasTests bool
	// Failure says why it was given up.
	Failure string

	evaluation *codec.Lazy[Evaluation]
}

// Evaluation returns the whole.
func (a *Abstract) Evaluation() *Evaluation { return a.evaluation.Get() }

func (p *Program) abstractOf(ev *Evaluation) Abstract {
	a := Abstract{
		evaluation: codec.Ready(ev), Digest: codec.Hash(func(c *codec.Coder) { p.codeEvaluation(c, ev) }),
		SignedIn: ev.Knows.SignedIn, HasEvents: len(ev.Events) > 0, HasTests: len(ev.Tests) > 0, Failure: ev.failure,
	}
	if ev.Summary != nil {
		a.Flags = ev.Summary.Flags
	}
	for _, name := range ev.calls {
		a.Calls = append(a.Calls, p.Function(name))
	}
	return a
}

func (p *Program) codeAbstract(c *codec.Coder, a *Abstract) {
	codec.Digest(c, &a.Digest)
	codec.Number(c, &a.Flags)
	codec.Each(c, &a.Calls, p.CodeFunction)
	codec.Flags(c, &a.SignedIn, &a.HasEvents, &a.HasTests)
	codec.Text(c, &a.Failure)
	codec.Lazily(c, &a.evaluation, p.codeEvaluation)
}

// Function returns the one that has a name, or nil.
func (p *Program) Function(name string) *Function {
	if n := p.functions[name]; n != nil {
		return n.Function
	}
	return nil
}

// CodeFunction codes a reference to one of the program's functions. Its hash changes with the declaration and the suppressions.
func (p *Program) CodeFunction(c *codec.Coder, f **Function) {
	switch {
	case c.IsHashing():
		codec.Digest(c, &(*f).identity)
	case c.IsReading():
		var id uint64
		codec.Digest(c, &id)
		if n := p.byID[id]; c.Require(n != nil) {
			*f = n.Function
		} else {
			*f = &Function{Func: server}
		}
	default:
		codec.Digest(c, &(*f).id)
	}
}

// CodeDeclaration is CodeFunction for the declaration of one.
func (p *Program) CodeDeclaration(c *codec.Coder, fn **ir.Func) { p.codeDeclared(c, fn) }

func (p *Program) codeDeclared(c *codec.Coder, fn **ir.Func) *Function {
	f := p.byFunc[*fn]
	if p.CodeFunction(c, &f); c.IsReading() {
		*fn = f.Func
	}
	return f
}

// codeFunc does the same with its package, which is nil for a server.
func (p *Program) codeFunc(c *codec.Coder, pkg **ir.Package, fn **ir.Func) {
	switch {
	case codec.IsPresent(c, *pkg):
		if f := p.codeDeclared(c, fn); c.IsReading() {
			*pkg = f.Package
		}
	case c.IsReading():
		*fn = server
	}
}

// A Place is a position in a function.
type Place struct {
	Package *ir.Package
	Func    *ir.Func
	Pos     ir.Pos
	// Tenant is what the function calls its tenant, or "".
	Tenant string
}

// PlaceOf returns a position in a frame, or else that of its function.
func PlaceOf(frame *Frame, pos ir.Pos) Place {
	return Place{Package: frame.Package, Func: frame.Func, Pos: cmp.Or(pos, frame.Func.Pos), Tenant: frame.Knows().Tenant}
}

// Way returns the place of an event, and those of the calls around it in its evaluation, the innermost first.
func (e *Event) Way() (way []Place) {
	for frame, pos := range e.Frames {
		way = append(way, PlaceOf(frame, pos))
	}
	return way
}

// Frames yields the frames of [Event.Way], each with its position.
func (e *Event) Frames(yield func(*Frame, ir.Pos) bool) {
	frame, pos := e.Frame, e.Pos
	for frame != nil && frame.Package != nil && yield(frame, cmp.Or(pos, frame.Func.Pos)) {
		frame, pos = frame.Caller, frame.Pos
	}
}

// CodePlace codes a place, which may be the zero one, so that it moves with its function.
func (p *Program) CodePlace(c *codec.Coder, at *Place) {
	isSet := at.Package != nil
	if codec.Flags(c, &isSet); isSet {
		p.codeFunc(c, &at.Package, &at.Func)
		ir.CodePos(c, &at.Pos, at.Func.Pos)
		codec.Text(c, &at.Tenant)
	}
}

// spot returns where an event is written, whoever runs that.
func (e *Event) spot() Place { return Place{Package: e.Frame.Package, Func: e.Frame.Func, Pos: e.Pos} }
