package engine

import (
	"cmp"
	"slices"

	"github.com/tenantvet/tenantvet/internal/engine/blame"
	"github.com/tenantvet/tenantvet/internal/engine/budget"
	"github.com/tenantvet/tenantvet/internal/engine/eval"
	"github.com/tenantvet/tenantvet/internal/engine/facts"
	"github.com/tenantvet/tenantvet/internal/engine/reach"
	"github.com/tenantvet/tenantvet/internal/engine/rules"
	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/output/rule"
	"github.com/tenantvet/tenantvet/internal/project/words"
)

// An obligation says that an access needs a tenant, or an owner for an id. It is
// made once for each way to reach the access, and travels up to the entry.
type obligation struct {
	*claim
	// place is where it stands so far, and placed says that this is final.
	place  place
	placed bool
	// witness is the value at fault, as the function at place has it.
	witness *ir.Term
	// crossedContext is set if the witness was last read from a context.
	crossedContext bool
	// trail holds the calls that it has come up through, the outermost first.
	trail *step
	// allow is the suppression that lifts it, if any.
	allow suppression
	// result is set while an owner check of what was read may discharge it.
	result resultCheck
}

// A claim is the part of an obligation that does not change on the way.
type claim struct {
	// at is nil for what is no access.
	at     *target
	access *facts.Access
	fault  blame.Fault
	rule   rule.Name
	defect rule.Defect
	// wrapper names the function that makes the access for its callers, or is "".
	wrapper string
	// skipper names the helper that leaves an empty tenant out, or is "".
	skipper string
	// advice says nothing of a verdict, and with onlyStrict is reported under strict only.
	advice, onlyStrict bool
}

type step struct {
	place
	// dispatches is set if it picks the function below at run time: that is a function value, or generated code calls it.
	dispatches bool
	below      *step
}

// beforeLast returns the call of the function that makes the access, or nil.
func (s *step) beforeLast() *step {
	for ; s != nil && s.below != nil; s = s.below {
		if s.below.below == nil {
			return s
		}
	}
	return nil
}

// handler returns the innermost function on an obligation's way that serves a request, or else its place.
func (o *obligation) handler() place {
	handler := o.place
	for s := o.trail; s != nil && !o.isOfTool(); s = s.below {
		if eval.Serves(s.Func) {
			if handler = s.place; s.Func.Display == o.place.Func.Display {
				break // what lies between it and its literal is a helper
			}
		}
	}
	return handler
}

// dispatchedBy returns the first declared function that a handler hands the request's work to, as a router or an executor does, or nil.
func (o *obligation) dispatchedBy(handler place) *ir.Func {
	isBelow := false
	for s := o.trail; s != nil && s.below != nil; s = s.below {
		isBelow = isBelow || s.is(handler)
		if fn := s.below.Func; isBelow && s.dispatches && !fn.Is(ir.IsGenerated) && fn.Display != handler.Func.Display {
			return fn
		}
	}
	return nil
}

// oblige returns the obligation of an access that is not proved.
func (h *hearing) oblige(event *eval.Event, a *facts.Access, fault blame.Fault) obligation {
	o := h.newObligation(event, a, fault)
	o.at = h.targetOf(event, a.Site)
	access := event.What.(*eval.Access)
	o.skipper = access.Skipper
	switch {
	case !mayBeDischarged(fault.Kind):
	case a.Remembered && !a.Site.Reads() && !createsOnMiss(access, a):
	case a.Slot != nil:
		o.result.rows = access.Slot.Hits
	case a.Site.Reads():
		o.result.rows = []ir.RowsID{access.Rows}
	}
	return o
}

// createsOnMiss reports whether a write stores a value that names its tenant, after a read of the same key found nothing.
func createsOnMiss(access *eval.Access, a *facts.Access) bool {
	if a.Slot == nil || a.Site.Action != ir.Insert || !facts.Keeps(a.Site.Value, ir.Outer) {
		return false
	}
	for fact := range a.Local.Facts {
		if fact.Kind == ir.KindIsEmpty && fact.Inner().Bare().Kind == ir.KindResult && slices.Contains(access.Slot.Hits, fact.Inner().Bare().RowsID()) {
			return true
		}
	}
	return false
}

// mayBeDischarged reports whether an owner check of its result makes up for a fault.
func mayBeDischarged(kind rule.Kind) bool {
	switch kind {
	case rule.SplicedTenant, rule.ClientText, rule.FirstTenant, rule.DefaultTenant, rule.Wildcard, rule.NoDelimiter, rule.FreshContext, rule.GuardSkipped:
		return false
	}
	return true
}

func (h *hearing) newObligation(event *eval.Event, a *facts.Access, fault blame.Fault) obligation {
	o := obligation{claim: &claim{access: a}, witness: fault.Witness}
	o.setFault(fault)
	if access, ok := event.What.(*eval.Access); ok && len(access.Through) > 0 {
		o.defect.Via, o.wrapper = access.Through[0], access.Through[len(access.Through)-1]
	}
	h.climb(&o, h.visit, event, false)
	return o
}

func (o *obligation) setFault(fault blame.Fault) {
	c := *o.claim
	was := c.defect
	c.fault, c.rule, c.defect = fault, rules.Of(fault, c.access), rules.Describe(fault, c.access)
	c.defect.Via, c.defect.InCallee, o.claim = was.Via, was.InCallee, &c
}

// climb takes an obligation to an event of a function, and out through the
// frames that lead to that. viaValue is set if the event calls a function value.
func (h *hearing) climb(o *obligation, v *reach.Visit, event *eval.Event, viaValue bool) {
	frame, pos := event.Frame, event.Pos
	var maker *eval.Frame
	for ; frame != nil && frame.Package != nil; frame, pos, viaValue = frame.Caller, frame.Pos, frame.ViaValue {
		here := placeOf(frame, pos)
		if frame == event.Frame && frame.Caller == nil {
			here.Tenant = cmp.Or(here.Tenant, event.Knows.Tenant)
		}
		if given := frame.Knows().Given; given != nil && v.Value(given).IsZero() {
			here.Tenant = "" // its caller leaves that out
		}
		// What calls a handler is its middleware or its adapter, and has no say in what the handler does.
		if o.trail != nil && (v.IsLayer || o.isOfTool() || o.isPickedByTool()) && viaValue && !o.comesFromRequest() && !o.isPublishedIn(frame.Func) {
			o.placed = true
		}
		// Nor has a helper that runs its caller's literal, as in a transaction.
		isHelper := maker != nil && maker != frame && o.fault.At == blame.AtTenant
		if !o.placed && !isHelper && (o.trail == nil || !frame.Func.Is(ir.IsGenerated)) {
			o.moveTo(here, frame)
		}
		if maker == nil || maker == frame {
			maker = frame.RunningMaker()
		}
		o.trail = &step{here, o.trail != nil && (viaValue || frame.Func.Is(ir.IsGenerated)), o.trail}
		if !o.allow.isSet() {
			o.allow = h.suppressionOf(o, here)
		} else if o.isAlsoCallers() {
			if second := h.suppressionOf(o, here); second.isSet() {
				h.needed = append(h.needed, second)
			}
		}
	}
}

// comesFromRequest reports whether the value at fault was put in the request by middleware.
func (o *obligation) comesFromRequest() bool {
	return o.fault.At == blame.AtOrigin && o.crossedContext
}

// isAlsoCallers reports whether a fault is one that both a function and its caller may need a suppression for:
// one skips an empty tenant, and the other may pass one.
func (o *obligation) isAlsoCallers() bool { return o.fault.Kind == rule.SkippedWhenEmpty }

// isOfTool reports whether the fault is an id that the model chose. The tool that is given it is its handler.
func (o *obligation) isOfTool() bool {
	return o.fault.Kind == rule.ClientID && facts.SourceOf(o.fault.Value) == facts.Client && facts.OriginOf(o.fault.Value) == ir.FromModel
}

// isPickedByTool reports whether the fault is a tenant that a function takes out of a map of a model's arguments.
func (o *obligation) isPickedByTool() bool {
	return o.fault.Kind == rule.ClientTenant && facts.OriginOf(o.fault.Value) == ir.FromModel &&
		o.place.Func.Params > 0 && o.place.Func.Vars[o.place.Func.Params-1].Class.Is(ir.Container)
}

// isPublishedIn reports whether a function only hands the value at fault to a listener, which cannot tell who chose it.
func (o *obligation) isPublishedIn(fn *ir.Func) bool {
	return o.fault.Kind == rule.ClientTenant && o.fault.At == blame.AtOrigin && words.Publishes(fn.Display)
}

// moveTo makes a place the obligation's, and decides whether it stays there.
func (o *obligation) moveTo(here place, frame *eval.Frame) {
	if o.trail != nil && o.trail.Func.Display != here.Func.Display {
		c := *o.claim
		c.defect.Via, c.defect.InCallee, o.claim = o.trail.Func.Display, true, &c
	}
	o.place = here
	switch o.fault.At {
	case blame.AtTenant:
		o.placed = here.Tenant != "" || o.isOfTool() && slices.ContainsFunc(here.Func.Vars, func(v ir.Var) bool { return v.Origin == ir.FromModel })
	case blame.AtOrigin:
		o.allow = suppression{} // a suppression never covers a caller's own mistake
		if o.placed = o.originates(frame); o.placed && o.isSetByMiddleware() {
			o.setFault(blame.Fault{Kind: rule.SkippedWhenEmpty, Value: o.fault.Value, Doubt: blame.MayBeEmpty})
			return
		}
		o.crossedContext = o.witness.Has(ir.HasContext) && !slices.ContainsFunc(o.witness.Alternatives(), func(value *ir.Term) bool {
			return value.FromCaller() && !value.Has(ir.HasContext)
		})
	default:
		o.placed = true
	}
}

// isSetByMiddleware reports whether an ok that is ignored is that of a context's value which is seen to be set.
func (o *obligation) isSetByMiddleware() bool {
	return o.fault.Unchecked && facts.ContextKeyOf(o.witness) != "" && !slices.ContainsFunc(o.fault.Value.Alternatives(), func(value *ir.Term) bool {
		source := facts.SourceOf(value)
		return source != facts.Verified && source != facts.Row
	})
}

// originates reports whether the value at fault is made in a frame, and not passed to it.
func (o *obligation) originates(frame *eval.Frame) bool {
	witness := o.witness
	if frame.Caller != nil && frame.Caller.Package != nil {
		// It is evaluated in place, so the witness already has its arguments in it.
		root := facts.RootOf(witness)
		passed := root.IsConstant() && !frame.Func.Is(ir.IsLiteral) || slices.ContainsFunc(frame.Args, func(arg *ir.Term) bool {
			return arg.Contains(witness.Core()) || o.isPublishedIn(frame.Func) && arg.Has(ir.HasInput) || !root.IsConstant() && arg.Bare().Is(root)
		})
		if passed {
			return false
		}
	}
	if !witness.Has(ir.HasParam) || blame.IsEvident(o.fault, witness) {
		return true
	}
	// Text that is decoded here only becomes a tenant here.
	return frame.Caller == nil && slices.ContainsFunc(witness.Alternatives(), func(value *ir.Term) bool {
		return frame.Func.TakesAsText(facts.RootOf(value)) && value.Core().Kind == ir.KindField
	})
}

// cross takes the obligations of a callee into its caller.
func (h *hearing) cross(c reach.Crossing, below []obligation) (open []obligation) {
	for _, o := range below {
		if !o.placed && o.witness != nil {
			o.witness = c.Bind.Apply(o.witness)
		}
		if c.Call != nil {
			h.weighLaterChecks(c, &o)
			o.result = o.result.through(c.Call.Serial)
			o.result.lost = o.result.lost || len(c.Call.Callees) > budget.Targets
		}
		if c.Call != nil || !o.placed && o.comesFromRequest() {
			h.climb(&o, c.Caller, c.Event, c.Call != nil && c.Call.ViaValue)
		}
		open = h.carry(open, o)
	}
	return open
}

// carry adds an obligation to those that travel on, or settles it if nothing above can change it.
func (h *hearing) carry(open []obligation, o obligation) []obligation {
	switch {
	case o.fault.Doubt != "" && o.fault.At == blame.AtAccess && h.isCovered(o.at, o.allow.isSet()): // it can add nothing
	case o.placed && len(o.result.rows) == 0 && !o.awaitsCheck() && (o.allow.isSet() && !o.isAlsoCallers() || !h.visit.IsSuppressed):
		h.settle(o)
	default:
		open = append(open, o)
	}
	return open
}

// leave applies a function's checks and uses to what was read in or below it.
func (h *hearing) leave(open []obligation) (still []obligation) {
	type identity struct {
		at              targetID
		place           place
		placed          bool
		kind            rule.Kind
		doubt           blame.Doubt
		allow           *ir.Allow
		rows            ir.RowsID
		checked, spoilt standard
		witness         uint64
	}
	seen := map[identity]bool{}
	for _, o := range open {
		if len(o.result.rows) > 0 && !h.checkResult(&o) {
			continue
		}
		id := identity{o.at.identity(), o.place, o.placed, o.fault.Kind, o.fault.Doubt, o.allow.Allow, 0, o.result.checked, o.result.spoilt, 0}
		if len(o.result.rows) > 0 {
			id.rows = o.result.rows[0]
		}
		if !o.placed && o.witness != nil {
			id.witness = o.witness.Hash()
		} else if o.awaitsCheck() {
			id.witness = o.fault.Value.Identity()
		}
		if !seen[id] {
			seen[id], still = true, h.carry(still, o)
		}
	}
	return still
}

// finish settles what has reached an entry.
func (h *hearing) finish(open []obligation) {
	for _, o := range open {
		if len(o.result.rows) == 0 || h.concludeResult(&o) {
			h.settle(o)
		}
	}
}
