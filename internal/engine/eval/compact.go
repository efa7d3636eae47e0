package eval

import (
	"slices"

	"github.com/tenantvet/tenantvet/internal/engine/budget"
	"github.com/tenantvet/tenantvet/internal/engine/facts"
	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/project/words"
)

// Compact keeps a term that goes into a summary small. Of a large one only the
// tenants, results, inputs and parameters in it are left.
func Compact(t *ir.Term) *ir.Term { return compact(t, budget.Value) }

func compact(t *ir.Term, limit int) *ir.Term {
	const maxSpan, smallest = 1 << 14, 40
	if t.Size() <= limit || t.Span() < maxSpan && distinctNodes(t, limit) <= limit {
		return t
	}
	switch t.Kind {
	case ir.KindStatus, ir.KindAll, ir.KindAny, ir.KindLambda, ir.KindRouter:
		return t // they have budgets of their own
	case ir.KindChoice:
		if limit >= budget.Value/8 && !t.Then().Kind.IsPredicate() && !t.Else().Kind.IsPredicate() {
			return ir.Choice(shortCondition(t.Cond()), compact(t.Then(), limit/2), compact(t.Else(), limit/2))
		}
	case ir.KindList:
		if limit > smallest && len(t.Args) == 1 {
			return ir.Rebuild(t, []*ir.Term{compact(t.Inner(), limit-1)})
		}
	case ir.KindRecord, ir.KindEntry, ir.KindMarked, ir.KindTyped, ir.KindClosure, ir.KindGuarded, ir.KindResult, ir.KindCall, ir.KindSite, ir.KindEquals, ir.KindOpaque, ir.KindAnd, ir.KindOr:
		if limit > smallest || t.Kind == ir.KindEntry {
			args := make([]*ir.Term, len(t.Args))
			for i, arg := range t.Args {
				share := limit * 2 / (len(args) + 2)
				if t.Kind == ir.KindEntry || t.Kind == ir.KindMarked || t.Kind == ir.KindTyped {
					share = limit - 1
				} else if identifies(arg) {
					share = max(share, limit/3)
				}
				args[i] = compact(arg, max(smallest, share))
			}
			return ir.Rebuild(t, args)
		}
	}
	if t.Kind.IsPredicate() {
		return ir.Opaque(ir.Unknown(""))
	}
	return collapse(t)
}

func collapse(t *ir.Term) *ir.Term {
	const small = 60
	var atoms []*ir.Term
	t.Flows(ir.HasTenant|ir.HasResult|ir.HasInput|ir.HasParam, func(s *ir.Term) bool {
		switch root := s.Root().Kind; {
		case len(atoms) == budget.Atoms:
		case s.Size() < small && (s.Mark().Boundary() != 0 || root == ir.KindParam || root == ir.KindInput || root == ir.KindResult):
			atoms = append(atoms, s)
		case s.Kind == ir.KindGuarded && s.Inner().Kind == ir.KindResult && s.Guard().ComparesValues():
			atoms = append(atoms, ir.LostGuard(outline(s.Inner())))
		case s.Kind == ir.KindResult:
			atoms = append(atoms, outline(s))
		case s.Mark().Boundary() != 0:
			atoms = append(atoms, ir.Marked(s.Mark(), s.Text, ir.Unknown("")))
		default:
			return true
		}
		return false
	})
	return ir.Derived(ir.Collapsed, atoms...)
}

// blurred returns the literal that a function may have checked what a formula is about.
func blurred(function string, formula *ir.Term) *ir.Term {
	return ir.Approved(function, ir.Derived(ir.Ambient, slices.Concat(ownersIn(formula), selectorsIn(formula), []*ir.Term{collapse(formula)})...))
}

// unsure returns what holds where a formula is only likely to. That is no proof, and it excuses no more than the formula would.
func unsure(function string, formula *ir.Term) *ir.Term {
	return ir.AnyOf(formula, blurred(function, formula))
}

// ownersIn returns the first few tenants in a formula that are of rows. A check of one is about what its row was loaded by.
func ownersIn(formula *ir.Term) (owners []*ir.Term) {
	formula.Flows(ir.HasResult, func(t *ir.Term) bool {
		if t.Mark().IsTenant() && t.Root().Kind == ir.KindResult && t.Size() < budget.Value/4 && len(owners) < budget.Atoms/2 && !slices.ContainsFunc(owners, t.Is) {
			owners = append(owners, t)
		}
		return t.Kind != ir.KindResult
	})
	return owners
}

// selectorsIn returns the first few inputs and parameters by which the rows in a formula were loaded.
func selectorsIn(formula *ir.Term) (selectors []*ir.Term) {
	const small = 12
	for _, row := range formula.Results() {
		row.Flows(ir.HasInput|ir.HasParam, func(t *ir.Term) bool {
			root := t.Root()
			isSelector := t.Size() < small && (root.Kind == ir.KindInput || root.Kind == ir.KindParam && !root.IsReceiver() && !t.Has(ir.HasContext))
			if isSelector && len(selectors) < budget.Atoms && !slices.ContainsFunc(selectors, t.Is) {
				selectors = append(selectors, t)
			}
			return !isSelector && len(selectors) < budget.Atoms
		})
	}
	return selectors
}

// outline returns a small result, of which it is only known where it was read.
func outline(result *ir.Term) *ir.Term {
	small := ir.Site{Name: facts.Describe(result), Filter: ir.Opaque(ir.Unknown(""))}
	for site := range result.Sites {
		small.Store, small.Name, small.Flags = site.Store, site.Name, site.Flags
		if tenant := facts.TenantIn(site.Filter, ir.Outer); tenant != nil && tenant.Size() < 60 && facts.HasTenant(site) {
			small.Filter = ir.Equals(ir.TenantColumn(ir.Outer), "", tenant)
		}
		break
	}
	return ir.Result(result.RowsID(), small.Term())
}

// distinctNodes counts the different nodes of a term, until they are more than limit.
func distinctNodes(t *ir.Term, limit int) (nodes int) {
	t.Walk(0, func(*ir.Term) bool {
		nodes++
		return nodes <= limit
	})
	return nodes
}

// bounded is Bounded, and spends what a walk over the value takes.
func (e *evaluator) bounded(t *ir.Term) *ir.Term {
	const nodesPerStep = 4
	if t.Size() <= budget.Distinct {
		e.spend(t.Size() / budget.Value)
		return t
	}
	if e.small[t.Hash()] == nil {
		nodes := distinctNodes(t, budget.Distinct)
		e.spend(nodes / nodesPerStep)
		e.small[t.Hash()] = boundedBy(t, nodes)
	}
	return e.small[t.Hash()]
}

// Bounded returns a value that no walk can take long over.
func Bounded(t *ir.Term) *ir.Term {
	if t.Size() <= budget.Distinct {
		return t
	}
	return boundedBy(t, distinctNodes(t, budget.Distinct))
}

func boundedBy(t *ir.Term, distinct int) *ir.Term {
	if t.Kind.IsValue() && distinct > budget.Distinct {
		return compact(t, budget.Value)
	}
	return t
}

// identifies reports whether a term is a field that says whose its struct is.
func identifies(t *ir.Term) bool {
	return t.Kind == ir.KindEntry && (words.IsID(t.Text) || t.Inner().Mark().Boundary() != 0)
}

func shortCondition(cond *ir.Term) *ir.Term {
	if cond.Size() < budget.Disjunction {
		return cond
	}
	return ir.Anonymous(cond)
}
