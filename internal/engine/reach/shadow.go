package reach

import (
	"regexp"
	"slices"
	"strings"

	"github.com/tenantvet/tenantvet/internal/ir"
)

// A route of a mounted router may name a wildcard as its mount does. Its handler then reads
// another part of the path under that name than middleware before the mount has checked.

var wildcard = regexp.MustCompile(`/[{:](\w+)`)

// shadowed returns the wildcards of a mount's pattern that a route below it declares anew.
func shadowed(mount, route string) (inputs []*ir.Term) {
	mount, route = joinedPath(mount), joinedPath(route)
	for _, at := range wildcard.FindAllStringSubmatchIndex(mount, -1) {
		name := mount[at[2]:at[3]]
		declares := func(match []string) bool { return match[1] == name }
		if slices.ContainsFunc(wildcard.FindAllStringSubmatch(route, -1), declares) && !strings.HasPrefix(route, mount[:at[1]]) {
			inputs = append(inputs, ir.Field(ir.Input(ir.FromPath), name))
		}
	}
	return inputs
}

// joinedPath returns the paths among the texts that a route and its groups are registered with, as one.
func joinedPath(texts string) (path string) {
	for text := range strings.FieldsSeq(texts) {
		if strings.HasPrefix(text, "/") {
			path = strings.TrimSuffix(path, "/") + text
		}
	}
	return path
}

// below returns the request that a route gets from a gate at its router's mount. The checks of wildcards that
// it shadows are only doubts there: it is not known how much of the path was stripped on the way.
func (g *gate) below(route string) *gate {
	inputs := shadowed(g.mountedAt, route)
	if len(inputs) == 0 {
		return g
	}
	blurred := *g
	blurred.path, blurred.next = nil, nil
	for _, fact := range slices.Backward(slices.Collect(g.path.Facts)) {
		if fact.Has(ir.HasCheck) && slices.ContainsFunc(inputs, fact.Contains) {
			fact = ir.Approved("", ir.Derived(ir.Ambient, fact))
		}
		blurred.path = blurred.path.And(fact)
	}
	return &blurred
}
