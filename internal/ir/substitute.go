package ir

import "slices"

// A Substitution rewrites terms from the leaves up, and normalises the result.
type Substitution struct {
	// Traits selects the terms that can change.
	Traits Trait
	// Leaf returns the replacement of a term, or nil to go on into it.
	Leaf func(*Term) *Term
	// Result, if set, is given each result of an access after it is rebuilt.
	Result func(*Term) *Term

	done  table[*Term]
	depth int
	work  int
}

// Work returns how many terms have been rewritten.
func (s *Substitution) Work() int { return s.work }

// Arguments returns the substitution of arguments for parameters.
func Arguments(args []*Term) *Substitution {
	return &Substitution{Traits: HasParam, Leaf: func(t *Term) *Term {
		if t.Kind != KindParam {
			return nil
		}
		if i := t.Index(); i < len(args) && args[i] != nil {
			return args[i]
		}
		return Unknown(t.Text)
	}}
}

// Apply rewrites a term.
func (s *Substitution) Apply(t *Term) *Term {
	if !t.Has(s.Traits) {
		return t
	}
	if done, ok := s.done.get(t.hash); ok {
		return done
	}
	s.work++
	result := s.Leaf(t)
	if result == nil && t.Kind == KindField && t.Text == RangeKey && t.Args[0].Kind == KindElem {
		result = PickedKey(s.Apply(t.Inner().Inner()), Pick(t.Inner().Num))
	}
	if result == nil {
		result = s.unrolled(t)
	}
	if result == nil {
		result = t
		if args, changed := s.applyAll(t.Args); changed || t.Kind == KindResult {
			result = s.rebuild(t, args)
		}
	}
	if t.size > 2 {
		s.done.put(t.hash, result)
	}
	return result
}

// applyAll rewrites terms. It allocates only if one of them changes.
func (s *Substitution) applyAll(terms []*Term) (_ []*Term, changed bool) {
	out := terms
	for i, t := range terms {
		if next := s.Apply(t); !next.Is(t) {
			if !changed {
				out, changed = slices.Clone(terms), true
			}
			out[i] = next
		}
	}
	return out, changed
}

// All rewrites terms. The result must not be changed.
func (s *Substitution) All(terms []*Term) []*Term {
	out, _ := s.applyAll(terms)
	return out
}

func (s *Substitution) rebuild(t *Term, args []*Term) *Term {
	switch t.Kind {
	case KindApplied:
		return s.call(args[0], int(t.Num), args[1:])
	case KindAfter:
		return s.after(args[0], int(t.Num), args[1:])
	case KindResult:
		if t = New(KindResult, t.Num, t.Text, args...); s.Result != nil {
			return s.Result(t)
		}
		return t
	}
	return Rebuild(t, args)
}

// Rebuild returns a term like t with other arguments, in normal form.
func Rebuild(t *Term, args []*Term) *Term {
	switch t.Kind {
	case KindField:
		return Field(args[0], t.Text)
	case KindElem:
		if len(args) == 2 {
			return Lookup(args[0], args[1])
		}
		return Picked(args[0], Pick(t.Num))
	case KindRecord:
		if len(args) > 1 {
			return Record(args[0], args[1:])
		}
	case KindOverlay:
		return Overlay(t.Num, args[0], args[1])
	case KindList:
		if t.IsPair() {
			return Pair(args[0], args[1])
		}
		return List(args...)
	case KindConcat:
		return Concat(args...)
	case KindJoin:
		return Join(args[0], args[1])
	case KindLen:
		return Len(args[0])
	case KindSum:
		return Sum(args[0], args[1])
	case KindChoice:
		if args[0].Kind == KindIsEmpty && args[2].Kind.IsPredicate() {
			return Choice(args[0], args[1], args[2]) // it tells which value the filter is left out for
		}
		return Choice(abridged(args[0]), args[1], args[2])
	case KindDerived:
		return Derived(t.Num, args...)
	case KindMarked:
		return Marked(Mark(t.Num), t.Text, args[0])
	case KindTyped:
		return Typed(t.Num, t.Text, args[1], args[0])
	case KindIsEmpty:
		if t.Num == ofPointer {
			return IsNil(args[0])
		}
		return IsEmpty(args[0])
	case KindSame:
		return Same(args[0], args[1])
	case KindFailed:
		return Failed(args[0])
	case KindNot:
		return Not(args[0])
	case KindAll, KindAny:
		return rebuildFormula(t.Kind, args)
	case KindGuarded:
		return reguarded(args[0], Implied(args[1], true))
	case KindStatus:
		return Status(t.Text, args[0], Implied(args[1], true), Implied(args[2], true))
	case KindMissing:
		return Missing(t.Text, ID(t.Num), args[0])
	}
	return New(t.Kind, t.Num, t.Text, args...)
}

// Lambda describes a function of n parameters, followed by its bindings: its
// results, and what each parameter is afterwards.
func Lambda(n int, results, after []*Term) *Term {
	return New(KindLambda, uint32(n), "", New(KindList, 0, "", results...), New(KindList, 0, "", after...))
}

// Closure returns a function value.
func Closure(name string, lambda *Term, bindings ...*Term) *Term {
	return New(KindClosure, 0, name, append([]*Term{lambda}, bindings...)...)
}

// Bindings returns the variables that a closure captured, or the receiver of a method value.
func (t *Term) Bindings() []*Term { return t.Args[1:] }

// Arity returns how many arguments a closure takes.
func (t *Term) Arity() int { return int(t.Args[0].Num) }

func (t *Term) lambdaResults() []*Term { return t.Args[0].Args[0].Args }
func (t *Term) lambdaAfter() []*Term   { return t.Args[0].Args[1].Args }

// Applied returns the i-th result of calling a function value.
func Applied(fn *Term, i int, args ...*Term) *Term { return new(Substitution).call(fn, i, args) }

// After returns the i-th argument as it is after calling a function value.
// An element of a list of functions stands for all of them in turn, as options are.
func After(fn *Term, i int, args ...*Term) *Term { return new(Substitution).after(fn, i, args) }

// maxCallDepth stops functions that are applied to themselves.
const maxCallDepth = 8

func (s *Substitution) enter(closure *Term, args []*Term) *Substitution {
	all := make([]*Term, closure.Arity())
	copy(all, args)
	inner := Arguments(append(all, closure.Bindings()...))
	inner.Result, inner.depth = s.Result, s.depth+1
	return inner
}

func (s *Substitution) call(fn *Term, i int, args []*Term) *Term {
	switch fn = fn.Bare(); {
	case fn.Kind == KindClosure && s.depth < maxCallDepth:
		if results := fn.lambdaResults(); i < len(results) {
			return s.enter(fn, args).Apply(results[i])
		}
	case fn.Kind == KindChoice && fn.size < maxDistributed:
		return Choice(fn.Cond(), s.call(fn.Then(), i, args), s.call(fn.Else(), i, args))
	case fn.FromCaller():
		return New(KindApplied, uint32(i), "", append([]*Term{fn}, args...)...)
	}
	return Derived(Unseen, append([]*Term{fn}, args...)...)
}

func (s *Substitution) after(fn *Term, i int, args []*Term) *Term {
	with := func(value *Term) []*Term {
		changed := append([]*Term(nil), args...)
		changed[i] = value
		return changed
	}
	switch fn = fn.Bare(); {
	case fn.Kind == KindZero:
		return args[i]
	case fn.Kind == KindSpread:
		return s.after(fn.Args[0], i, args)
	case fn.Kind == KindList:
		value := args[i]
		for _, item := range fn.Args {
			value = s.after(item, i, with(value))
		}
		return value
	case fn.Kind == KindClosure && s.depth < maxCallDepth:
		if after := fn.lambdaAfter(); i < len(after) {
			return s.enter(fn, args).Apply(after[i])
		}
		return args[i]
	case fn.Kind == KindChoice && fn.size < maxDistributed:
		return Choice(fn.Cond(), s.after(fn.Then(), i, args), s.after(fn.Else(), i, args))
	case fn.FromCaller():
		if fn.Kind == KindElem {
			fn = fn.Args[0]
		}
		return New(KindAfter, uint32(i), "", append([]*Term{fn}, args...)...)
	}
	return Overlay(Fills, args[i], Derived(Unseen, fn))
}
