package engine

import (
	"slices"

	"github.com/tenantvet/tenantvet/internal/engine/eval"
	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/output/rule"
)

// byID judges an access that only ids or global keys of unproved origin restrict.
func (a *access) byID(outcome eval.Outcome, b ir.Boundary) {
	site := a.site
	ids := make([]*ir.Term, len(outcome.Leaves))
	var classes ir.Column
	for i, leaf := range outcome.Leaves {
		ids[i], classes = leaf.Args[0], classes|ir.Column(leaf.Num)
	}
	a.unknown("it goes by an id of unproved origin")
	if b == ir.Outer && a.clientID(outcome, false) {
		return
	}
	kind := rule.IDOnly
	if site.Is(ir.Upsert) {
		kind = rule.Takeover
	} else if outcome.Escaped {
		kind = rule.Escaped
	}
	given := !slices.ContainsFunc(ids, func(id *ir.Term) bool { return !a.isGiven(id) })
	// Whoever holds a parent's row, or a list of rows, has loaded that, and was judged for that.
	given = given && !slices.ContainsFunc(outcome.Leaves, func(leaf *ir.Term) bool {
		return ir.Column(leaf.Num)&ir.ParentID != 0 && leaf.Args[0].Mark()&ir.RowOwn != 0 || isOfListedRow(leaf.Args[0])
	})
	byQuery := site.Store == ir.Table && !site.Is(ir.BySignature) || site.Store == ir.Memory && classes&ir.ParentID == 0
	switch {
	case !a.own:
		if a.inHand() && a.event.Duty.Hand == "" && given && a.flags&ir.Held == 0 {
			a.unproved(rule.UnprovedID, ids[0]).held = held // here the tenant could be applied
		}
	case site.Is(ir.Root) && site.Reads() && classes&ir.RowID == 0:
		a.unproved(rule.UnprovedID, ids[0]) // this is how a tenant is found in the first place
		return
	case byQuery && given && a.inHand():
		a.report(a.rule(), kind, ids[0])
		if b == ir.Outer {
			a.hold(heldIfPrivate)
		}
		return
	default:
		a.unproved(rule.UnprovedID, ids[0]).held = heldIfPrivate
		if byQuery && given && a.hand.Source == eval.NoHand && a.event.Scope.HasContext() && b == ir.Outer && classes&(ir.RowID|ir.ParentID) != 0 {
			a.ifInHand = a.newDefect(a.rule(), kind, ids[0])
			a.ifInHand.Tenant, a.byPrimaryKey = "the context's tenant", classes&ir.RowID != 0
		}
	}
	if all := ir.List(ids...); b == ir.Outer && all.Has(ir.HasParam|ir.HasInput) {
		if a.flags&ir.Held != 0 && !a.Func.Is(ir.IsPrivate) {
			return // the callee's finding stands
		}
		a.leave(ir.Rejudge, site.Term())
	}
}

// isGiven reports whether an id plainly came from outside the function, as
// opposed to from a row that it holds or from code that is not followed.
func (a *access) isGiven(id *ir.Term) bool {
	given, traced := false, true
	eval.Values(id, 0, func(t *ir.Term) bool {
		switch t.Kind {
		case ir.KindParam:
			given = true
			if t.IsReceiver() {
				traced = traced && a.hand.Source != eval.InReceiver
			} else {
				traced = traced && a.Func.Vars[t.Index()].Mark&ir.Entity == 0
			}
		case ir.KindInput:
			given = true
		case ir.KindResult, ir.KindUnknown, ir.KindApplied:
			traced = false
		case ir.KindDerived:
			traced = traced && t.Num == 0
		}
		return traced
	})
	return given && traced
}

// clientID reports an id that the client or the model chose. doubtful is set if
// the id may have been checked. It returns whether the finding is a default one.
func (a *access) clientID(outcome eval.Outcome, doubtful bool) bool {
	var id *ir.Term
	var ids []*ir.Term
	for _, leaf := range outcome.Leaves {
		part, origin := eval.Chosen(leaf.Args[0])
		switch {
		case part == nil && !leaf.Args[0].IsZero():
			return false // another id of the same row may be the tenant's
		case ir.Column(leaf.Num)&(ir.RowID|ir.ParentID) != 0 && origin != ir.FromHeader:
			id, ids = part, append(ids, part)
		}
	}
	if id == nil {
		return false
	}
	d := a.newDefect(rule.Ownership, rule.ClientID, id)
	d.Source, d.input = source(id), ir.List(ids...)
	d.strict = doubtful || !a.inHand() && (a.event.Duty == nil || a.event.Duty.Hand == "")
	if d.strict && a.flags&ir.Noted != 0 {
		return false
	}
	a.flag(d)
	a.flags |= ir.Noted
	return !d.strict
}

// checkedAfter reports whether what a read returned passes an owner check before
// any use: surely, or at least as far as a default finding is concerned.
func (a *access) checkedAfter(surely bool) bool {
	if !a.site.Reads() {
		return false
	}
	var row *ir.Term
	checks := func(facts *eval.Facts) bool {
		if surely {
			return a.know(facts).sure.Checked(row)
		}
		return a.know(facts).lenient.Checked(row)
	}
	for _, facts := range a.Tests {
		if row == nil {
			row = facts.Mentions(a.site)
		}
	}
	if row == nil || !slices.ContainsFunc(a.Tests, checks) {
		return false
	}
	if slices.ContainsFunc(a.Kept, func(kept eval.Use) bool { return checks(kept.Facts) }) {
		return true
	}
	changesFirst := slices.ContainsFunc(a.Events, func(event eval.Event) bool {
		return event.Kind <= ir.Rejudge && event.Term.Contains(row) && !checks(event.Facts) &&
			slices.ContainsFunc(a.Sites(event.Term), func(site ir.Site) bool { return !site.Reads() && site.Store != ir.Cache })
	})
	return !changesFirst && !slices.ContainsFunc(a.Uses, func(use eval.Use) bool {
		return slices.ContainsFunc(eval.Results(use.Value), row.Is) && !checks(use.Facts) && (surely || !use.Facts.AsksPermission(row))
	})
}

// foreignIDs judges the ids of other rows that a scoped write stores.
func (a *access) foreignIDs() {
	if a.site.Action != ir.Insert {
		return
	}
	var awaited []*ir.Term
	eval.Values(a.site.Filter, ir.HasParam|ir.HasInput, func(t *ir.Term) bool {
		if t.Kind != ir.KindEquals {
			return true
		}
		if ir.Column(t.Num)&ir.ParentID == 0 || ir.Column(t.Num).Boundary() != 0 || a.lenient.Owns(t.Args[0]) {
			return false
		}
		if id, _ := eval.Chosen(t.Args[0]); id != nil {
			d := a.strictly(rule.Ownership, rule.ForeignID, id)
			d.Source, d.input = source(id), id
		} else if t.FromCaller() {
			awaited = append(awaited, t)
		}
		return false
	})
	if len(awaited) > 0 {
		site := a.site
		site.Filter = ir.And(awaited...)
		a.leave(ir.OwnForeignID, site.Term())
	}
}

// source says where a chosen value came from.
func source(chosen *ir.Term) string {
	_, origin := eval.Chosen(chosen)
	return map[ir.Origin]string{
		ir.FromHeader: "a request header", ir.FromPath: "the request path", ir.FromQuery: "the query string",
		ir.FromBody: "the request body", ir.FromModel: "the model",
	}[origin]
}

// isOfListedRow reports whether an id is a field of an element of a list.
func isOfListedRow(id *ir.Term) bool {
	found := false
	eval.Values(id, ir.HasParam, func(t *ir.Term) bool {
		if t.Kind == ir.KindField {
			for base := t.Args[0].Bare(); !found && (base.Kind == ir.KindField || base.Kind == ir.KindElem); base = base.Args[0].Bare() {
				found = base.Kind == ir.KindElem
			}
		}
		return !found && t.Kind != ir.KindField
	})
	return found
}
