package reach

import (
	"net/http"
	"slices"
	"strings"

	"github.com/tenantvet/tenantvet/internal/engine/eval"
	"github.com/tenantvet/tenantvet/internal/engine/facts"
	"github.com/tenantvet/tenantvet/internal/ir"
)

// A target is what a registration says of each request that it serves. The zero target says nothing.
type target struct {
	// method is empty if there are several.
	method string
	// runs holds the constant parts of the path, between its wildcards. The first is how it begins, if that is known.
	runs []string
}

// targetOf returns the target of a route. isWhole says that its router is given the path from the start.
func targetOf(r *registration, isWhole bool) (t target) {
	var methods []string
	path := ""
	if !isWhole {
		path = "/" + eval.UnknownPath
	}
	for text := range strings.FieldsSeq(r.path) {
		switch {
		case facts.IsMethod(text):
			methods = append(methods, text)
		case strings.HasPrefix(text, "/"):
			path = strings.TrimSuffix(path, "/") + text
		default:
			path += "/" + eval.UnknownPath
		}
	}
	if len(methods) == 1 {
		t.method = methods[0]
	}
	t.runs = []string{""}
	for _, segment := range strings.Split(path, "/")[1:] {
		if strings.ContainsAny(segment, "{:*<("+eval.UnknownPath) {
			t.runs = append(t.runs, "")
		} else if segment != "" {
			t.runs[len(t.runs)-1] += "/" + segment
		}
	}
	return t
}

func (t target) isBodyless() bool {
	return t.method == http.MethodGet || t.method == http.MethodHead || t.method == http.MethodDelete
}

// decide returns the truth of a test, or nil if the requests may differ in it. A path may go on after its pattern.
func (t target) decide(test facts.RouteTest) *ir.Term {
	switch {
	case test.Path == "" && t.method != "":
		return ir.Same(ir.Const(t.method), ir.Const(test.Text))
	case test.Path == "" || len(t.runs) == 0:
	case test.Path == facts.PathContains:
		if slices.ContainsFunc(t.runs, func(run string) bool { return strings.Contains(run, test.Text) }) {
			return ir.True
		}
	case test.Path == facts.PathHasPrefix && strings.HasPrefix(t.runs[0], test.Text):
		return ir.True
	case !strings.HasPrefix(test.Text, t.runs[0]):
		return ir.False
	}
	return nil
}

// decisions gives the truth of some tests of the request, by their hashes.
type decisions map[uint64]*ir.Term

// decisionsFor returns what a target decides of some tests, and a hash of that.
func (t target) decisionsFor(tests []*ir.Term) (decided decisions, id uint64) {
	for _, cond := range tests {
		test, _ := facts.RouteTestIn(cond)
		if truth := t.decide(test); truth != nil {
			if decided == nil {
				decided = decisions{}
			}
			decided[cond.Hash()], id = truth, ir.Mix(id, ir.Mix(cond.Hash(), truth.Hash()))
		}
	}
	return decided, id
}

// routeTestsOf returns the tests of a request's method and path on which a function's events depend.
func routeTestsOf(ev *eval.Evaluation) (tests []*ir.Term) {
	note := func(t *ir.Term) bool {
		if _, ok := facts.RouteTestIn(t); ok && !slices.ContainsFunc(tests, t.Is) {
			tests = append(tests, t)
		}
		return true
	}
	seen := map[*ir.Path]bool{}
	for _, event := range ev.Events {
		for path := event.Path; path != nil && !seen[path]; path = path.Before {
			seen[path] = true
			path.Fact.Walk(ir.HasParam|ir.HasInput, note)
		}
		if forward, ok := event.What.(*eval.Forward); ok {
			forward.Request.Walk(ir.HasParam|ir.HasInput, note)
		}
	}
	return tests
}

// requestFor returns the request that a handler gets. It has the method only if the handler
// asks, since the calls below share less work the more their arguments differ.
func (p *program) requestFor(handler eval.Layer, request *ir.Term, t target) *ir.Term {
	asks := func(f *eval.Function) bool { return p.function(f).asksRoute }
	if t.method == "" || !slices.ContainsFunc(handler.Calls, asks) {
		return request
	}
	return ir.With(request, facts.MethodField, ir.Const(t.method))
}
