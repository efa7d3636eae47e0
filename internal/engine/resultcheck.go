package engine

import (
	"cmp"
	"slices"

	"github.com/tenantvet/tenantvet/internal/engine/blame"
	"github.com/tenantvet/tenantvet/internal/engine/budget"
	"github.com/tenantvet/tenantvet/internal/engine/eval"
	"github.com/tenantvet/tenantvet/internal/engine/facts"
	"github.com/tenantvet/tenantvet/internal/engine/prove"
	"github.com/tenantvet/tenantvet/internal/engine/reach"
	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/output/finding"
	"github.com/tenantvet/tenantvet/internal/output/rule"
)

// A resultCheck follows what an access returned, to see whether it passes an owner check before any use.
type resultCheck struct {
	rows []ir.RowsID
	// checked is the best standard by which it was checked somewhere, and
	// spoilt the most lenient one by which it was used unchecked.
	checked, spoilt standard
	// lost is set if it went into a value that is not followed.
	used, lost bool
	// skipped is the test for a missing tenant that let a use pass a check, or nil.
	skipped *ir.Term
}

// A weighing applies one function's checks and uses to a result.
type weighing struct {
	*resultCheck
	// needsProof is unset once only blame can change the access's verdict.
	needsProof bool
	prover     *prove.Prover
	blamer     *blame.Blamer
}

// standard is how strictly a check is looked at.
type standard uint8

const (
	neither standard = iota
	byProof
	byDoubt
)

func (r resultCheck) through(call uint32) resultCheck {
	rows := make([]ir.RowsID, len(r.rows))
	for i, id := range r.rows {
		rows[i] = id.Through(call)
	}
	r.rows = rows
	return r
}

// A rowIndex gives, for the results in one function, what happens to each.
type rowIndex map[ir.RowsID]*rowFate

type rowFate struct {
	uses, returns []eval.Use
	tests         []*ir.Path
	// escapes is set if a caller gets the rows, or the outcome of a check of them,
	// and forwarded if the next handler does.
	escapes, forwarded bool
	// cached is set if they are kept for later requests, and keyed holds where that is under a tenant, whose hits need no check.
	cached bool
	keyed  []eval.Use
	// lost is set if they are returned in a value that was collapsed.
	lost bool
}

func indexRows(ev *eval.Evaluation) rowIndex {
	index := rowIndex{}
	each := func(walk func(ir.Trait, func(*ir.Term) bool), visit func(*rowFate)) {
		var seen []ir.RowsID
		walk(ir.HasResult, func(t *ir.Term) bool {
			if id := t.RowsID(); t.Kind == ir.KindResult && !slices.Contains(seen, id) {
				if seen = append(seen, id); index[id] == nil {
					index[id] = new(rowFate)
				}
				visit(index[id])
			}
			return true
		})
	}
	for _, use := range ev.Uses {
		each(use.Value.Flows, func(fate *rowFate) { fate.uses = append(fate.uses, use) })
	}
	isCollapsed := ev.Summary != nil && slices.ContainsFunc(ev.Summary.Results, func(t *ir.Term) bool { return facts.IsCollapsed(t) })
	for _, use := range ev.Returns {
		each(use.Value.Flows, func(fate *rowFate) { fate.returns, fate.lost = append(fate.returns, use), isCollapsed })
	}
	for _, test := range ev.Tests {
		each(latest(test).Walk, func(fate *rowFate) { fate.tests = append(fate.tests, test) })
	}
	if s := ev.Summary; s != nil {
		for _, t := range slices.Concat(s.Results, s.After) {
			each(t.Walk, func(fate *rowFate) { fate.escapes = true })
		}
	}
	for _, event := range ev.Events {
		switch what := event.What.(type) {
		case *eval.Forward:
			each(what.Request.Flows, func(fate *rowFate) { fate.forwarded = true })
		case *eval.Access:
			if what.Slot != nil && what.Slot.Written {
				each(what.Slot.Holds.Flows, func(fate *rowFate) { fate.cached = true })
			}
			for _, site := range what.Sites {
				if site.Store == ir.Cache && site.Action == ir.Insert && facts.Keeps(site.Key, ir.Outer) {
					each(site.Value.Flows, func(fate *rowFate) { fate.keyed = append(fate.keyed, eval.Use{Value: site.Value, Path: event.Path}) })
				}
			}
		}
	}
	return index
}

// latest returns the last few facts of a path, which one branch may have added.
func latest(path *ir.Path) *ir.Term {
	var parts []*ir.Term
	for fact := range path.Facts {
		if parts = append(parts, fact); len(parts) == 6 {
			break
		}
	}
	return ir.AllOf(parts...)
}

// checkResult applies one function to an obligation's result, and reports whether the obligation still stands.
func (h *hearing) checkResult(o *obligation) bool {
	v, index, escapes := h.visit, h.rowsOf(h.visit), false
	r := &weighing{resultCheck: &o.result, prover: h.proofs.Prover(o.access), blamer: h.blames.Blamer(o.access)}
	r.needsProof = o.fault.Doubt != "" || !h.isBeyondProof(o.at, o.access, o.allow.isSet())
	for _, id := range r.rows {
		fate := index[id]
		if fate == nil {
			continue
		}
		r.used, r.lost = r.used || fate.cached, r.lost || fate.lost && !v.IsTop
		if len(fate.returns) > 0 && !fate.cached && fate.returnsOnlyPublic(id) {
			r.checked, r.spoilt = cmp.Or(r.checked, byDoubt), max(r.spoilt, byProof)
			fate = &rowFate{uses: fate.uses}
		}
		uses := fate.uses
		if v.IsTop {
			uses = slices.Concat(uses, fate.returns)
		}
		for _, use := range uses {
			if r.spoilt == byDoubt {
				break
			}
			r.weighUse(facts.PartsOf(v.Value(use.Value), id), v.Path(use.Path))
		}
		for _, use := range fate.keyed {
			isUnchecked := func(part *ir.Term) bool { return !r.prover.Owns(part, v.Path(use.Path)) }
			if r.spoilt == neither && slices.ContainsFunc(facts.PartsOf(v.Value(use.Value), id), isUnchecked) {
				r.spoilt = byProof
			}
		}
		for _, test := range fate.tests {
			if r.spoilt == byDoubt || r.checked == byProof || r.checked == byDoubt && (!r.needsProof || r.spoilt != neither) {
				break
			}
			learnt, path := v.Formula(latest(test)), v.Path(test)
			r.weighTest(id, learnt, path)
			if !r.used && !fate.escapes {
				r.weighWays(id, learnt, path)
			}
		}
		if fate.forwarded {
			// Later middleware may check it.
			r.checked, r.spoilt = cmp.Or(r.checked, byDoubt), max(r.spoilt, byProof)
		}
		escapes = escapes || fate.escapes && !v.IsTop
	}
	if escapes && r.spoilt != byDoubt {
		return true
	}
	return h.concludeResult(o)
}

// returnsOnlyPublic reports whether a function returns some rows only where it has found them open to everyone.
func (fate *rowFate) returnsOnlyPublic(id ir.RowsID) bool {
	return !slices.ContainsFunc(fate.returns, func(use eval.Use) bool {
		return !use.Path.Has(ir.HasMissing) || slices.ContainsFunc(facts.PartsOf(use.Value, id), func(part *ir.Term) bool { return !blame.IsShownPublic(part, use.Path) })
	})
}

// standardMet returns by which standard a part of the result is checked on a path.
// If by neither, it also returns the test for a missing tenant that is to blame, or nil.
func (r *weighing) standardMet(part *ir.Term, path *ir.Path) (_ standard, skipped *ir.Term) {
	if r.needsProof && r.prover.Owns(part, path) {
		return byProof, nil
	}
	tied, skipped := r.blamer.Ties(part, path)
	if tied || !r.needsProof && r.prover.Owns(part, path) {
		return byDoubt, nil
	}
	return neither, skipped
}

func (r *weighing) weighUse(parts []*ir.Term, path *ir.Path) {
	for _, part := range parts {
		if r.used = true; r.spoilt == byDoubt {
			return
		}
		switch by, skipped := r.standardMet(part, path); by {
		case byProof:
			r.checked = byProof
		case byDoubt:
			r.checked, r.spoilt = cmp.Or(r.checked, byDoubt), byProof
		case neither:
			r.spoilt, r.skipped = byDoubt, skipped
		}
	}
}

func (r *weighing) weighTest(id ir.RowsID, learnt *ir.Term, path *ir.Path) {
	learnt.Walk(ir.HasResult, func(t *ir.Term) bool {
		if r.checked == byProof || r.spoilt == byDoubt {
			return false
		}
		if root := t.Root(); root.Kind != ir.KindResult || root.RowsID() != id {
			return true
		}
		if by, skipped := r.standardMet(t, path); by != neither {
			r.checked = by
		} else {
			r.skipped = cmp.Or(r.skipped, skipped)
		}
		return false
	})
}

// concludeResult ends the following of a result, and reports whether the obligation still stands.
func (h *hearing) concludeResult(o *obligation) bool {
	r, fault, site := o.result, o.fault, o.access.Site
	o.result = resultCheck{}
	switch {
	case r.checked == byProof && r.spoilt == neither:
		h.clear(o.at, finding.Scoped, string(prove.ByCheck), o.evidence())
		return false
	case site.Is(ir.Variable) && !r.used && r.checked == neither && r.skipped == nil:
		return false // the list is only counted or added to
	case fault.Doubt == blame.Undeclared && r.mayBeChecked():
		o.doubt(fault.Doubt)
	case fault.Doubt != "" && (fault.Kind != rule.RowIDKey || r.skipped == nil || r.mayBeChecked()):
	case r.mayBeChecked():
		o.doubt(blame.CheckedOutOfSight)
	case r.lost && r.skipped == nil && fault.Kind != rule.Unrestricted:
		o.doubt(blame.LostTrack) // a check of it would not be seen
	case r.skipped != nil && site.Is(ir.Variable):
		o.setFault(blame.Fault{Kind: rule.SkippedWhenEmpty, Value: r.skipped.Inner()})
	case r.skipped != nil:
		o.setFault(blame.Skipped(r.skipped))
	case !r.used:
		if doubt, isProbe := h.blames.Blamer(o.access).Probe(fault); isProbe {
			o.doubt(doubt)
		}
	}
	return true
}

// doubt makes an obligation one that only strict reports, at the access.
func (o *obligation) doubt(why blame.Doubt) {
	o.setFault(blame.Fault{Kind: rule.Unproved, Doubt: why})
}

// awaitsCheck reports whether an obligation is about an id that a caller may still check.
func (o *obligation) awaitsCheck() bool {
	return o.fault.Kind == rule.ClientID && o.fault.Doubt == "" && o.fault.Value != nil && !o.allow.isSet()
}

// weighLaterChecks doubts what a loader does on the side, if its caller goes on to check what it has loaded.
func (h *hearing) weighLaterChecks(c reach.Crossing, o *obligation) {
	if !o.awaitsCheck() || len(o.result.rows) > 0 {
		return
	}
	loader := h.program.Function(c.Call.Callees[0].Func).Evaluation()
	if loader.Summary == nil || len(loader.Summary.Results) == 0 || !loader.Summary.Results[0].Has(ir.HasResult) {
		return
	}
	loaded := loader.Summary.Results[0].Results()
	isChecked := func(result *ir.Term) bool {
		fate := h.rowsOf(c.Caller)[result.RowsID().Through(c.Call.Serial)]
		return fate != nil && slices.ContainsFunc(fate.tests[:min(len(fate.tests), budget.Targets)], func(test *ir.Path) bool {
			return h.blames.Blamer(o.access).CheckedLater(o.fault, c.Caller.Path(test))
		})
	}
	if slices.ContainsFunc(loaded[:min(len(loaded), budget.Targets)], isChecked) {
		o.doubt(blame.CheckedOutOfSight)
	}
}

func (b *background) rowsOf(v *reach.Visit) rowIndex {
	index, ok := b.rows[v.Function]
	if !ok {
		index = indexRows(v.Evaluation())
		b.rows[v.Function] = index
	}
	return index
}

// weighWays takes each way through a helper's check for a test of its own, as it would be if written in place.
func (r *weighing) weighWays(id ir.RowsID, learnt *ir.Term, path *ir.Path) {
	for fact := range ir.PathOf(learnt).Facts {
		if fact.Kind == ir.KindAny && fact.Has(ir.HasMissing) && len(fact.Args) <= budget.Targets {
			for _, way := range fact.Args {
				r.weighTest(id, way, path.And(way))
			}
		}
	}
}

// mayBeChecked reports whether the result is checked somewhere, and no use of it is plainly unchecked.
func (r resultCheck) mayBeChecked() bool { return r.checked != neither && r.spoilt != byDoubt }
