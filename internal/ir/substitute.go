package ir

// A Substitution rewrites terms from the leaves up, and normalises the result.
type Substitution struct {
	// Traits selects the terms that can change.
	Traits Trait
	// Leaf returns the replacement of a term, or nil to go on into it.
	Leaf func(*Term) *Term
	// Result, if set, is given each result of an access after it is rebuilt.
	Result func(*Term) *Term

	done  map[uint64]*Term
	depth int
}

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
	if done, ok := s.done[t.hash]; ok {
		return done
	}
	result := s.Leaf(t)
	if result == nil && t.Kind == KindField && t.Text == RangeKey && t.Args[0].Kind == KindElem {
		result = Key(s.Apply(t.Args[0].Args[0]))
	}
	if result == nil {
		args := make([]*Term, len(t.Args))
		for i, arg := range t.Args {
			args[i] = s.Apply(arg)
		}
		result = s.rebuild(t, args)
	}
	if t.size > 2 {
		if s.done == nil {
			s.done = map[uint64]*Term{}
		}
		s.done[t.hash] = result
	}
	return result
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
		return Elem(args[0])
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
		return Choice(args[0], args[1], args[2])
	case KindDerived:
		return Derived(t.Num, args...)
	case KindMarked:
		return Marked(Mark(t.Num), t.Text, args[0])
	case KindTyped:
		return Typed(t.Num, t.Text, args[1], args[0])
	case KindIsEmpty:
		return IsEmpty(args[0])
	case KindSame:
		return Same(args[0], args[1])
	case KindFailed:
		return Failed(args[0])
	case KindNot:
		return Not(args[0])
	}
	return New(t.Kind, t.Num, t.Text, args...)
}

// Lambda describes a function of n parameters, followed by its bindings: its
// results, what each parameter is afterwards, and the inputs that it checks.
func Lambda(n int, results, after, checks []*Term) *Term {
	group := func(terms []*Term) *Term { return New(KindList, 0, "", terms...) }
	return New(KindLambda, uint32(n), "", group(results), group(after), group(checks))
}

// Closure returns a function value.
func Closure(name string, lambda *Term, bindings ...*Term) *Term {
	return New(KindClosure, 0, name, append([]*Term{lambda}, bindings...)...)
}

// Checks returns the inputs that a closure puts through an owner check.
func (t *Term) Checks() []*Term {
	var checks []*Term
	for _, check := range t.Args[0].Args[2].Args {
		if check = new(Substitution).enter(t, nil).Apply(check).Bare(); check.Kind == KindElem {
			check = check.Root() // under a name that is not known here
		}
		checks = append(checks, check)
	}
	return checks
}

// Applied returns the i-th result of calling a function value.
func Applied(fn *Term, i int, args ...*Term) *Term { return new(Substitution).call(fn, i, args) }

// After returns the i-th argument as it is after calling a function value.
// An element of a list of functions stands for all of them in turn, as options are.
func After(fn *Term, i int, args ...*Term) *Term { return new(Substitution).after(fn, i, args) }

// maxCallDepth stops functions that are applied to themselves.
const maxCallDepth = 8

func (s *Substitution) enter(closure *Term, args []*Term) *Substitution {
	all := make([]*Term, closure.Args[0].Num)
	copy(all, args)
	inner := Arguments(append(all, closure.Args[1:]...))
	inner.Result, inner.depth = s.Result, s.depth+1
	return inner
}

func (s *Substitution) call(fn *Term, i int, args []*Term) *Term {
	switch fn = fn.Bare(); {
	case fn.Kind == KindClosure && s.depth < maxCallDepth:
		if results := fn.Args[0].Args[0].Args; i < len(results) {
			return s.enter(fn, args).Apply(results[i])
		}
	case fn.Kind == KindChoice && fn.size < maxDistributed:
		return Choice(fn.Args[0], s.call(fn.Args[1], i, args), s.call(fn.Args[2], i, args))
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
		if after := fn.Args[0].Args[1].Args; i < len(after) {
			return s.enter(fn, args).Apply(after[i])
		}
		return args[i]
	case fn.Kind == KindChoice && fn.size < maxDistributed:
		return Choice(fn.Args[0], s.after(fn.Args[1], i, args), s.after(fn.Args[2], i, args))
	case fn.FromCaller():
		if fn.Kind == KindElem {
			fn = fn.Args[0]
		}
		return New(KindAfter, uint32(i), "", append([]*Term{fn}, args...)...)
	}
	return Overlay(Fills, args[i], Derived(Unseen, fn))
}
