package reach

import (
	"maps"
	"slices"

	"github.com/tenantvet/tenantvet/internal/engine/eval"
	"github.com/tenantvet/tenantvet/internal/engine/facts"
	"github.com/tenantvet/tenantvet/internal/ir"
)

// Sign-in may be split: one middleware signs in those who bring a credential, and a later one turns the rest away.

// signs holds the context keys that are set only together with an actor.
type signs map[string]bool

// with adds the keys that a request has on just those ways on which it has an actor.
func (s signs) with(request *ir.Term) signs {
	entries, _ := request.Entries()
	all := signs{}
	for _, entry := range entries {
		set := slices.DeleteFunc(entry.Inner().Alternatives(), func(alt *ir.Term) bool { return eval.IsLeftOut(entry.Text, alt) })
		if len(set) == 0 {
			continue
		}
		actor := eval.Carried(ir.With(eval.Request, entry.Text, set[0]))
		for _, other := range entries {
			if actor.SignedIn && whenSet(other.Text, other.Inner()).Is(whenSet(entry.Text, entry.Inner())) {
				all[facts.ContextKeyOf(ir.Field(eval.Request, other.Text))] = true
			}
		}
	}
	maps.Copy(all, s)
	return all
}

// whenSet returns the condition that a context has a value under a key.
func whenSet(key string, value *ir.Term) *ir.Term {
	switch choice := value.Bare(); {
	case len(value.Alternatives()) > 1:
		return ir.Choice(choice.Cond(), whenSet(key, choice.Then()), whenSet(key, choice.Else()))
	case eval.IsLeftOut(key, value):
		return ir.False
	}
	return ir.True
}

// requiredBy reports whether every way through a path finds one of the keys set, or the context's tenant.
func (s signs) requiredBy(path *ir.Path) bool {
	return len(s) > 0 && facts.OnEveryPath(path, func(literal *ir.Term) bool {
		tested, isSet := literal.Atom()
		if tested.Kind == ir.KindIsEmpty {
			tested, isSet = tested.Inner(), !isSet
		}
		key := facts.ContextKeyOf(tested)
		return isSet && (s[key] || key != "" && tested.Mark().IsTenant())
	})
}
