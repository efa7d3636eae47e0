package eval

import (
	"maps"
	"slices"

	"github.com/tenantvet/tenantvet/internal/engine/facts"
	"github.com/tenantvet/tenantvet/internal/ir"
)

// A digest identifies what was added to it, in order.
type digest uint64

func (d *digest) add(n uint64) { *d = digest(ir.Mix(uint64(*d)+1, n)) }

func (d *digest) texts(texts ...string) {
	for _, text := range texts {
		d.add(ir.HashText(text))
	}
	d.add(uint64(len(texts)))
}

func (d *digest) flags(flags ...bool) {
	bits := uint64(0)
	for i, set := range flags {
		if set {
			bits |= 1 << i
		}
	}
	d.add(bits)
}

func (d *digest) terms(terms ...*ir.Term) {
	for _, t := range terms {
		if d.flags(t != nil); t != nil {
			d.add(t.Hash())
		}
	}
	d.add(uint64(len(terms)))
}

func (d *digest) pos(pos ir.Pos) {
	d.add(uint64(pos.File))
	d.add(uint64(pos.Line)<<32 | uint64(pos.Column))
}

func (d *digest) presence(p Presence) {
	d.texts(p.Tenant)
	d.flags(p.SignedIn, p.InContext)
	d.terms(p.Given)
}

func (d *digest) callees(callees []Callee) {
	for _, callee := range callees {
		d.texts(callee.Func, callee.Type)
		d.texts(callee.Through...)
		for _, arg := range callee.typeArgs {
			d.texts(arg.Name)
			d.terms(arg.Shape)
		}
	}
	d.add(uint64(len(callees)))
}

// linkage identifies what an evaluation may learn of the whole program, and not from one callee.
func (p *Program) linkage() uint64 {
	var d digest
	for _, holder := range slices.Sorted(maps.Keys(p.kept)) {
		if len(p.kept[holder]) > 0 {
			d.texts(holder)
			d.texts(p.kept[holder]...)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(p.described)) {
		d.texts(name)
		d.add(p.described[name].Hash())
	}
	d.texts(slices.Sorted(maps.Keys(p.changed))...)
	for _, n := range p.nodes {
		if n.fn != nil && len(n.fn.Links.Paths) > 0 {
			d.texts(n.fn.Links.Paths...)
		}
	}
	return uint64(d)
}

// company identifies the nodes of a component, in the order in which they are solved.
func (c *component) company() uint64 {
	var d digest
	for _, n := range c.nodes {
		d.texts(n.name(), n.key.method)
		d.callees(n.methods)
	}
	d.flags(c.recursive)
	return uint64(d)
}

// face identifies all that the evaluation of a caller can see of a solved node.
func (n *node) face() uint64 {
	d := digest(n.summary.Get().Hash())
	d.flags(n.busy, n.notable, n.component.recursive)
	for _, pos := range n.wrapsAt {
		d.pos(pos)
	}
	d.callees(n.methods)
	for i := range n.methods {
		d.flags(n.callees[i].busy, n.callees[i].notable)
	}
	return uint64(d)
}

// work identifies all that the judging can see of an evaluation. It is 0 if no verdict can depend on that, or on the function being there.
func (p *Program) work(ev *Evaluation) uint64 {
	if ev == nil {
		return 0
	}
	var d digest
	frames := map[*Frame]uint64{}
	for i := range ev.Events {
		d.event(&ev.Events[i], frames)
	}
	for _, name := range ev.Calls {
		if p.functions[name].notable {
			d.texts(name)
		}
	}
	loads := ev.Summary != nil && slices.ContainsFunc(ev.Summary.Results, func(t *ir.Term) bool { return t.Has(ir.HasResult) })
	if d == 0 && !loads && !ev.Knows.SignedIn && ev.Failure == "" && !ev.Func.Is(ir.IsRPC) && !slices.ContainsFunc(ev.Tests, mayBeOfOwner) {
		return 0
	}
	for _, uses := range [][]Use{ev.Uses, ev.Returns} {
		for _, use := range uses {
			if use.Value.Has(ir.HasResult) {
				d.terms(use.Value)
				d.add(use.Path.Hash())
			}
		}
		d.flags()
	}
	for _, test := range ev.Tests {
		d.add(test.Hash())
	}
	if s := ev.Summary; s != nil {
		d.terms(s.Results...)
		d.terms(s.After...)
		d.flags(s.Is(ir.Routes), s.Is(ir.MakesRequest), s.Is(ir.ReadsInput))
	}
	d.texts(ev.Func.Name, ev.Failure)
	d.presence(ev.Knows)
	return uint64(d) | 1
}

func mayBeOfOwner(test *ir.Path) bool { return test.Has(ir.HasTenant | ir.HasResult) }

func (d *digest) event(event *Event, frames map[*Frame]uint64) {
	d.add(frameDigest(event.Frame, frames))
	d.pos(event.Pos)
	d.add(event.Path.Hash())
	d.presence(event.Knows)
	d.flags(event.Detached)
	switch what := event.What.(type) {
	case *Access:
		d.terms(what.Term, what.Committed)
		d.add(uint64(what.Rows))
		d.texts(what.Through...)
		d.texts(what.Skipper)
		if d.flags(what.Generated, what.Remembered, what.Wrapped, what.IsReset, what.SplicesRaw, what.TestsNamespace, what.Slot != nil); what.Slot != nil {
			d.slot(what.Slot)
		}
	case *Call:
		d.callees(what.Callees)
		d.terms(what.Args...)
		d.terms(what.Committed)
		d.add(uint64(what.Serial))
		d.add(uint64(what.InTransaction))
		d.flags(what.ViaValue)
	case *Handoff:
		d.add(uint64(what.Kind))
		d.texts(what.Name)
		d.terms(what.Value)
	case *Registration:
		d.add(uint64(what.Kind))
		d.terms(what.Router, what.Handler, what.Pattern)
		d.terms(what.Middleware...)
	case *Forward:
		d.terms(what.To, what.Request)
	}
}

func (d *digest) slot(slot *facts.Slot) {
	d.texts(slot.Cache)
	d.terms(slot.Holds)
	for _, rows := range slot.Hits {
		d.add(uint64(rows))
	}
	d.flags(slot.Written, slot.Served, slot.Counts, slot.FilledApart, slot.IgnoresTenant, slot.DropsTenant, slot.IsChannel)
}

func frameDigest(frame *Frame, known map[*Frame]uint64) uint64 {
	if frame == nil || known[frame] != 0 {
		return known[frame]
	}
	d := digest(frameDigest(frame.Caller, known))
	d.texts(frame.Func.Name)
	d.pos(frame.Pos)
	d.terms(frame.Args...)
	d.flags(frame.ViaValue, frame.Escapes)
	d.presence(frame.Knows())
	known[frame] = uint64(d)
	return known[frame]
}
