package eval

import (
	"cmp"
	"slices"
	"strings"

	"github.com/tenantvet/tenantvet/internal/engine/budget"
	"github.com/tenantvet/tenantvet/internal/engine/facts"
	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/project/words"
)

// A tenantRead is a place where a function learns who is acting.
type tenantRead struct {
	learnt Presence
	at     *branch
}

// takeParameters notes what the function is given of who is acting.
func (f *frame) takeParameters() {
	for i, v := range f.fn.Vars[:f.fn.Params] {
		isReceiver := i == 0 && f.fn.Is(ir.IsMethod)
		isRow := v.Mark&ir.Entity != 0 && (isReceiver || !words.NamesSomeone(v.Name) && !words.IsRequest(v.Name))
		switch {
		case v.Class.Is(ir.Context | ir.Request):
			f.known = f.known.Or(Carried(f.value(f.regs[i])))
		case v.Mark.Boundary()&ir.Outer == 0, v.Mark&ir.Several != 0, v.Origin != 0, v.Name == "_", isRow, words.IsDefault(v.Name):
		case f.knows.Tenant != "" && v.Mark&ir.Holder != 0 && f.knows.Given.Core().Kind == ir.KindParam:
			// A tenant of its own says more than one in a struct, which may be the client's.
		case f.knows.Tenant == "" || !isReceiver:
			if given := (ir.ShapeField{Path: v.TenantField}).Of(f.value(f.regs[i])); !given.IsZero() {
				f.knows = Presence{Tenant: tenantName(v), SignedIn: true, Given: f.freeze(given)}
			}
		}
	}
	f.known = f.Knows().Or(f.known)
}

// tenantName returns how a function would write the tenant that is, or is in, a parameter.
func tenantName(v ir.Var) string {
	if v.Name == "" {
		return "a tenant"
	}
	return strings.Join(append([]string{v.Name}, v.TenantField...), ".")
}

// Carried returns what a context or a request was given, on every path, of who is acting.
func Carried(ctx *ir.Term) (p Presence) {
	entries, _ := ctx.Entries()
	for _, entry := range entries {
		value := entry.Inner()
		leftOut := func(alt *ir.Term) bool { return IsLeftOut(entry.Text, alt) }
		if !ir.IsContextKey(entry.Text) || slices.ContainsFunc(value.Alternatives(), leftOut) {
			continue
		}
		if tenant := cmp.Or(facts.TenantIn(value, ir.Outer), tenantOfCredential(value)); tenant != nil {
			p = p.Or(Presence{Tenant: cmp.Or(tenant.Untyped().Text, "the tenant"), SignedIn: facts.Chosen(tenant) == nil})
		} else if words.IsPerson(entry.Text+" "+value.TypeName()) && !value.IsConstant() && facts.Chosen(value) == nil {
			p.SignedIn = true
		}
	}
	return p
}

// tenantOfCredential returns the tenant field of a struct that a request's credential led to, whatever that is called, or nil.
func tenantOfCredential(value *ir.Term) *ir.Term {
	for _, field := range value.Fields {
		if field.Mark().IsTenant() && field.Mark().Boundary()&ir.Outer != 0 && facts.Chosen(field) == nil && facts.IsCredential(field) {
			return field
		}
	}
	return nil
}

// IsLeftOut reports whether a context's value under a key is empty, or is only what the context had before.
func IsLeftOut(key string, value *ir.Term) bool {
	return value.IsZero() || value.Bare().Kind == ir.KindField && value.Bare().Text == key
}

// notice notes a tenant or a person that was just read from a context or a request.
func (f *frame) notice(value *ir.Term, name string) {
	if f.known.InContext && f.knows.InContext {
		return
	}
	mark := value.Mark()
	if mark.Boundary()&ir.Outer == 0 || mark&ir.Several != 0 {
		if key := facts.ContextKeyOf(value); key != "" && words.IsPerson(key+" "+name) {
			f.learn(Presence{SignedIn: true})
		}
		return
	}
	if mark&ir.Holder != 0 && words.Reports(name) {
		return // it is only told who is acting
	}
	const unnamed = "the tenant"
	name = cmp.Or(name, value.Untyped().Text, unnamed)
	value.Flows(0, func(t *ir.Term) bool {
		switch t.Kind {
		case ir.KindField:
			if ir.IsContextKey(t.Text) {
				if strings.HasSuffix(name, "Key") {
					name = "the context's tenant" // the name is that of its key
				}
				f.learn(Presence{Tenant: name, SignedIn: true, InContext: true})
			}
		case ir.KindDerived:
			namesActor := f.Words.Mentions(name) != 0 || words.IsPerson(name) || name == unnamed
			if t.Num&ir.Ambient != 0 && len(t.Args) <= 1 && !t.FromCaller() && namesActor {
				f.learn(Presence{Tenant: name, SignedIn: true, InContext: true})
			}
			return t.Num&ir.Unseen == 0 && len(t.Args) == 1
		case ir.KindInput:
			if ir.Origin(t.Num) < ir.FromQuery {
				f.learn(Presence{Tenant: name})
			}
		case ir.KindParam:
			if mark&ir.Holder == 0 && value.Bare().Kind == ir.KindField && value.Root().Is(t) && f.describesScope(t) {
				f.learn(Presence{Tenant: name, SignedIn: true})
			}
		case ir.KindUnknown:
			if mark&ir.Holder == 0 && facts.IsOfJob(t) && facts.IsOfJob(value) {
				f.learn(Presence{Tenant: name, SignedIn: true})
			}
		case ir.KindResult:
			// The tenant's own row, by an id from the context.
			if sites := slices.Collect(t.Sites); len(sites) == 1 && sites[0].Is(ir.Root) && t.Has(ir.HasContext) {
				f.learn(Presence{Tenant: name, SignedIn: true, InContext: true})
			}
			return false
		}
		return true
	})
}

// noticeSignIn notes, from here on, that a call has found out who sent the request.
func (f *frame) noticeSignIn(result ir.Var, value *ir.Term) {
	if (result.Mark.Boundary()&ir.Outer != 0 || words.IsPerson(result.Name)) && facts.IsCredential(value) {
		f.known.SignedIn, f.signedIn = true, value.Untyped()
		if result.Mark.Boundary()&ir.Outer != 0 {
			f.known.Tenant = cmp.Or(f.known.Tenant, "the signed-in tenant")
		}
	}
}

// noticePayload notes, from here on, the tenant of a job that is decoded from what the function was given.
func (f *frame) noticePayload(target, source *ir.Term) {
	if target.Kind != ir.KindTyped || !words.IsPayload(target.TypeName()) || !source.FromCaller() && !facts.IsOfJob(source) || source.Has(ir.HasInput|ir.HasResult) {
		return
	}
	for field := range target.Fields {
		if f.Words.Tenant(field.Name())&ir.Outer != 0 {
			f.learn(Presence{Tenant: "the payload's " + field.Name(), SignedIn: true})
		}
	}
}

// describesScope reports whether a parameter is a request, a map or a queue's job, that may have a tenant deep inside.
func (f *frame) describesScope(param *ir.Term) bool {
	vars := f.Evaluation.Func.Vars
	if param.IsReceiver() || param.Index() >= len(vars) {
		return false
	}
	v := vars[param.Index()]
	return v.Mark == ir.Entity || v.Mark == 0 && (v.Class.Is(ir.Container) || words.IsRequest(v.Name))
}

func (f *frame) learn(p Presence) {
	f.known, f.Evaluation.Knows = f.known.Or(p), f.Evaluation.Knows.Or(p)
	if len(f.tenantReads) < budget.Conjuncts {
		f.tenantReads = append(f.tenantReads, tenantRead{p, f.branch})
	}
}

// settleReads lets the whole function know what it reads, unless that is on a
// path that returns early.
func (f *frame) settleReads() {
	for _, read := range f.tenantReads {
		if read.at.rejoins || len(f.exits) == 0 || f.lastExit().follows(read.at) {
			f.knows = f.knows.Or(read.learnt)
		}
	}
}

// lastExit returns the return that the function's main line leads to.
func (f *frame) lastExit() *branch {
	last := f.exits[len(f.exits)-1].branch
	for _, x := range f.exits {
		if !x.fails && x.branch.depth > last.depth {
			last = x.branch
		}
	}
	return last
}
