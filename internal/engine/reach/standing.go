package reach

import (
	"github.com/tenantvet/tenantvet/internal/codec"
	"github.com/tenantvet/tenantvet/internal/engine/facts"
	"github.com/tenantvet/tenantvet/internal/ir"
)

// A standing is what a visit knows of the way to it, beside terms.
type standing struct {
	actor    facts.Actor
	detached bool
	// ArgumentsLost is set if the budget left no room for those of this call, or of one on the way.
	ArgumentsLost bool
	// IsSuppressed is set if a call on the way has a suppression.
	IsSuppressed bool
}

func codeStanding(c *codec.Coder, s *standing) {
	facts.CodeActor(c, &s.actor)
	codec.Flags(c, &s.detached, &s.ArgumentsLost, &s.IsSuppressed)
}

func (s standing) withoutArguments() standing {
	s.ArgumentsLost, s.detached, s.actor.SignedIn = true, false, false
	return s
}

// hash leaves out what the actor's tenant is called.
func (s standing) hash() uint64 {
	return ir.Mix(uint64(s.actor.Kind)+1, ir.Bits(s.actor.SignedIn, s.actor.OrOperator, s.detached, s.ArgumentsLost, s.IsSuppressed))
}

// keyWith identifies the calls of a function that may share a stop. known identifies what holds of the arguments.
func (s standing) keyWith(entry *Entry, args []*ir.Term, known uint64) uint64 {
	key, hasInput, isOfEntry := ir.Mix(s.hash(), known), false, false
	for _, arg := range args {
		key, hasInput, isOfEntry = ir.Mix(key, arg.Hash()), hasInput || arg.Has(ir.HasInput), isOfEntry || arg.Has(ir.HasParam)
	}
	// An entry's parameters say something of the values that come from them.
	for i := 0; isOfEntry && entry.Func != nil && i < len(entry.Func.Vars); i++ {
		key = ir.Mix(key, uint64(entry.Func.Vars[i].Mark))
	}
	return ir.Mix(key, ir.Bits(entry.IsPublic && !s.ArgumentsLost, entry.IsBodyless && hasInput))
}
