package reach

import (
	"slices"

	"github.com/tenantvet/tenantvet/internal/engine/budget"
	"github.com/tenantvet/tenantvet/internal/engine/eval"
	"github.com/tenantvet/tenantvet/internal/engine/facts"
	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/project/words"
)

// The less a callee is told, the more of its visits are the same.

// arguments returns the real arguments of a call, without what the callee's events do not depend on.
func (p *program) arguments(v *Visit, callee *eval.Evaluation, local []*ir.Term, actor facts.Actor) []*ir.Term {
	demanded := p.demandOf(callee)
	args := make([]*ir.Term, min(len(local), len(callee.Func.Vars)))
	for i := range args {
		param := callee.Func.Vars[i]
		wanted := demanded.param(i)
		if wanted == nil {
			args[i] = ir.Unknown("")
			continue
		}
		args[i] = v.Value(wanted.narrow(local[i]))
		if param.TenantField != nil && args[i].Kind == ir.KindRecord {
			args[i] = withLeftOut(args[i], param.TenantField, i == 0 && callee.Func.Is(ir.IsMethod))
		}
		isObject := param.Class.Is(ir.Reference) && !param.Class.Is(ir.Request) || i == 0 && callee.Func.Is(ir.IsMethod)
		switch {
		case !isObject:
		case isService(args[i]):
			args[i] = service(args[i])
		case actor.Kind == facts.System || actor.Kind == facts.Anonymous && v.Entry.Func != nil:
			args[i] = p.outlive(args[i], param.Name)
		}
		args[i] = eval.Compact(wanted.narrow(args[i]))
	}
	return args
}

// withLeftOut marks the tenant of a struct if it is empty, which is not the same as passing an empty one.
func withLeftOut(record *ir.Term, path []string, isReceiver bool) *ir.Term {
	if !(ir.ShapeField{Path: path}).Of(record).IsZero() {
		return record
	}
	mark := ir.Mark(ir.Outer) | ir.LeftOut
	if isReceiver {
		mark |= ir.NotPassedOn
	}
	return ir.WithPath(record, path, ir.Marked(mark, path[len(path)-1], ir.Zero))
}

// isService reports whether a value is a part of the service's own state.
func isService(t *ir.Term) bool {
	for t = t.Untyped(); t.Kind == ir.KindField && !ir.IsContextKey(t.Text); {
		t = t.Inner().Untyped()
	}
	return t.Kind == ir.KindGlobal || t.IsReceiver()
}

// service returns a part of the service's state by its last name alone.
func service(t *ir.Term) *ir.Term {
	if bare := t.Untyped(); bare.Kind == ir.KindField {
		return ir.Field(ir.Global("service"), bare.Text)
	}
	return t
}

// outlive returns an object that was made before any request as requests see it:
// they may have changed what it left unset, and what its containers hold.
func (p *program) outlive(t *ir.Term, name string) *ir.Term {
	const maxKept = 200
	bare := t.Untyped()
	if bare.Kind != ir.KindRecord && bare.Kind != ir.KindZero || bare.Has(ir.HasTenant) && bare.Size() < maxKept {
		return t
	}
	if bare.Kind == ir.KindZero && !words.IsCacheName(name) && len(name) > 2 {
		return t
	}
	key := ir.Mix(t.Hash(), ir.HashText(name))
	if lasting := p.outlived[key]; lasting != nil {
		return lasting
	}
	var kept []*ir.Term
	entries, _ := bare.Entries()
	for _, entry := range entries {
		switch value := entry.Inner(); {
		case value.Bare().Kind == ir.KindRecord && value.Has(ir.HasClosure):
			kept = append(kept, ir.Entry(entry.Text, p.outlive(value, entry.Text)))
		case value.Has(ir.HasClosure) || value.Bare().Kind != ir.KindRecord && value.Size() < maxKept && !facts.IsFresh(value):
			kept = append(kept, entry)
		case value.Kind == ir.KindTyped:
			kept = append(kept, ir.Entry(entry.Text, ir.Typed(value.Num, value.Text, value.Shape(), ir.Global(entry.Text))))
		}
	}
	lasting := ir.Record(ir.Global(name), kept)
	if t.Kind == ir.KindTyped {
		lasting = ir.Typed(t.Num, t.Text, t.Shape(), lasting)
	}
	p.outlived[key] = lasting
	return lasting
}

// coarse returns arguments of which less is known, or nothing if blank is set.
func coarse(args []*ir.Term, blank bool) []*ir.Term {
	out := make([]*ir.Term, len(args))
	for i, arg := range args {
		out[i] = ir.Derived(ir.Collapsed)
		if !blank {
			out[i] = ir.Rewrite(arg, func(t *ir.Term, rewrite ir.Rewriter) *ir.Term {
				switch {
				case t.Kind == ir.KindResult, t.Kind == ir.KindGuarded:
					return ir.Derived(ir.Collapsed)
				case !t.Has(ir.HasResult):
					return t
				}
				parts := make([]*ir.Term, len(t.Args))
				for k, part := range t.Args {
					parts[k] = rewrite(part)
				}
				return ir.Rebuild(t, parts)
			})
		}
	}
	return out
}

// subjects holds the things that a term is about: rows, inputs and the entry's parameters.
type subjects struct {
	// parts identifies rows and the first selections from a root, wholes the
	// roots that occur as they are, and roots all of them.
	parts, wholes, roots []uint64
}

func (s subjects) isEmpty() bool { return len(s.parts)+len(s.roots) == 0 }

func (s subjects) meets(other subjects) bool {
	share := func(a, b []uint64) bool {
		return slices.ContainsFunc(a, func(id uint64) bool { return slices.Contains(b, id) })
	}
	return share(s.parts, other.parts) || share(s.wholes, other.roots) || share(s.roots, other.wholes)
}

func (s subjects) with(other subjects) subjects {
	return subjects{slices.Concat(s.parts, other.parts), slices.Concat(s.wholes, other.wholes), slices.Concat(s.roots, other.roots)}
}

// subjectsOf leaves out the authenticated tenant, which nearly everything is about.
func (p *program) subjectsOf(t *ir.Term) subjects {
	s, ok := p.subjects[t.Hash()]
	if ok {
		return s
	}
	note := func(ids *[]uint64, id uint64) {
		if !slices.Contains(*ids, id) {
			*ids = append(*ids, id)
		}
	}
	t.Walk(ir.HasParam|ir.HasInput|ir.HasResult, func(t *ir.Term) bool {
		isRoot := func(t *ir.Term) bool { return t.Kind == ir.KindInput || t.Kind == ir.KindParam }
		switch {
		case t.Kind == ir.KindField && ir.IsContextKey(t.Text), t.Mark().Boundary() != 0 && t.Bare().Kind == ir.KindParam && t.Mark()&ir.Holder == 0:
			return false
		case t.Kind == ir.KindResult:
			note(&s.parts, t.Identity())
		case t.Kind == ir.KindField && isRoot(t.Inner().Bare()):
			note(&s.parts, t.Identity())
			note(&s.roots, t.Inner().Identity())
			return false
		case isRoot(t) && !t.Is(eval.Request):
			note(&s.wholes, t.Identity())
			note(&s.roots, t.Identity())
		}
		return true
	})
	p.subjects[t.Hash()] = s
	return s
}

// relevant returns the facts of a path that can bear on a callee with the arguments, the latest first.
func (p *program) relevant(path *ir.Path, args []*ir.Term, callee *eval.Evaluation) (kept []*ir.Term) {
	var about subjects
	for _, arg := range args {
		about = about.with(p.subjectsOf(arg))
	}
	hasInput := slices.ContainsFunc(args, func(arg *ir.Term) bool { return arg.Has(ir.HasInput) })
	seen := 0
	for fact := range path.Facts {
		if seen++; seen > 4*budget.Facts || len(kept) == budget.Facts {
			break
		}
		s := p.subjectsOf(fact)
		cond, _ := fact.Atom()
		switch {
		case fact.Has(ir.HasCheck):
			isOfRequest := fact.Has(ir.HasInput) && (p.demandOf(callee).input || hasInput && fact.Contains(facts.AnyInput))
			if !isOfRequest && !s.meets(about) {
				continue
			}
			about = about.with(s) // an earlier check may be what this one rests on
		case cond.Kind == ir.KindIsEmpty && (s.meets(about) || s.isEmpty() && fact.Has(ir.HasTenant)):
		case fact.Kind == ir.KindAny && s.meets(about) && !fact.Has(ir.HasResult):
		default:
			continue
		}
		if !slices.ContainsFunc(kept, fact.Is) {
			kept = append(kept, fact)
		}
	}
	return kept
}
