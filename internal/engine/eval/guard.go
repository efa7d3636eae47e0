package eval

import (
	"slices"

	"github.com/tenantvet/tenantvet/internal/engine/budget"
	"github.com/tenantvet/tenantvet/internal/engine/facts"
	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/project/words"
)

// declaredGuard makes a call that the configuration declares check all its arguments.
func (f *frame) declaredGuard(c *call) {
	f.freezeArguments(c)
	args, _ := c.operands()
	if c.serves() {
		args = append(args, facts.AnyInput)
	}
	checks := ir.True
	for _, arg := range args {
		checks = ir.AllOf(checks, facts.Declared(c.Display, arg))
	}
	switch last := len(c.Results) - 1; {
	case last >= 0 && c.Results[last].Class.Is(ir.Error|ir.Bool):
		c.results[last] = f.status(checks, ir.True)
	case last == 0 && c.Results[0].Class.Is(ir.Function|ir.Dynamic):
		c.results[0] = ir.Closure(declaredMiddleware, ir.Lambda(0, nil, nil), c.args...)
	default:
		f.branch = f.branch.given(checks)
	}
}

// roleTest lets the answer of a function that is named after a role say so, however it is computed.
func (f *frame) roleTest(c *call) {
	answers := len(c.Results) == 1 && c.Results[0].Class.Is(ir.Bool|ir.Error) || len(c.Results) == 2 && c.Results[0].Class.Is(ir.Bool) && c.Results[1].Class.Is(ir.Error)
	if !answers || c.results[0] == nil || len(c.args) > 3 {
		return
	}
	role := facts.ConstantText(ir.List(slices.DeleteFunc(slices.Clone(c.args), func(arg *ir.Term) bool { return !arg.IsConstant() })...))
	names := c.Method + " " + role
	switch {
	case !words.IsOperator(names) && !words.IsAdmin(names):
		return
	case words.IsAdmin(role) && words.IsRole(c.Method) && asksOfPersonAlone(c):
		names = role
	case !words.Asks(c.Method):
		return
	case slices.ContainsFunc(c.Params, func(param ir.Var) bool { return param.Mark.IsTenant() }) && f.Words.Tenant("user") == 0:
		names += " member" // an admin of that tenant
	}
	ok := c.results[0]
	if c.Results[0].Class.Is(ir.Error) {
		ok = ir.Not(ir.Failed(ok))
	}
	c.results[0] = f.status(ir.AllOf(ir.Implied(ok, true), ir.Approved(names)), ir.Implied(ok, false))
}

// asksOfPersonAlone reports whether a call is given a person's id and a constant, so that its answer cannot be about one tenant.
func asksOfPersonAlone(c *call) bool {
	params := c.Params
	if c.Is(ir.HasReceiver) {
		params = params[1:]
	}
	return len(params) == 2 && words.IsPerson(params[0].Name) && words.IsID(params[0].Name) && !words.HandsOver(c.Method)
}

// lostGuard takes a function for a check out of sight if it is named like one and looks things up, but no check comes of that.
func (f *frame) lostGuard(c *call, body *ir.Summary) {
	last, status := c.lastStatus()
	if body == nil || !body.Is(ir.ReachesData) || status == nil || !words.Authorizes(c.Method) {
		return
	}
	isHeeded := last == 0 || !c.Is(ir.ResultsIgnored)
	if isHeeded && (givesRuling(c) || !status.Has(ir.HasCheck)) || isCollapsedCheck(status) {
		c.results[last] = f.status(ir.AllOf(status.When(true), ir.Implied(f.approval(c), true)), status.When(false))
	}
}

// lastStatus returns the index of a call's last result, and that result if it is a status, or else nil.
func (c *call) lastStatus() (last int, status *ir.Term) {
	last = len(c.Results) - 1
	if last < 0 || c.results[last] == nil || c.results[last].Kind != ir.KindStatus {
		return last, nil
	}
	return last, c.results[last]
}

// isCollapsedCheck reports whether a status rests on a check that was too large to keep all that it is about.
func isCollapsedCheck(status *ir.Term) bool {
	return status.When(true).Find(ir.HasCheck, func(t *ir.Term) bool {
		return t.Kind == ir.KindApproved && len(t.Args) > 0 && t.Inner().Kind == ir.KindDerived && t.Inner().Num&ir.Collapsed != 0
	}) != nil
}

// intricateGuard doubts all that a guard checks on some way, if it has too many ways for each to be known in full.
func (f *frame) intricateGuard(c *call) {
	last, status := c.lastStatus()
	if status == nil || !status.Has(ir.HasCheck) || !words.MayGuard(c.Method) || words.ChecksForm(c.Method) {
		return
	}
	passed := status.When(true)
	for part := range ir.PathOf(passed).Facts {
		checks := slices.DeleteFunc(vouchingIn(part), func(literal *ir.Term) bool { return !literal.Has(ir.HasTenant | ir.HasContext) })
		if len(checks) > 0 && conditionsIn(part) > budget.Conditions {
			passed = ir.AllOf(passed, blurred(c.Display, ir.New(ir.KindAll, 0, "", checks...)))
		}
	}
	c.results[last] = ir.Status(status.Text, status.Subject(), passed, status.When(false))
}

func conditionsIn(formula *ir.Term) int {
	conditions := map[uint64]bool{}
	formula.Walk(0, func(t *ir.Term) bool {
		isLiteral := t.Kind != ir.KindAll && t.Kind != ir.KindAny
		if cond, _ := t.Atom(); isLiteral && cond.Kind != ir.KindMissing {
			conditions[cond.Hash()] = true
		}
		return !isLiteral
	})
	return len(conditions)
}

// givesRuling reports whether a call returns, beside its error, a struct that holds no data.
func givesRuling(c *call) bool {
	return len(c.Results) == 2 && c.Results[0].Class.Is(ir.Structured) && len(c.results[0].Results()) == 0 && !c.results[0].Has(ir.HasRef)
}

// rankTest returns the answer of an ordered comparison. If that is of the actor's role with a rank, the higher side has a role.
func (f *frame) rankTest(order int32, operands []*ir.Term) *ir.Term {
	if order != ir.IsAbove && order != ir.IsBelow || operands[1].Has(ir.HasInput|ir.HasResult) || !facts.IsRank(operands[0]) {
		return f.unknown()
	}
	if order == ir.IsAbove {
		return f.status(facts.Outranks, ir.True)
	}
	return f.status(ir.True, facts.Outranks)
}
