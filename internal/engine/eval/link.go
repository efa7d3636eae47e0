package eval

import (
	"slices"
	"strings"

	"github.com/tenantvet/tenantvet/internal/ir"
)

// A linker finds the implementations of the project's interfaces.
type linker struct {
	interfaces map[string]*ir.Type
	// byMethod lists the concrete types that have a method of some name.
	byMethod map[string][]*ir.Type
	found    map[string][]*ir.Type
}

func newLinker(pkgs []*ir.Package) *linker {
	l := &linker{interfaces: map[string]*ir.Type{}, byMethod: map[string][]*ir.Type{}, found: map[string][]*ir.Type{}}
	for _, pkg := range pkgs {
		for i := range pkg.Interfaces {
			l.interfaces[pkg.Interfaces[i].Name] = &pkg.Interfaces[i]
		}
		for i := 0; i < len(pkg.Types) && !pkg.ForTests; i++ {
			for _, method := range pkg.Types[i].Methods {
				l.byMethod[method.Name] = append(l.byMethod[method.Name], &pkg.Types[i])
			}
		}
	}
	return l
}

func methodOf(t *ir.Type, name string) *ir.Method {
	if i, ok := slices.BinarySearchFunc(t.Methods, name, func(m ir.Method, name string) int { return strings.Compare(m.Name, name) }); ok {
		return &t.Methods[i]
	}
	return nil
}

// implementations returns the methods that a call through an interface may reach.
func (l *linker) implementations(iface, name string) []*ir.Method {
	types, ok := l.found[iface]
	if want := l.interfaces[iface]; !ok && want != nil {
		for _, t := range l.byMethod[name] {
			if !slices.ContainsFunc(want.Methods, func(w ir.Method) bool {
				m := methodOf(t, w.Name)
				return m == nil || m.Arity != w.Arity || m.Signature != w.Signature && m.Signature != 0 && w.Signature != 0
			}) {
				types = append(types, t)
			}
		}
		l.found[iface] = types
	}
	var methods []*ir.Method
	seen := map[string]bool{"": true}
	for _, t := range types {
		if m := methodOf(t, name); m != nil && !seen[m.Func] {
			seen[m.Func], methods = true, append(methods, m)
		}
	}
	return methods
}

// mergeSummaries returns the summary of a call that may reach any of the
// methods. summaries[i] is that of methods[i], or nil if it is out of sight.
func mergeSummaries(methods []*ir.Method, summaries []*ir.Summary) *ir.Summary {
	var real []*ir.Summary
	var flags ir.SummaryFlag
	for i, s := range summaries {
		switch {
		case s == nil:
		case s.Is(ir.Stub|ir.NeverReturns) && len(summaries) > 1: // a no-op beside real ones
		case len(real) == 0 || len(s.Results) == len(real[0].Results):
			if s.Is(ir.OutOfSight) && !s.Is(ir.ReachesData) {
				flags |= ir.SomeOutOfSight
			}
			real = append(real, through(methods[i].Through, s))
		}
	}
	switch len(real) {
	case 0:
		return nil
	case 1:
		return real[0]
	}
	merged := &ir.Summary{Flags: flags, Aliases: slices.Repeat([]int32{-1}, len(real[0].Results))}
	seen := map[uint64]bool{}
	for _, s := range real {
		merged.Flags |= s.Flags
		for _, duty := range s.Duties {
			if key := duty.Term.Hash() ^ ir.HashText(duty.From.Func); !seen[key] && len(merged.Duties) < MaxDuties {
				seen[key], merged.Duties = true, append(merged.Duties, duty)
			}
		}
	}
	for i := range real[0].Results {
		merged.Results = append(merged.Results, anyOf(real, func(s *ir.Summary) *ir.Term { return s.Results[i] }))
	}
	for i := range real[0].After {
		after := ir.Param(i, "")
		// What one implementation does to its receiver says nothing of the others.
		if i > 0 && slices.ContainsFunc(real, func(s *ir.Summary) bool { return i < len(s.After) && s.After[i].Kind != ir.KindParam }) {
			after = anyOf(real, func(s *ir.Summary) *ir.Term { return s.After[min(i, len(s.After)-1)] })
		}
		merged.After = append(merged.After, after)
	}
	return merged
}

// MaxDuties bounds the duties of one summary. What is cut stays unknown.
const MaxDuties = 64

// anyImplementation names the condition that picks one implementation of an interface.
const anyImplementation = "implementation"

// anyOf returns the choice between the summaries' versions of one value.
func anyOf(summaries []*ir.Summary, pick func(*ir.Summary) *ir.Term) *ir.Term {
	const maxAlternatives = 6
	var versions []*ir.Term
	seen := map[uint64]bool{}
	for _, s := range summaries {
		if t := pick(s); !seen[t.Hash()] {
			seen[t.Hash()], versions = true, append(versions, t)
		}
	}
	if len(versions) > maxAlternatives {
		// What involves a tenant must not be lost among the rest.
		slices.SortStableFunc(versions, func(a, b *ir.Term) int { return rank(b) - rank(a) })
		return Compact(ir.Derived(ir.Collapsed, versions[:maxAlternatives]...))
	}
	merged := versions[0]
	for i, t := range versions[1:] {
		merged = ir.Choice(ir.New(ir.KindUnknown, uint32(i), anyImplementation), merged, t)
	}
	return Compact(merged)
}

func rank(t *ir.Term) int {
	if t.Has(ir.HasTenant) {
		return 1
	}
	return 0
}

// through returns the summary of a method as promoted through embedded fields.
func through(fields []string, s *ir.Summary) *ir.Summary {
	if len(fields) == 0 {
		return s
	}
	receiver := ir.ShapeField{Path: fields}.Of(ir.Receiver(""))
	bind := &ir.Substitution{Traits: ir.HasParam, Leaf: func(t *ir.Term) *ir.Term {
		switch {
		case t.IsReceiver():
			return receiver
		case t.Kind == ir.KindParam:
			return t
		}
		return nil
	}}
	promoted := *s
	promoted.Results, promoted.After, promoted.Ensures = applyAll(bind, s.Results), applyAll(bind, s.After), applyAll(bind, s.Ensures)
	promoted.After[0] = ir.Param(0, "")
	promoted.Duties = slices.Clone(s.Duties)
	for i := range promoted.Duties {
		promoted.Duties[i].Term = bind.Apply(s.Duties[i].Term)
	}
	return &promoted
}
