package sqltext

import (
	"slices"
	"strings"

	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/project/words"
)

// A profile sums up a part of a text, over all of its variants.
type profile struct {
	length int
	traits trait
}

type trait uint8

const (
	written     trait = 1 << iota // has constant text
	spaced                        // has what no name or id has
	namesTenant                   // has a tenant word
	structural                    // can add a table or loosen a filter
)

func (p profile) plus(q profile) profile {
	const maxLength = 1 << 30
	return profile{min(p.length+q.length, maxLength), p.traits | q.traits}
}

// A fork is all the choices in a text that have one condition.
type fork struct {
	yes, no profile
}

// usual returns the side that is likelier to leave the tenant out.
func (f fork) usual() bool {
	if yes, no := f.yes.traits&namesTenant != 0, f.no.traits&namesTenant != 0; yes != no {
		return no
	}
	return f.yes.length < f.no.length
}

func (f fork) has(t trait) bool { return (f.yes.traits|f.no.traits)&t != 0 }

// A survey finds the forks of a text.
type survey struct {
	vocab    *words.Vocabulary
	profiles map[uint64]profile
	forks    map[uint64]fork
}

func (s *survey) profile(t *ir.Term) profile {
	p, ok := s.profiles[t.Hash()]
	if ok {
		return p
	}
	switch t.Kind {
	case ir.KindZero:
	case ir.KindConst:
		p = s.constant(t.Text)
	case ir.KindConcat, ir.KindList, ir.KindSpread, ir.KindJoin:
		for _, arg := range t.Args {
			p = p.plus(s.profile(arg))
		}
	case ir.KindMarked, ir.KindTyped:
		p = s.profile(t.Inner())
	case ir.KindChoice:
		yes, no := s.profile(t.Then()), s.profile(t.Else())
		if !isCounter(t) {
			f := s.forks[t.Cond().Hash()]
			s.forks[t.Cond().Hash()] = fork{f.yes.plus(yes), f.no.plus(no)}
		}
		p = profile{max(yes.length, no.length), yes.traits | no.traits}
	case ir.KindLen, ir.KindSum:
		p.length = 1
	default:
		if text := edited(t); text != nil {
			p = s.profile(text).plus(s.profile(t.Argument(replacementArgument)))
		} else if isBound(t) || t.Kind == ir.KindDerived {
			p = profile{length: 1}
		} else {
			p = profile{1, structural}
		}
	}
	s.profiles[t.Hash()] = p
	return p
}

// isCounter reports whether a choice is between two numbers.
func isCounter(choice *ir.Term) bool {
	return slices.ContainsFunc(choice.Sides(), func(t *ir.Term) bool {
		t = t.Bare()
		return t.Kind == ir.KindSum || t.Kind == ir.KindLen || t.Kind == ir.KindConst && t.Num != 0
	})
}

func (s *survey) constant(text string) profile {
	p := profile{len(text), written}
	if strings.ContainsAny(text, " \t\n=") {
		p.traits |= spaced
	}
	if s.vocab.Mentions(text) != 0 {
		p.traits |= namesTenant
	}
	depth := 0
	apart := strings.ReplaceAll(strings.ReplaceAll(strings.ToLower(text), "(", " ( "), ")", " ) ")
	for word := range strings.FieldsSeq(apart) {
		switch word {
		case "(":
			depth++
		case ")":
			depth--
		case "or":
			if depth <= 0 {
				p.traits |= structural
			}
		case "from", "join", "union", "where", "conflict", "duplicate", ";", "--", "/*":
			p.traits |= structural
		}
	}
	return p
}
