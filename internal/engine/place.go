package engine

import (
	"github.com/tenantvet/tenantvet/internal/codec"
	"github.com/tenantvet/tenantvet/internal/engine/eval"
	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/output/finding"
)

// A place is a position in a function.
type place eval.Place

func placeOf(frame *eval.Frame, pos ir.Pos) place { return place(eval.PlaceOf(frame, pos)) }

// spot returns a place without what one way to it knows of the tenant.
func (p place) spot() place { return place{Package: p.Package, Func: p.Func, Pos: p.Pos} }

func (p place) is(other place) bool { return p.spot() == other.spot() }

// function names the function of a place. A literal counts as the one around it, unless it is a handler.
func (p place) function() string {
	if eval.Serves(p.Func) {
		return p.Func.Name
	}
	return p.Package.Path + " " + p.Func.Display
}

func (p place) movedTo(pos ir.Pos) place {
	p.Pos = pos
	return p
}

func position(pkg *ir.Package, pos ir.Pos) finding.Position {
	if pos.Line == 0 {
		return finding.Position{}
	}
	return finding.Position{File: pkg.Files[pos.File], Line: int(pos.Line), Column: int(pos.Column)}
}

func (p place) position() finding.Position { return position(p.Package, p.Pos) }

func (b *background) codePlace(c *codec.Coder, p *place) { b.program.CodePlace(c, (*eval.Place)(p)) }
