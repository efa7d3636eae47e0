package eval

import (
	"cmp"
	"slices"

	"github.com/tenantvet/tenantvet/internal/engine/budget"
	"github.com/tenantvet/tenantvet/internal/engine/facts"
	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/project/words"
)

func (e *evaluator) summarise(args []*ir.Term, out outcome) {
	s := &ir.Summary{Results: make([]*ir.Term, len(out.results)), Aliases: make([]int32, len(out.results)), Calls: e.opened, Containers: e.containers}
	if out.ensures != nil && !out.ensures.IsConstant() {
		s.Ensures = out.ensures
	}
	for i, result := range out.results {
		s.Aliases[i] = -1
		if result.Kind == ir.KindRef {
			s.Aliases[i] = int32(slices.IndexFunc(args, result.Is))
		}
		value := e.freeze(result)
		if value.Kind == ir.KindStatus {
			value = ir.Status("", value.Subject(), value.When(true), value.When(false))
		}
		if i == 0 && e.Func.Is(ir.IsAccessor) {
			value = facts.Authenticated(e.Func.Display, e.Func.Results[0]) // for the calls through an interface or a function value
		}
		s.Results[i] = Compact(value)
	}
	for i, arg := range args {
		after := ir.Param(i, e.Func.Vars[i].Name)
		if arg.Kind == ir.KindRef && out.returns {
			if now := e.freeze(arg); !now.Is(e.objects[arg.Num].initial) {
				after = Compact(now)
			}
		}
		s.After = append(s.After, after)
	}
	if len(e.sent) > 0 {
		s.Sends = Compact(ir.Derived(0, e.sent...))
	}
	e.leaveSearchToSignature()
	s.Flags, s.Uses, s.Wraps = e.flags, e.usedParameters(), e.wrappedAccesses()
	if e.onlyPassesOn(s.Results) {
		s.Flags |= ir.PassesOn
	}
	if e.dropsTenant(s) {
		s.Flags |= ir.DropsTenant
	}
	if slices.ContainsFunc(s.Results, skipsTenant) {
		s.Flags |= ir.SkipsTenant
	}
	switch {
	case !out.returns && (e.acts || len(e.Func.Results) == 0 && !e.Func.Is(ir.IsMethod)) && !e.Func.Role.Known:
		s.Flags |= ir.NeverReturns
	case !out.returns:
		s.Flags |= ir.OutOfSight // a stub that panics
		s.Results = slices.Repeat([]*ir.Term{ir.Derived(ir.Unseen)}, len(e.Func.Results))
		s.Aliases = slices.Repeat([]int32{-1}, len(e.Func.Results))
	case !e.acts && e.Func.Is(ir.IsMethod) && !ir.List(s.Results...).Contains(ir.Receiver(e.Func.Vars[0].Name)):
		s.Flags |= ir.Stub
	}
	e.Summary = s
}

// usedParameters returns, for each parameter whose data is handed out, what holds wherever it is.
func (e *evaluator) usedParameters() (uses []ir.Use) {
	when := make([]*ir.Term, len(e.Func.Vars))
	for _, use := range e.given {
		var checks *ir.Term
		use.Value.Flows(ir.HasParam, func(t *ir.Term) bool {
			if t.Kind == ir.KindResult {
				return false
			}
			if t.Kind != ir.KindParam && t.Kind != ir.KindGuarded {
				return true
			}
			param := t.Root()
			if param.Kind != ir.KindParam || param.Index() >= len(when) {
				return false
			}
			i := param.Index()
			if when[i] != nil && when[i].Is(ir.True) {
				return false
			}
			if checks == nil {
				checks = ir.AllOf(ir.Repick(checksOn(use.Path), pickIn(use.Value), ir.Each), successesOn(use.Path))
			}
			guard := checks
			if t.Kind == ir.KindGuarded {
				guard = ir.AllOf(checks, t.Guard())
			}
			when[i] = ir.AnyOf(cmp.Or(when[i], ir.False), essence(guard))
			return false
		})
	}
	for i, v := range e.Func.Vars {
		if when[i] != nil && !v.Class.Is(ir.Context|ir.Request|ir.Function) {
			uses = append(uses, ir.Use{Value: ir.Param(i, v.Name), When: essence(when[i])})
		}
	}
	return uses
}

// successesOn returns the formulas of a path which say that an error among the parameters is nil.
func successesOn(path *ir.Path) *ir.Term {
	all := ir.True
	for fact := range path.Facts {
		if cond, truth := fact.Atom(); !truth && cond.Kind == ir.KindFailed && cond.Inner().Bare().Kind == ir.KindParam {
			all = ir.AllOf(all, fact)
		}
	}
	return all
}

// pickIn returns the pick of the element that a value is from. What is checked
// wherever an element is used holds for each one that is used.
func pickIn(value *ir.Term) ir.Pick {
	if element := value.Find(ir.HasElem, func(t *ir.Term) bool { return t.Kind == ir.KindElem && t.Under() == nil }); element != nil {
		return ir.Pick(element.Num)
	}
	return ir.Each
}

// wrappedAccesses returns the accesses that the function only makes for its callers.
func (e *evaluator) wrappedAccesses() (wraps []ir.Wrapped) {
	kept, project := map[*facts.Slot]bool{}, new(facts.Project)
	var candidates []*Event
	for i := range e.Events {
		event := &e.Events[i]
		access, ok := event.What.(*Access)
		switch {
		case !ok:
		case e.onlyWraps(event, access, project):
			candidates = append(candidates, event)
		case access.Slot != nil:
			kept[access.Slot] = true // the accesses of one key stay together
		}
	}
	for _, event := range candidates {
		access := event.What.(*Access)
		if kept[access.Slot] || len(wraps) == budget.Wraps {
			continue
		}
		access.Wrapped = true
		wraps = append(wraps, ir.Wrapped{
			Access: Compact(access.Term), Rows: access.Rows, When: essence(formulaOf(event.Path)),
			Through: access.Through[max(0, len(access.Through)-1):], Generated: access.Generated, Remembered: access.Remembered,
		})
	}
	return wraps
}

func formulaOf(path *ir.Path) *ir.Term {
	var parts []*ir.Term
	for fact := range path.Facts {
		if parts = append(parts, fact); len(parts) == budget.Facts {
			break
		}
	}
	slices.Reverse(parts)
	return ir.AllOf(parts...)
}

// onlyWraps reports whether the callers decide what an access touches, and the function has no say.
func (e *evaluator) onlyWraps(event *Event, access *Access, project *facts.Project) bool {
	for frame := event.Frame; frame != nil; frame = frame.Caller {
		if frame.Escapes {
			return false
		}
	}
	switch {
	case e.Func.Is(ir.IsGenerated):
		return true
	case event.Knows.Tenant != "" && !slices.ContainsFunc(access.Sites, e.awaitsStatement), Serves(e.Func), e.Suppressed(event.Frame.Package, event.Pos):
		return false
	}
	return slices.ContainsFunc(access.Sites, func(site ir.Site) bool {
		switch {
		case awaitsType(access.Term, site):
			return true
		case facts.HasTenant(site):
			return false
		case access.Slot != nil && !site.Is(ir.Remote|ir.BySignature) && e.isEndpoint():
			return false
		case access.Slot != nil:
			slot := access.Slot
			return passesKeyOn(site) && !slot.DropsTenant && (!slot.Written || !project.FollowsFromKey(slot.Holds, site))
		case site.Store == ir.Model:
			return site.Key.FromCaller()
		case site.Store != ir.Table && !site.Is(ir.Variable) && facts.Supplied(site.Partition):
			return true
		}
		return Awaits(site)
	})
}

// awaitsStatement reports whether the callers of a method whose receiver has a tenant write the whole statement, so that only they can add it.
func (e *evaluator) awaitsStatement(site ir.Site) bool {
	isText := func(t *ir.Term) bool { return t.Kind == ir.KindOpaque && t.Value().Bare().Kind == ir.KindParam }
	return e.Func.Is(ir.IsMethod) && e.Func.Vars[0].Mark&ir.Holder != 0 &&
		site.Store == ir.Table && site.Name == "" && Awaits(site) && site.Filter.Find(ir.HasParam, isText) != nil
}

// isEndpoint reports whether the function takes a context and is used as a value. The adapter that calls it has no say in what it keeps.
func (e *evaluator) isEndpoint() bool {
	return e.described[e.consult(e.Func.Name)] != nil && slices.ContainsFunc(e.Func.Vars, func(v ir.Var) bool { return v.Class.Is(ir.Context) })
}

// passesKeyOn reports whether an access to a cache goes by the caller's key, with the caller's value.
func passesKeyOn(site ir.Site) bool {
	if site.Is(ir.Variable) {
		return site.Value.FromCaller() && !site.Value.Has(ir.HasResult|ir.HasTenant)
	}
	loadsItself := site.Value.Has(ir.HasResult) && slices.ContainsFunc(site.Value.Results(), func(result *ir.Term) bool {
		return !slices.ContainsFunc(slices.Collect(result.Sites), facts.IsEntry)
	})
	return site.Key.FromCaller() && !loadsItself && !site.Key.Has(ir.HasContext)
}

// leaveSearchToSignature gives up on a search of a list that the caller's filter
// decides. What the filter means shows better in the call than in the loop.
func (e *evaluator) leaveSearchToSignature() {
	fn := e.Func
	takesFilter := slices.ContainsFunc(fn.Vars[min(1, len(fn.Vars)):], func(v ir.Var) bool {
		return v.Class.Is(ir.Container|ir.Function) || v.Class.Is(ir.Structured) && v.Mark.Boundary() == 0 && (words.IsRequest(v.Name) || words.IsFilter(v.Name))
	})
	if !fn.Role.Known || fn.Role.Action != ir.Search || !takesFilter {
		return
	}
	isScan := func(event Event) bool {
		access, ok := event.What.(*Access)
		return ok && access.Term.Kind == ir.KindSite && access.Term.Site().Is(ir.Variable)
	}
	if slices.ContainsFunc(e.Events, isScan) && len(e.Tests)+len(e.opened) > 0 {
		e.Events = slices.DeleteFunc(e.Events, isScan)
		e.flags = e.flags&^ir.ReachesData | ir.OutOfSight
	}
}
