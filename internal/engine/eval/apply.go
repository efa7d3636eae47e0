package eval

import (
	"slices"
	"strings"

	"github.com/tenantvet/tenantvet/internal/engine/facts"
	"github.com/tenantvet/tenantvet/internal/ir"
)

// apply does what a callee's summary says.
func (f *frame) apply(c *call, n *node, s *ir.Summary) {
	c.keepAddresses(s)
	bind := f.binding(c)
	f.flags |= s.Flags & inherited
	f.follows(c, n)
	f.spend(len(s.Wraps) + len(s.Uses))
	for _, w := range s.Wraps {
		f.unwrap(w, bind, c)
	}
	for _, use := range s.Uses {
		if value := bind.Apply(use.Value); value.Has(ir.HasResult | ir.HasParam) {
			f.useOn(value, f.branch.path.And(ir.Implied(bind.Apply(use.When), true)))
		}
	}
	if s.Sends != nil {
		f.sent = append(f.sent, bind.Apply(s.Sends))
	}
	if c.stops = s.Is(ir.NeverReturns); c.stops {
		return
	}
	for i, after := range s.After {
		if i < len(c.places) && after.Kind != ir.KindParam {
			after = f.bounded(bind.Apply(after)).Untyped()
			if i == 0 && c.Is(ir.HasReceiver) && !s.Is(ir.ReachesData) {
				f.retenanted(c, after)
			}
			f.update(c.places[i], after)
		}
	}
	for i, result := range s.Results {
		if alias := int(s.Aliases[i]); alias >= 0 && alias < len(c.places) && c.places[alias].Untyped().Kind == ir.KindRef {
			c.results[i] = c.places[alias]
		} else if c.results[i] = f.bounded(bind.Apply(result)); c.results[i].Kind == ir.KindStatus {
			status := c.results[i]
			c.results[i] = ir.Status(f.unknown().Text, status.Subject(), status.When(true), status.When(false))
		}
	}
	if s.Is(ir.DropsTenant) && c.givesTenant() {
		f.bareKeys = append(f.bareKeys, c.results[0])
	}
	if s.Ensures != nil {
		ensured := ir.Implied(bind.Apply(s.Ensures), true)
		if f.branch = f.branch.given(ensured); ensured.Has(ir.HasCheck) {
			f.Tests = append(f.Tests, f.branch.path)
		}
	}
}

// keepAddresses tells the address of a zero value from nil, for a callee that refuses nil and fills in what it is given.
func (c *call) keepAddresses(s *ir.Summary) {
	for i, after := range s.After[:min(len(s.After), len(c.places))] {
		if after.Kind == ir.KindParam || c.places[i].Untyped().Kind != ir.KindRef || c.args[i].Untyped().Kind != ir.KindZero {
			continue
		}
		isNil := func(t *ir.Term) bool {
			return t.Kind == ir.KindIsEmpty && t.Inner().Bare().Kind == ir.KindParam && t.Inner().Bare().Index() == i
		}
		if last := len(s.Results) - 1; last >= 0 && s.Results[last].Kind == ir.KindStatus && s.Results[last].When(true).Find(ir.HasParam, isNil) != nil {
			c.args = slices.Clone(c.args)
			c.args[i] = ir.EmptyMap
		}
	}
}

// inherited holds the flags that a function has if one of its callees has.
const inherited = ir.ReachesData | ir.AsksModel | ir.Routes | ir.ReadsContext | ir.ReadsInput | ir.MakesRequest | ir.Forwards | ir.TestsNamespace | ir.LendsInContext

// binding returns the substitution that puts a callee's terms into the caller's.
func (f *frame) binding(c *call) *ir.Substitution {
	bind := ir.Arguments(c.args)
	bind.Traits |= ir.HasResult
	f.typeArgumentsOf(c).extend(bind)
	crossing := f.crossing(c)
	bind.Result = func(result *ir.Term) *ir.Term {
		return f.reopen(ir.Result(result.RowsID().Through(crossing), result.Args...))
	}
	return bind
}

// follows records a call that package reach has to follow.
func (f *frame) follows(c *call, n *node) {
	if n == nil {
		return
	}
	var callees []Callee
	for _, callee := range n.targets() {
		f.noteCall(callee.Func)
		if target := f.nodeOf(callee.Func); target != nil && target.isWorthACall() {
			callees = append(callees, callee)
		}
	}
	if len(callees) > 0 {
		f.record(c.pos, &Call{Callees: callees, Args: c.args, Serial: f.crossing(c), ViaValue: c.viaValue})
	}
}

// knowsCalled reports whether this call shows what the callee calls of its parameters,
// what it formats a statement with, the keys that it builds one from, or the tags by which it encodes or decodes one.
func (f *frame) knowsCalled(summary *ir.Summary, c *call) bool {
	if len(summary.Calls) == 0 {
		return false
	}
	bind := ir.Arguments(c.args)
	known := false
	for _, called := range summary.Calls {
		switch called = bind.Apply(called); {
		case called.Kind == ir.KindEntry && called.Text == keysOf:
			entries, rest := called.Inner().Entries()
			matters := len(summary.Wraps) > 0 || slices.ContainsFunc(summary.Results, hasRangeKey)
			if rest.Kind == ir.KindParam && matters {
				f.open(ir.Entry(keysOf, rest))
			}
			known = known || len(entries) > 0 && rest.IsZero() && matters
		case called.Kind == ir.KindEntry && called.Text == tableIn:
			if name := called.Inner().Bare(); name.Kind == ir.KindParam {
				f.open(called)
			} else {
				known = known || name.Kind == ir.KindConst
			}
		case called.Kind == ir.KindEntry && called.Text == mapsIn:
			known = known || len(called.Inner().Items()) > 1 && called.Has(ir.HasTenant)
		case called.Kind == ir.KindEntry:
			f.openTags(called.Inner())
			known = known || f.tagsMatter(called.Inner())
		case called.Has(ir.HasClosure), strings.Contains(called.TypeName(), "."), called.Kind == ir.KindConst && strings.Contains(called.Text, "%"):
			known = true
		case called.Root().Kind == ir.KindParam:
			f.open(called)
		}
	}
	return known
}

// The entries by which a summary says what it would like to know of an argument.
const (
	keysOf  = "#keys"  // the keys of a map
	mapsIn  = "#maps"  // each map of a list
	tableIn = "#table" // the name of a table
)

// openTable notes that a statement which has its tenant is on a table that a parameter names.
func (f *frame) openTable(site ir.Site) {
	for _, name := range site.Partition.Items() {
		if site.Store == ir.Table && site.Name == "" && name.Kind == ir.KindParam && facts.HasTenant(site) {
			f.open(ir.Entry(tableIn, name))
		}
	}
}

// openKeys notes that the function goes through the keys of a map which, if it is a parameter, a caller may know.
func (f *frame) openKeys(m *ir.Term) {
	if param := m.Bare(); param.Kind == ir.KindParam {
		f.open(ir.Entry(keysOf, param))
	} else if param.Kind == ir.KindElem && param.Inner().Bare().Kind == ir.KindParam {
		f.open(ir.Entry(mapsIn, param.Inner().Bare()))
	}
}

func hasRangeKey(t *ir.Term) bool {
	return t.Find(ir.HasElem, func(part *ir.Term) bool { return part.Kind == ir.KindField && part.Text == ir.RangeKey }) != nil
}
