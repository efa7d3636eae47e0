package eval

import (
	"slices"
	"strings"

	"github.com/tenantvet/tenantvet/internal/engine/budget"
	"github.com/tenantvet/tenantvet/internal/engine/facts"
	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/project/words"
)

// SitesOf returns the sites of a catalogued call, or the site that the term is.
func (w *World) SitesOf(access *ir.Term) []ir.Site {
	return slices.DeleteFunc(w.lower(access), func(site ir.Site) bool { return site.Is(ir.Assigned) })
}

// assignedBy returns the sites that stand for the tenants and parents which an access sets.
func (w *World) assignedBy(access *Access) []ir.Site {
	if !slices.ContainsFunc(access.Sites, func(site ir.Site) bool { return site.Store == ir.Table && site.Action == ir.Update }) {
		return nil
	}
	return slices.DeleteFunc(w.lower(access.Term), func(site ir.Site) bool { return !site.Is(ir.Assigned) })
}

func (w *World) lower(access *ir.Term) []ir.Site {
	var sites []ir.Site
	switch {
	case access.Kind == ir.KindSite:
		return []ir.Site{access.Site()}
	case access.Num == ownStore:
		sites = signatureSites(w.Words, access)
	default:
		sites = w.Sites(access)
	}
	for i, site := range sites {
		sites[i] = site.Term().Site() // fills in what was left nil
	}
	return sites
}

func (e *evaluator) sitesOf(access *ir.Term) []ir.Site {
	sites, ok := e.lowered[access.Hash()]
	if !ok {
		sites = e.SitesOf(access)
		e.lowered[access.Hash()] = sites
	}
	return sites
}

// touch records an access, and returns its result.
func (f *frame) touch(term *ir.Term, serial uint32, pos ir.Pos) *ir.Term {
	access := &Access{Term: term, Sites: f.sitesOf(term), Rows: ir.RowsID(serial), Generated: f.fn.Is(ir.IsGenerated)}
	f.recordAccess(access, pos, f.branch.path)
	return f.resultOf(term, access.Rows)
}

func (f *frame) recordAccess(access *Access, pos ir.Pos, path *ir.Path) {
	f.flags |= ir.ReachesData
	access.Remembered = access.Remembered || f.fn.Role.Known && f.fn.Role.Store == ir.Memory
	access.Skipper, access.Assigned = f.skipperOf(access.Term), f.assignedBy(access)
	f.record(pos, access)
	f.Events[len(f.Events)-1].Path = path
	for _, site := range access.Sites {
		f.openTable(site)
		if stores := site.Action == ir.Insert && site.Store != ir.Cache || site.Store == ir.Model; stores && len(access.Through) == 0 {
			f.useOn(operandsOf(access.Term), path)
		}
	}
}

// operandsOf returns what an access is given.
func operandsOf(access *ir.Term) *ir.Term {
	if access.Kind == ir.KindSite {
		return access.Site().Value
	}
	return access
}

// resultOf returns what an access returns. It keeps the call itself only while
// a caller may still change what that means.
func (e *evaluator) resultOf(access *ir.Term, id ir.RowsID) *ir.Term {
	return resultOfSites(access, e.sitesOf(access), id)
}

func resultOfSites(access *ir.Term, sites []ir.Site, id ir.RowsID) *ir.Term {
	if access.Kind == ir.KindCall && slices.ContainsFunc(sites, func(site ir.Site) bool { return Awaits(site) || awaitsType(access, site) }) {
		return ir.Result(id, access)
	}
	terms := make([]*ir.Term, len(sites))
	for i, site := range sites {
		site.Value = nil
		terms[i] = site.Term()
	}
	return ir.Result(id, terms...)
}

// reopen lowers the call of a result again, after its parameters were replaced.
func (e *evaluator) reopen(result *ir.Term) *ir.Term { return Reopen(result, e.sitesOf) }

// Reopen lowers the call of a result again, after its parameters were replaced.
func Reopen(result *ir.Term, sitesOf func(*ir.Term) []ir.Site) *ir.Term {
	if len(result.Args) != 1 {
		return result
	}
	switch access := result.Inner(); {
	case access.Kind == ir.KindCall:
		return resultOfSites(access, sitesOf(access), result.RowsID())
	case access.Kind == ir.KindSite && access.Site().Is(ir.Variable) && facts.IsFresh(access.Site().Partition):
		return access.Site().Partition // the caller's own list
	}
	return result
}

// Awaits reports whether a site is not confined, and has a part that only a caller can make readable.
func Awaits(site ir.Site) bool {
	if site.Is(ir.Shared) || facts.HasTenant(site) {
		return false
	}
	isSupplied := func(t *ir.Term) bool { return t.Root().Kind == ir.KindParam && !isSetting(t) }
	if site.Store == ir.Table && site.Is(ir.Unlisted) && slices.ContainsFunc(site.Partition.Items(), isSupplied) {
		return true
	}
	found := false
	site.Filter.Flows(ir.HasParam, func(t *ir.Term) bool {
		if t.Kind == ir.KindOpaque && t.Value().Has(ir.HasParam) {
			root := t.Value().Root().Kind
			found = found || root != ir.KindDerived && root != ir.KindResult && !isSetting(t.Value())
		}
		return !found && t.Kind != ir.KindEquals
	})
	return found
}

// isSetting reports whether a value lies so deep in a receiver that it is a part of how the service is set up.
func isSetting(t *ir.Term) bool {
	const deep = 3
	steps := 0
	for t = t.Bare(); t.Kind == ir.KindField; t = t.Inner().Bare() {
		steps++
	}
	return t.IsReceiver() && steps >= deep
}

// unwrap makes an access that the callee only wraps the caller's own.
func (f *frame) unwrap(w ir.Wrapped, bind *ir.Substitution, c *call) {
	when := ir.Implied(bind.Apply(w.When), true)
	if when.Is(ir.False) {
		return
	}
	term := bind.Apply(w.Access)
	f.recordAccess(&Access{
		Term: term, Sites: f.sitesOf(term), Rows: w.Rows.Through(f.crossing(c)), Through: append([]string{c.Display}, w.Through...),
		Generated: w.Generated, Remembered: w.Remembered || c.Role.Known && c.Role.Store == ir.Memory,
	}, c.pos, f.branch.path.And(when))
}

// adoptWrapped does the same for a callee that was evaluated in place, whose events start at first.
func (f *frame) adoptWrapped(first int, n *node, c *call) {
	for i := first; i < len(f.Events) && len(n.wrapsAt) > 0; i++ {
		event := &f.Events[i]
		access, ok := event.What.(*Access)
		if ok && event.Frame.Func.Display == n.Func.Display && slices.Contains(n.wrapsAt, event.spot()) {
			event.Frame, event.Pos, access.Through = f.Frame, c.pos, append([]string{c.Display}, access.Through...)
		}
	}
}

// A commit is the end of a transaction.
type commit struct {
	// after is the number of events before it.
	after int
	at    *branch
	tx    *ir.Term
}

// joinsTransaction reports whether a function value is given a context just after that was found to have a transaction.
func (f *frame) joinsTransaction(c *call) bool {
	if len(c.Params) != 2 || !c.Params[1].Class.Is(ir.Context) || len(c.Results) != 1 || !c.Results[0].Class.Is(ir.Error) || f.branch.path == nil {
		return false
	}
	return f.branch.path.Fact.Find(ir.HasContext, func(t *ir.Term) bool {
		test, holds := t.Atom()
		return !holds && test.Kind == ir.KindIsEmpty && words.NamesTransaction(facts.ContextKeyOf(test.Inner()))
	}) != nil
}

// settleEvents fills in what is known of the events only at the end.
func (e *evaluator) settleEvents() {
	for i := range e.Events {
		event := &e.Events[i]
		for frame := event.Frame; frame != nil; frame = frame.Caller {
			event.Knows = event.Knows.Or(frame.Knows())
		}
		switch what := event.What.(type) {
		case *Access:
			what.Committed, what.IsReset = e.committed(i, what.Term), e.isReset(what)
			what.TestsNamespace = e.flags&ir.TestsNamespace != 0 && len(what.Sites) == 1 && what.Sites[0].Is(ir.Variable)
			what.SplicesRaw = what.Term.Has(ir.HasInput) && slices.ContainsFunc(what.Sites, e.splicesUnexamined)
		case *Call:
			if what.Committed = e.committed(i, ir.List(what.Args...)); what.Committed != nil {
				what.InTransaction = ArgumentsThat(what.Args, func(arg *ir.Term) bool { return e.committed(i, arg) != nil })
			}
		}
	}
	e.settleSlots()
}

// isReset reports whether the function resets the session of the connection on which an access changes it.
func (e *evaluator) isReset(set *Access) bool {
	if len(set.Sites) == 0 || !set.Sites[0].Is(ir.SessionWide) || !strings.Contains(set.Term.Text, "Conn.") {
		return false
	}
	return slices.ContainsFunc(e.Events, func(event Event) bool {
		other, ok := event.What.(*Access)
		return ok && other.Term.Kind == ir.KindCall && other.Term.Receiver().Is(set.Term.Receiver()) && words.ResetsSession(facts.ConstantText(ir.List(other.Term.Arguments()...)))
	})
}

// committed returns the checks that every commit after an event has passed, if
// the event is part of that transaction, or nil.
func (e *evaluator) committed(event int, operands *ir.Term) *ir.Term {
	var paths []*ir.Term
	for _, c := range e.commits {
		if c.after > event && operands.Contains(c.tx.Bare()) {
			paths = append(paths, checksOn(c.at.path))
		}
	}
	if len(paths) == 0 {
		return nil
	}
	return ir.AnyOf(paths...)
}

// checksOn returns the latest formulas of a path that have a check.
func checksOn(path *ir.Path) *ir.Term {
	var checks []*ir.Term
	seen := 0
	for fact := range path.Facts {
		if seen++; len(checks) == budget.Conjuncts || seen > budget.Facts {
			break
		}
		if fact.Has(ir.HasCheck) {
			checks = append(checks, fact)
		}
	}
	return ir.AllOf(checks...)
}
