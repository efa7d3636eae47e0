package service

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
)

// A refactoring is given a function that was just extracted, and returns the one to call in its place.
type refactoring struct {
	name  string
	apply func(chooser, *function) *function
}

var refactorings = []refactoring{
	{"extract", func(_ chooser, f *function) *function { return f }},
	{"move", chooser.move},
	{"layers", chooser.layers},
	{"interface", chooser.behindInterface},
	{"generic", chooser.throughGeneric},
	{"callback", chooser.asCallback},
	{"goroutine", chooser.inGoroutine},
}

// Refactor changes the program in a number of places, but not what it does.
func (p *Program) Refactor(seed uint64, index, places int) {
	c := chooser{p, rand.New(rand.NewPCG(^seed, uint64(index)))}
	originals := slices.Clone(p.functions)
	for range places {
		how := refactorings[c.random.IntN(len(refactorings))]
		c.record("refactoring", how.name)
		for {
			cut := c.pickCut(originals[c.random.IntN(len(originals))])
			if how.name == "move" && !c.canMove(cut.extracted) {
				continue
			}
			c.record("refactored", cut.from.name)
			cut.replaceBy(how.apply(c, c.insert(cut.extracted)))
			break
		}
	}
}

// A cut is a run of a function's steps, and a function that does the same.
type cut struct {
	from       *function
	start, end int
	extracted  *function
	tail       bool       // it runs to the end, and gives the function's results
	outputs    []variable // what later steps need from it
	fails      bool
}

func (c chooser) pickCut(f *function) cut {
	start := c.random.IntN(len(f.steps))
	k := cut{from: f, start: start, end: start + 1 + c.random.IntN(len(f.steps)-start)}
	text := code(f.steps[k.start:k.end]...)
	if strings.Contains(text, "!return") || strings.Contains("\n"+text, "\ndefer ") {
		k.tail, k.end = true, len(f.steps)
	}
	steps := slices.Clone(f.steps[k.start:k.end])
	k.fails = strings.Contains(code(steps...), "!fail")
	g := &function{home: f.home, name: f.name + "Part", params: usedBy(steps, f.scope(start)), steps: steps}
	k.extracted = g
	if k.tail {
		g.results = f.results
		answersClient := k.fails && len(g.results) == 0
		if answersClient && !has(g.params, writer.name) {
			g.params = append(g.params, writer)
		}
		return k
	}
	k.outputs = usedBy(f.steps[k.end:], definedBy(steps))
	values := names(k.outputs)
	g.results = types(k.outputs)
	if k.fails {
		g.results, values = append(g.results, "error"), append(values, "nil")
	}
	if len(values) > 0 {
		g.steps = append(g.steps, do("!return %s", commas(values)))
	}
	return k
}

func (k cut) replaceBy(f *function) {
	var s step
	switch outputs := commas(names(k.outputs)); {
	case k.tail || len(f.results) == 0:
		s = f.passOn(f.call())
	case len(k.outputs) == 0:
		s = must(f.call())
	case k.fails:
		s = try(outputs, "", f.call())
	default:
		s = let(outputs, "", f.call())
	}
	s.defines = k.outputs
	k.from.steps = slices.Concat(k.from.steps[:k.start], []step{s}, k.from.steps[k.end:])
}

// call calls a function with variables that are named like its parameters.
func (f *function) call() string { return "@" + f.name + "(" + commas(names(f.params)) + ")" }

// passOn makes a call that has the function's results, and returns them.
func (f *function) passOn(call string) step {
	if len(f.results) == 0 {
		return step{code: call}
	}
	return do("!return %s", call)
}

// plain is passOn for code that has no marks for returns.
func (f *function) plain(call string) string { return strings.TrimPrefix(f.passOn(call).code, "!") }

func (c chooser) insert(f *function) *function {
	f.name = c.fresh(f.name)
	c.functions = append(c.functions, f)
	return f
}

// wrap adds a function with the signature of another.
func (c chooser) wrap(f *function, suffix string, body step) *function {
	return c.insert(&function{home: f.home, name: f.name + suffix, params: f.params, results: f.results, steps: []step{body}})
}

// canMove reports whether a function needs nothing from its own package.
func (c chooser) canMove(f *function) bool {
	homes := c.homes()
	for word := range mentions(f.signature() + code(f.steps...)) {
		name, topLevel := strings.CutPrefix(word, "@")
		if h := homes[name]; topLevel && h == f.home {
			return false
		}
	}
	return true
}

func (c chooser) move(f *function) *function {
	c.split = true
	f.moved = true
	return f
}

func (c chooser) layers(f *function) *function {
	inner := f
	for range 1 + c.random.IntN(8) {
		inner = c.wrap(f, "Layer", f.passOn(inner.call()))
	}
	return inner
}

func (c chooser) behindInterface(f *function) *function {
	name := c.fresh(f.name + "Runner")
	method := "Run" + name
	c.declare(f.layer, name, "type @%s interface {\n%s%s\n%s\n}", name, method, f.signature(), c.seal())
	c.declare(f.layer, "Direct"+name, "type @Direct%[1]s struct{}\n\nfunc (@Direct%[1]s) %[2]s {}\n\nfunc (@Direct%[1]s) %[3]s%s {\n%s\n}",
		name, c.seal(), method, f.signature(), f.plain(f.call()))
	c.declare(f.layer, "New"+name, "func @New%[1]s() @%[1]s { return @Direct%[1]s{} }", name)
	return c.wrap(f, "Via", f.passOn(fmt.Sprintf("@New%s().%s(%s)", name, method, commas(names(f.params)))))
}

// resultVariables names the results of a function.
func (f *function) resultVariables() []variable {
	all := make([]variable, len(f.results))
	for i, typ := range f.results {
		all[i] = variable{fmt.Sprint("out", i), typ}
	}
	return all
}

// assign makes a call and keeps its results, if it has any.
func assign(targets []string, call string) string {
	if len(targets) == 0 {
		return call
	}
	return commas(targets) + " = " + call
}

func prefixed(prefix string, variables []variable) []string {
	all := names(variables)
	for i := range all {
		all[i] = prefix + all[i]
	}
	return all
}

func structOf(fields []variable) string {
	var b strings.Builder
	for _, v := range fields {
		fmt.Fprintf(&b, "%s %s\n", v.name, v.typ)
	}
	return "struct {\n" + b.String() + "}"
}

// throughGeneric passes the arguments and the results through type parameters.
func (c chooser) throughGeneric(f *function) *function {
	c.declare(modelLayer, "Apply", "func @Apply[In, Out any](in In, do func(In) Out) Out { return do(in) }")
	in, out, results := c.fresh(f.name+"In"), c.fresh(f.name+"Out"), f.resultVariables()
	c.declare(f.layer, in, "type @%s %s", in, structOf(f.params))
	c.declare(f.layer, out, "type @%s %s", out, structOf(results))
	inner := assign(prefixed("out.", results), fmt.Sprintf("@%s(%s)", f.name, commas(prefixed("in.", f.params))))
	call := fmt.Sprintf("@Apply(@%[1]s{%[2]s}, func(in @%[1]s) (out @%[3]s) {\n%[4]s\nreturn out\n})", in, commas(names(f.params)), out, inner)
	if len(results) > 0 {
		call = fmt.Sprintf("got := %s\n!return %s", call, commas(prefixed("got.", results)))
	}
	return c.wrap(f, "Generic", step{code: call})
}

func (c chooser) asCallback(f *function) *function {
	name, results := c.fresh("Traced"), commas(f.results)
	c.declare(f.layer, name, "func @%s(work func() (%[2]s)) (%[2]s) {\nslog.Debug(\"starting\")\n%s\n}", name, results, f.plain("work()"))
	return c.wrap(f, "Traced", f.passOn(fmt.Sprintf("@%s(func() (%s) {\n%s\n})", name, results, f.plain(f.call()))))
}

func (c chooser) inGoroutine(f *function) *function {
	var b strings.Builder
	results := f.resultVariables()
	for _, v := range results {
		fmt.Fprintf(&b, "var %s %s\n", v.name, v.typ)
	}
	work := assign(names(results), f.call())
	if c.pick("awaited-by", "channel", "wait-group") == "channel" {
		fmt.Fprintf(&b, "finished := make(chan struct{})\ngo func() {\ndefer close(finished)\n%s\n}()\n<-finished", work)
	} else {
		fmt.Fprintf(&b, "var running sync.WaitGroup\nrunning.Add(1)\ngo func() {\ndefer running.Done()\n%s\n}()\nrunning.Wait()", work)
	}
	if len(results) > 0 {
		fmt.Fprintf(&b, "\n!return %s", commas(names(results)))
	}
	return c.wrap(f, "Async", step{code: b.String()})
}
