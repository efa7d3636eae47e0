package reach

import (
	"maps"
	"slices"

	"github.com/tenantvet/tenantvet/internal/engine/budget"
	"github.com/tenantvet/tenantvet/internal/engine/eval"
	"github.com/tenantvet/tenantvet/internal/engine/facts"
	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/project/words"
)

// The less a callee is told, the more of its visits are the same.

// arguments returns the real arguments of a call, without what the callee's events do not depend on.
// isSetUp says that the caller's objects are made for all requests.
func (p *program) arguments(v *Visit, callee *function, local []*ir.Term, isSetUp bool) []*ir.Term {
	demanded := p.demandOf(callee).Get()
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
			args[i] = withLeftOut(args[i], param.TenantField, i == 0 && callee.Func.Is(ir.IsMethod) || words.IsAgent(callee.Func.Display))
		}
		isObject := param.Class.Is(ir.Reference) && !param.Class.Is(ir.Request) || i == 0 && callee.Func.Is(ir.IsMethod)
		switch {
		case isSetUp && param.Class.Is(ir.Context):
			args[i] = signedIn(args[i])
		case !isObject:
		case isService(args[i]):
			args[i] = service(args[i])
		case isSetUp:
			args[i] = p.outlive(args[i], param.Name)
		}
		args[i] = p.compact(withoutColumnNames(wanted.narrow(args[i]), wanted))
	}
	return args
}

// withLeftOut marks the tenant of a struct if it is empty, which is not the same as passing an empty one.
func withLeftOut(record *ir.Term, path []string, isHandoff bool) *ir.Term {
	if !(ir.ShapeField{Path: path}).Of(record).IsZero() {
		return record
	}
	mark := ir.Mark(ir.Outer) | ir.LeftOut
	if isHandoff {
		mark |= ir.NotPassedOn
	}
	return ir.WithPath(record, path, ir.Marked(mark, path[len(path)-1], ir.Zero))
}

// holdsNothing reports whether all that is wanted of a struct is unset.
func holdsNothing(t *ir.Term) bool {
	entries, _ := t.Entries()
	return t.Kind == ir.KindRecord && !slices.ContainsFunc(entries, func(entry *ir.Term) bool { return !entry.Inner().IsZero() })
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
		return ir.Field(facts.Service, bare.Text)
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

func (p *program) compact(t *ir.Term) *ir.Term {
	if t.Size() <= budget.Value {
		return t
	}
	if p.compacted[t.Hash()] == nil {
		p.compacted[t.Hash()] = eval.Compact(t)
	}
	return p.compacted[t.Hash()]
}

// withoutColumnNames returns a request's context without the names of columns that nothing on the way has put there.
// A store passes those to its own helpers, and no middleware out of sight knows of them.
func withoutColumnNames(ctx *ir.Term, wanted *demand) *ir.Term {
	for _, key := range slices.Sorted(maps.Keys(wanted.fields)) {
		if ir.IsContextKey(key) && words.NamesColumn(key) && facts.RootOf(ir.Field(ctx, key)).Is(eval.Request) {
			ctx = ir.With(ctx, key, ir.Zero)
		}
	}
	return ctx
}

// hasTenantsOption reports whether a function that has captured a tenant is in a value.
func hasTenantsOption(value *ir.Term) bool {
	return value.Find(ir.HasClosure, func(t *ir.Term) bool { return t.Kind == ir.KindClosure && t.Has(ir.HasTenant) }) != nil
}
