package eval

import (
	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/project/words"
)

// A Scope is a function, or a function literal inside others.
type Scope struct {
	Outer *Scope
	Func  *ir.Func
	hand  Hand
	// viaContext is set if the function reads a tenant from a context or puts one there.
	viaContext bool
}

// A Hand is the tenant that a function has in hand.
type Hand struct {
	// Name is what the user calls it, or "" if there is none.
	Name   string
	Source HandSource
	// ViaContext is set if, whatever the source, the function reads a tenant from a context or puts one there.
	ViaContext bool
}

// HandSource says where a tenant in hand is from. Later ones say more.
type HandSource uint8

// The sources.
const (
	NoHand HandSource = iota
	// InRow is the tenant of a stored row that the function was given.
	InRow
	InReceiver
	InContext
	InParameter
)

// Hand returns the tenant that is in hand in the scope or around it.
func (s *Scope) Hand() Hand {
	var best Hand
	for ; s != nil; s = s.Outer {
		if s.hand.Source > best.Source {
			best.Name, best.Source = s.hand.Name, s.hand.Source
		}
		best.ViaContext = best.ViaContext || s.viaContext
	}
	return best
}

// Serves reports whether the scope, or one around it, handles a request.
func (s *Scope) Serves() bool { return s.takes(ir.Request) }

// HasContext reports whether the scope, or one around it, is given a context.
func (s *Scope) HasContext() bool { return s.takes(ir.Context) }

func (s *Scope) takes(class ir.Class) bool {
	for ; s != nil; s = s.Outer {
		for _, v := range s.Func.Vars[:s.Func.Params] {
			if v.Class.Is(class) {
				return true
			}
		}
	}
	return false
}

func (s *Scope) take(name string, source HandSource) {
	if s.viaContext = s.viaContext || source == InContext; source > s.hand.Source {
		s.hand = Hand{Name: name, Source: source}
	}
}

func (f *frame) takeParameters() {
	for i, v := range f.fn.Vars[:f.fn.Params] {
		switch {
		case v.Mark.Boundary()&ir.Outer == 0 || v.Origin != 0 || v.Mark&ir.Several != 0 || v.Name == "_":
		case v.Mark&ir.Entity != 0:
			f.scope.take(v.Name, InRow)
		case i == 0 && f.fn.Is(ir.IsMethod):
			f.scope.take(v.Name, InReceiver)
		default:
			f.scope.take(v.Name, InParameter)
		}
	}
}

// notice takes in hand a tenant that was just read from a context or a request.
func (f *frame) notice(value *ir.Term, name string) {
	mark := value.Mark()
	if mark.Boundary()&ir.Outer == 0 || mark&ir.Several != 0 || f.scope.viaContext {
		return
	}
	if name == "" {
		name = value.Untyped().Text
	}
	Values(value, 0, func(t *ir.Term) bool {
		switch t.Kind {
		case ir.KindField:
			if ir.IsContextKey(t.Text) {
				f.scope.take(name, InContext)
			}
		case ir.KindDerived:
			if t.Num&ir.Ambient != 0 && len(t.Args) <= 1 && !t.FromCaller() {
				f.scope.take(name, InContext)
			}
			return t.Num&ir.Unseen == 0 && len(t.Args) == 1
		case ir.KindInput:
			if ir.Origin(t.Num) < ir.FromQuery {
				f.scope.take(name, InContext)
			}
		case ir.KindParam:
			// A tenant deep in a request, or in a map that describes a scope.
			if v := f.Func.Vars[t.Index()]; !t.IsReceiver() && v.Mark == 0 && mark&ir.Holder == 0 && value.Root().Is(t) && value.Bare().Kind == ir.KindField &&
				(v.Class.Is(ir.Container) || words.IsRequest(v.Name)) {
				f.scope.take(name, InParameter)
			}
		}
		return t.Kind != ir.KindResult
	})
}
