package eval

import (
	"github.com/tenantvet/tenantvet/internal/ir"
)

// Compact keeps a term that goes into a summary small. Of a large one only the
// tenants, results, inputs and parameters in it are left.
func Compact(t *ir.Term) *ir.Term { return compact(t, maxNodes) }

func compact(t *ir.Term, limit int) *ir.Term {
	if t.Size() <= limit {
		return t
	}
	nodes := 0
	t.Walk(0, func(*ir.Term) bool {
		nodes++
		return nodes <= limit
	})
	const maxTree, smallest = 1 << 16, 40
	if nodes <= limit && t.Size() < maxTree {
		return t
	}
	switch t.Kind {
	case ir.KindRecord, ir.KindEntry, ir.KindMarked, ir.KindTyped, ir.KindStatus, ir.KindClosure, ir.KindCall, ir.KindSite, ir.KindEquals, ir.KindOpaque, ir.KindAnd, ir.KindOr:
		if limit > smallest || t.Kind == ir.KindEntry {
			args := make([]*ir.Term, len(t.Args))
			for i, arg := range t.Args {
				args[i] = compact(arg, max(smallest, limit*2/(len(args)+2)))
			}
			return ir.Rebuild(t, args)
		}
	}
	if t.Kind >= ir.KindAnd && t.Kind != ir.KindSite {
		return ir.Opaque(ir.Unknown(""))
	}
	return collapse(t)
}

func collapse(t *ir.Term) *ir.Term {
	const small, maxAtoms = 60, 8
	var atoms []*ir.Term
	Values(t, ir.HasTenant|ir.HasResult|ir.HasInput|ir.HasParam, func(s *ir.Term) bool {
		switch root := s.Root().Kind; {
		case len(atoms) == maxAtoms:
		case s.Size() < small && (s.Mark().Boundary() != 0 || root == ir.KindParam || root == ir.KindInput || root == ir.KindResult):
			atoms = append(atoms, s)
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

// outline returns a small result that is scoped if the given one is.
func outline(result *ir.Term) *ir.Term {
	site := ir.Site{Name: Describe(result), Filter: ir.Opaque(ir.Unknown(""))}
	if sites := Sites(result); len(sites) > 0 {
		site.Store, site.Name, site.Flags = sites[0].Store, sites[0].Name, sites[0].Flags
	}
	if new(Knowledge).ResultScoped(result) {
		site.Filter = ir.Equals(ir.TenantColumn(ir.Outer), "", ir.Marked(ir.Mark(ir.Outer), "", ir.Unknown("")))
	}
	return resultOf([]ir.Site{site})
}
