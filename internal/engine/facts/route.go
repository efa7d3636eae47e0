package facts

import (
	"net/http"
	"slices"
	"strings"

	"github.com/tenantvet/tenantvet/internal/ir"
)

// A PathTest is a way to compare the path of a request's URL with some text.
type PathTest string

// The tests, by the names that package strings has for them.
const (
	PathIs        PathTest = "=="
	PathHasPrefix PathTest = "HasPrefix"
	PathContains  PathTest = "Contains"
)

// MethodField is where a request keeps its HTTP method.
const MethodField = "Method"

const pathTestPrefix = "path#"

// Of returns the condition that a path passes the test.
func (test PathTest) Of(path, text *ir.Term) *ir.Term {
	return ir.Call(pathTestPrefix+string(test), path, text)
}

// URLPath is the path of a request's URL.
var URLPath = ir.Field(ir.Input(ir.FromPath), "Path")

// A RouteTest is a condition that a route's registration may decide.
type RouteTest struct {
	// Path is empty if the method is compared with the text.
	Path PathTest
	Text string
}

// RouteTestIn returns the test of a request's method or path that a condition is.
func RouteTestIn(cond *ir.Term) (test RouteTest, ok bool) {
	var part, text *ir.Term
	switch name, isPathTest := strings.CutPrefix(cond.Text, pathTestPrefix); {
	case cond.Kind == ir.KindCall && isPathTest:
		test.Path, part, text = PathTest(name), cond.Receiver().Bare(), cond.Argument(0)
	case cond.Kind == ir.KindSame && cond.Left().IsConstant():
		test.Path, part, text = PathIs, cond.Right().Bare(), cond.Left()
	case cond.Kind == ir.KindSame:
		test.Path, part, text = PathIs, cond.Left().Bare(), cond.Right()
	default:
		return test, false
	}
	test.Text, ok = text.Literal()
	if test.Path == PathIs && part.Kind == ir.KindField && part.Text == MethodField && part.Inner().Bare().Kind == ir.KindParam {
		return RouteTest{Text: test.Text}, ok && IsMethod(test.Text)
	}
	return test, ok && part.Is(URLPath)
}

// IsMethod reports whether a text is an HTTP method.
func IsMethod(text string) bool {
	return slices.Contains([]string{http.MethodGet, http.MethodHead, http.MethodPost, http.MethodPut, http.MethodPatch, http.MethodDelete, http.MethodOptions}, text)
}

// MayTestRoute reports whether a condition is a RouteTest, or may be one once a caller has passed the path.
func MayTestRoute(cond *ir.Term) bool {
	_, ok := RouteTestIn(cond)
	return ok || cond.Kind == ir.KindCall && strings.HasPrefix(cond.Text, pathTestPrefix)
}

// InQuery returns the parameter of the query string that a binder may have put in a value's place, or nil.
func InQuery(value *ir.Term) *ir.Term {
	if value.Mark()&ir.OrQuery == 0 || value.Bare().Kind != ir.KindField {
		return nil
	}
	return ir.Field(ir.Input(ir.FromQuery), value.Bare().Text)
}
