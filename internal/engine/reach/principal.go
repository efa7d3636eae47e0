package reach

import (
	"slices"

	"github.com/tenantvet/tenantvet/internal/engine/budget"
	"github.com/tenantvet/tenantvet/internal/engine/eval"
	"github.com/tenantvet/tenantvet/internal/engine/facts"
	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/project/words"
)

// flattened returns a request as one record of what its context holds, however many ways it has come.
func flattened(request *ir.Term) *ir.Term {
	var keys []string
	request.Flows(0, func(t *ir.Term) bool {
		if t.Kind == ir.KindEntry && ir.IsContextKey(t.Text) {
			keys = append(keys, t.Text)
		}
		return t.Kind == ir.KindRecord || t.Kind == ir.KindChoice || t.Kind == ir.KindMarked || t.Kind == ir.KindTyped
	})
	slices.Sort(keys)
	var entries []*ir.Term
	for _, key := range slices.Compact(keys) {
		entries = append(entries, ir.Entry(key, heldUnder(request, key)))
	}
	return ir.Record(eval.Request, entries)
}

// withFoundRows returns a request without the empty values that stand for a row's absence, where a path has found that row.
func withFoundRows(request *ir.Term, path *ir.Path) *ir.Term {
	entries, _ := request.Entries()
	for _, entry := range entries {
		value := entry.Inner()
		set := slices.DeleteFunc(value.Alternatives(), (*ir.Term).IsZero)
		if !ir.IsContextKey(entry.Text) || len(set) != 1 || set[0].Is(value) {
			continue
		}
		if facts.OnEveryPath(path, func(literal *ir.Term) bool {
			return literal.Kind == ir.KindFound && facts.RootOf(literal.Inner()).Identity() == facts.RootOf(set[0]).Identity()
		}) {
			request = ir.With(request, entry.Text, ir.Marked(value.Mark(), value.Untyped().Text, set[0]))
		}
	}
	return request
}

// heldUnder is ir.Field for a request of any size.
func heldUnder(request *ir.Term, key string) *ir.Term {
	return ir.Rewrite(request, func(t *ir.Term, within ir.Rewriter) *ir.Term {
		entries, rest := t.Entries()
		if i := slices.IndexFunc(entries, func(entry *ir.Term) bool { return entry.Text == key }); i >= 0 {
			return entries[i].Inner()
		}
		switch {
		case rest.Kind == ir.KindChoice:
			return ir.Choice(rest.Cond(), within(rest.Then()), within(rest.Else()))
		case rest != t:
			return within(rest)
		case rest.Kind == ir.KindLost:
			return rest
		}
		return ir.Field(eval.Request, key)
	})
}

// abridged returns a request without the details of how its sender was
// authenticated. Those can be large, and every handler is given them.
func abridged(request *ir.Term) *ir.Term {
	entries, rest := request.Entries()
	short := slices.Clone(entries)
	for i, entry := range entries {
		before := ir.Field(eval.Request, entry.Text)
		value := abridge(entry.Inner(), before)
		if value.Kind == ir.KindDerived && isOnSomeSide(before, entry.Inner()) {
			value = ir.Choice(ir.Anonymous(entry), before, value) // it may still be left out
		}
		short[i] = ir.Entry(entry.Text, value)
	}
	return ir.Record(rest, short)
}

// isOnSomeSide reports whether a choice of any size may be a value.
func isOnSomeSide(value, choice *ir.Term) (found bool) {
	choice.Flows(0, func(t *ir.Term) bool {
		found = found || t.Is(value)
		return t.Kind == ir.KindChoice
	})
	return found
}

// abridge returns a value, or else what it would be if it were set out of sight.
func abridge(value, unseen *ir.Term) *ir.Term {
	switch {
	case value.Size() < budget.ContextSize/2:
		return value
	case value.Kind == ir.KindTyped:
		return ir.Typed(value.Num, value.Text, value.Shape(), abridge(value.Inner(), unseen))
	case value.Kind == ir.KindMarked:
		return ir.Marked(value.Mark(), value.Text, abridge(value.Inner(), unseen))
	case value.Kind == ir.KindChoice && value.Size() >= budget.Alternatives && value.Size() < budget.Alternatives*budget.Targets:
		return ir.Choice(ir.Anonymous(value.Cond()), abridge(value.Then(), unseen), abridge(value.Else(), unseen))
	case value.Kind == ir.KindRecord:
		entries, rest := value.Entries()
		short := slices.Clone(entries)
		for i, entry := range entries {
			short[i] = ir.Entry(entry.Text, abridge(entry.Inner(), ir.Field(unseen, entry.Text)))
		}
		return ir.Record(abridge(rest, unseen), short)
	}
	if chosen := facts.Chosen(value); chosen != nil && (facts.OriginOf(chosen) != ir.FromHeader || len(value.Alternatives()) == 1) {
		return value
	}
	isLost := false
	for _, alt := range value.Alternatives() {
		switch source := facts.SourceOf(alt); {
		case alt.IsConstant(), facts.IsActors(alt):
		case alt.Bare().Kind == ir.KindRecord && !slices.ContainsFunc(alt.Results(), func(row *ir.Term) bool { return !facts.IsActors(row) }):
		case source == facts.Row && !facts.IsCredential(value):
			return value // it may be what the client asked for
		default:
			isLost = true
		}
	}
	if isLost {
		return ir.Derived(ir.Collapsed, unseen)
	}
	return unseen
}

// signedIn returns a context in which start-up has put a fixed tenant as if that
// had signed in. Whatever is called with it acts for that tenant.
func signedIn(ctx *ir.Term) *ir.Term {
	entries, _ := ctx.Entries()
	for _, entry := range entries {
		isFixed := !entry.Has(ir.HasParam | ir.HasInput | ir.HasResult)
		isGiven := entry.Find(0, func(t *ir.Term) bool { return t.Kind == ir.KindConst && !words.IsWildcard(t.Text) }) != nil
		if ir.IsContextKey(entry.Text) && isFixed && isGiven && !entry.Has(ir.HasClosure) {
			ctx = ir.With(ctx.Bare(), entry.Text, ir.Field(eval.Request, entry.Text))
		}
	}
	return ctx
}

// callsInProcess reports whether a function gives a handler a request of its own making.
func callsInProcess(caller, callee *eval.Function) bool {
	return caller.Flags&ir.MakesRequest != 0 && !eval.Serves(caller.Func) && eval.Serves(callee.Func) && callee.Flags&ir.ReadsInput != 0
}

// asServed returns a handler's arguments as if whoever is in the request's context had signed in.
func asServed(args []*ir.Term, handler *ir.Func) []*ir.Term {
	for i := range args {
		if handler.Vars[i].Class.Is(ir.Request) {
			args[i] = eval.Request
		}
	}
	return args
}
