package reach

import (
	"net/http"
	"slices"
	"strings"

	"github.com/tenantvet/tenantvet/internal/engine/eval"
	"github.com/tenantvet/tenantvet/internal/engine/facts"
	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/project/words"
)

// Middleware in front of all routes may sign in everyone but the callers of the paths that it lists.

// isSelectedByRoute reports whether a way through middleware is taken just after a test of where the request goes, against no setting.
func isSelectedByRoute(path *ir.Path) bool {
	isRoute := func(t *ir.Term) bool {
		return t.Kind == ir.KindField && words.NamesRoute(t.Text) && !t.Has(ir.HasResult)
	}
	isSetting := func(t *ir.Term) bool {
		return t.Kind == ir.KindField && facts.SourceOf(t) == facts.Held && !t.Has(ir.HasElem)
	}
	isPreflight := func(t *ir.Term) bool { return t.Kind == ir.KindConst && t.Text == http.MethodOptions }
	if path == nil || path.Fact.Kind == ir.KindNot || path.Fact.Has(ir.HasResult) {
		return false
	}
	return path.Fact.Find(0, isRoute) != nil && path.Fact.Find(0, isSetting) == nil || path.Fact.Kind == ir.KindSame && slices.ContainsFunc(path.Fact.Args, isPreflight)
}

// pathsOf returns the paths that middleware was given, and those in its code.
func pathsOf(layer *eval.Function, middleware *ir.Term) []string {
	paths := slices.DeleteFunc(strings.Fields(facts.ConstantText(middleware)), func(text string) bool { return !ir.IsPath(text) })
	for _, f := range layer.Calls {
		paths = append(paths, f.Func.Links.Paths...)
	}
	return paths
}

// prefixOf returns the paths of a router and of those around it.
func prefixOf(router *ir.Term) string {
	if router.Kind != ir.KindRouter {
		return ""
	}
	return prefixOf(eval.RouterIn(router.Parent())) + router.Text
}

// signsIn reports whether the middleware before a route, or an RPC, lists only others. route has its path and its handler's name.
func (g *gate) signsIn(route string) bool {
	return len(g.exempt) > 0 && !strings.Contains(route, eval.UnknownPath) && !slices.ContainsFunc(g.exempt, func(listed string) bool {
		return words.MayMatchRoute(listed, route)
	})
}

// signedInRequest returns the request on a path that is not listed: what sign-in may have left out is there.
func (g *gate) signedInRequest() *ir.Term {
	request := g.request
	entries, _ := g.unlisted.Entries()
	for _, entry := range entries {
		isLeftOut := func(alt *ir.Term) bool { return eval.IsLeftOut(entry.Text, alt) }
		held := slices.DeleteFunc(ir.Field(request, entry.Text).Alternatives(), isLeftOut)
		if slices.EqualFunc(held, slices.DeleteFunc(entry.Inner().Alternatives(), isLeftOut), (*ir.Term).Is) { // else later middleware has changed it
			request = ir.With(request, entry.Text, entry.Inner())
		}
	}
	return request
}
