package engine

import (
	"cmp"
	"slices"

	"github.com/tenantvet/tenantvet/internal/engine/blame"
	"github.com/tenantvet/tenantvet/internal/engine/eval"
	"github.com/tenantvet/tenantvet/internal/engine/facts"
	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/output/rule"
)

// A cause identifies a mistake: what one edit mends.
type cause struct {
	rule   rule.Name
	strict bool
	// One of these says which mistake it is.
	at    place
	scope string
	about uint64
}

// causes says which mistake an obligation is, as far as that follows from itself.
type causes struct {
	own, wider cause
	join       join
}

// A join says how a cause may become one with those that were entered before.
type join uint8

const (
	never          join = iota
	byHandler           // a value is one in its function and in its handler, which is the wider cause
	byFamily            // a key is one with all of its family, which is the wider cause
	withinFunction      // a key is one with the family that its function uses it for, if any
)

// causeOf returns the cause that some belong to.
func (l *ledger) causeOf(c causes) cause {
	switch c.join {
	case byHandler:
		id := cmp.Or(l.sameAs[c.own], l.sameAs[c.wider], c.own)
		l.sameAs[c.own], l.sameAs[c.wider] = id, cmp.Or(l.sameAs[c.wider], id)
		return id
	case byFamily:
		l.sameAs[c.own] = c.wider
		return c.wider
	case withinFunction:
		return cmp.Or(l.sameAs[c.own], c.own)
	}
	return c.own
}

func (h *hearing) causesOf(o obligation) causes {
	id := cause{rule: o.rule, strict: o.fault.Doubt != "" || o.onlyStrict}
	value, slot := o.fault.Value, o.access.Slot
	switch kind := o.fault.Kind; {
	case kind == rule.GuardSkipped:
		id.at = o.place
	case kind == rule.SkippedWhenEmpty && !id.strict && slot != nil && facts.ContextKeyOf(value) != "":
		id.scope = "keys under " + facts.ContextKeyOf(value) // one helper reads it for them all
	case kind == rule.SkippedWhenEmpty && !id.strict && slot != nil && o.skipper != "":
		id.scope = o.skipper
	case kind == rule.SkippedWhenEmpty && !id.strict && slot != nil && !o.access.Site.Is(ir.Remote):
		id.scope = o.place.Package.Path + " " + slot.Family.Name
	case kind == rule.SkippedWhenEmpty && !id.strict && slot == nil && o.skipper+o.wrapper != "":
		id.scope = cmp.Or(o.wrapper, o.skipper)
	case kind == rule.SkippedWhenEmpty && !id.strict && slot == nil:
		id.scope, id.about = o.place.function(), value.Identity() // one test, however many statements it leaves open
	case kind == rule.DefaultTenant:
		if id.scope, id.about = o.place.Package.Path, value.Hash(); !o.access.Site.Term().Has(ir.HasContext) {
			id.scope += " " + o.place.Func.Display // else it is an accessor's, however often that is called
		}
	case kind == rule.ClientID, kind == rule.ClientTenant, kind == rule.FirstTenant:
		return h.valueCauses(id, o)
	case slot != nil && !id.strict && o.fault.At != blame.AtOrigin && kind != rule.IDOnly:
		return keyCauses(id, o)
	case slot != nil && o.fault.At != blame.AtOrigin && !o.access.Written.Key.IsZero():
		id.scope, id.about = o.place.function()+" "+slot.Family.Name, o.access.Written.Key.Identity()
	case o.at != nil && o.fault.At == blame.AtTenant && kind != rule.IDOnly && !id.strict && !o.place.is(o.at.place) && !dependsOnCaller(o.access.Written):
		id.at, id.scope = o.at.place, o.defect.Subject // one statement, however many callers it has
	case o.at != nil && o.fault.At == blame.AtTenant && !id.strict && !o.place.is(o.at.place) && o.trail.beforeLast() != nil:
		id.at, id.scope = o.trail.beforeLast().place, o.defect.Subject // one call of it, however many callers that has
	default:
		id.at, id.scope = o.place, o.defect.Subject
	}
	id.at = id.at.spot()
	return causes{own: id}
}

// valueCauses identifies a value that is not checked. One check mends all that its
// function does with it, and so does one in the handler that it came to.
func (h *hearing) valueCauses(id cause, o obligation) causes {
	inFunction, inHandler := id, id
	inFunction.scope, inFunction.about = o.place.function(), o.fault.Value.Identity()
	handler := o.handler()
	inHandler.scope, inHandler.about = handler.function(), inFunction.about
	if handler.Func.Is(ir.IsLiteral) && h.visit.Entry.Route != nil {
		inHandler.scope += " " + h.visit.Entry.Name // an adapter's literal is another handler on each route
	}
	if fn := o.dispatchedBy(handler); fn != nil {
		inHandler.scope += " " + fn.Display
	}
	return causes{own: inFunction, wider: inHandler, join: byHandler}
}

// dependsOnCaller reports whether what restricts a site is for its callers to say.
func dependsOnCaller(site ir.Site) bool { return site.Filter.Has(ir.HasChoice) || eval.Awaits(site) }

// keyCauses identifies a bad key or variable, however often it is used, and
// through whichever wrappers a function reads and writes it.
func keyCauses(id cause, o obligation) causes {
	site, inFunction := o.access.Written, id
	given := slices.DeleteFunc(slices.Clone(facts.Atoms(site.Key)), func(atom *ir.Term) bool { return atom.Root().IsReceiver() })
	inFunction.scope, inFunction.about = o.place.function(), ir.Derived(0, given...).Identity()
	prefix, _ := facts.KeyPrefix(site.Key)
	isOwnCache := o.defect.Via == "" && !site.Is(ir.Remote|ir.BySignature)
	if prefix == "" && !site.Is(ir.Variable) && !isOwnCache {
		return causes{own: inFunction, join: withinFunction}
	}
	id.scope = o.access.Slot.Family.Name
	return causes{own: inFunction, wider: id, join: byFamily}
}
