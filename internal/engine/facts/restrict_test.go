package facts_test

import (
	"math/rand/v2"
	"strconv"
	"testing"

	"github.com/tenantvet/tenantvet/internal/engine/facts"
	"github.com/tenantvet/tenantvet/internal/ir"
)

var (
	tenant   = ir.Marked(ir.Mark(ir.Outer), "tenantID", ir.Param(0, "tenantID"))
	byTenant = ir.Equals(ir.TenantColumn(ir.Outer), "tenant_id", tenant)
	plain    = ir.Param(1, "text")
)

// A world is one row of another tenant on one path. Each bit settles something
// that the solver cannot know: a column, a branch, or what an opaque part means.
type world uint32

func (w world) holds(bit int) bool { return w>>bit&1 != 0 }

// Bit 0 says that the tenant is empty.
const tenantEmpty = 0

// A tree is a predicate with its meaning, which is built without looking at the term.
type tree struct {
	term    *ir.Term
	matches func(world) bool
}

type generator struct {
	*rand.Rand
	// exact leaves out what the solver only approximates: negation, parts that
	// cannot be read, and atoms or conditions that occur twice.
	exact bool
	bits  int
}

func (g *generator) bit() (int, string) {
	const shared = 7
	bit := g.bits
	if !g.exact {
		bit = 1 + g.IntN(shared)
	}
	g.bits = max(g.bits, bit+1)
	return bit, "v" + strconv.Itoa(bit)
}

// free returns a leaf that may or may not match the row.
func (g *generator) free(term func(name string) *ir.Term) tree {
	bit, name := g.bit()
	return tree{term(name), func(w world) bool { return w.holds(bit) }}
}

func (g *generator) leaf() tree {
	never := func(world) bool { return false }
	kinds := 12
	if g.exact {
		kinds = 9
	}
	switch g.IntN(kinds) {
	case 0:
		return tree{ir.Nothing, never}
	case 1:
		return g.free(func(string) *ir.Term { return ir.Anything })
	case 2, 3:
		return g.free(func(name string) *ir.Term { return ir.Equals(0, name, plain) })
	case 4:
		return tree{ir.Optional(ir.ByLibrary, tenant, byTenant), func(w world) bool { return w.holds(tenantEmpty) }}
	case 9:
		return g.free(func(name string) *ir.Term { return ir.Opaque(ir.Unknown(name)) })
	case 10:
		return g.free(func(name string) *ir.Term { return ir.Equals(0, name, tenant) })
	case 11:
		return g.free(func(name string) *ir.Term { return ir.Equals(ir.TenantColumn(ir.Outer), "tenant_id", ir.Unknown(name)) })
	}
	return tree{byTenant, never}
}

func (g *generator) tree(depth int) tree {
	if depth == 0 {
		return g.leaf()
	}
	kinds := 12
	if g.exact {
		kinds = 9
	}
	kind, a := g.IntN(kinds), g.tree(depth-1)
	switch kind {
	case 0:
		return a
	case 1:
		return tree{ir.Optional(ir.ByAuthor, tenant, a.term), func(w world) bool { return w.holds(tenantEmpty) || a.matches(w) }}
	case 9, 10:
		return tree{ir.Not(a.term), func(w world) bool { return !a.matches(w) }}
	}
	b := g.tree(depth - 1)
	either := func(cond *ir.Term, bit int) tree {
		return tree{ir.Choice(cond, a.term, b.term), func(w world) bool { return w.holds(bit) && a.matches(w) || !w.holds(bit) && b.matches(w) }}
	}
	switch kind {
	case 2, 3:
		return tree{ir.Or(a.term, b.term), func(w world) bool { return a.matches(w) || b.matches(w) }}
	case 4:
		bit, name := g.bit()
		return either(ir.Unknown(name), bit)
	case 11:
		return either(ir.IsEmpty(tenant), tenantEmpty)
	}
	return tree{ir.And(a.term, b.term), func(w world) bool { return a.matches(w) && b.matches(w) }}
}

// sample returns a random predicate, and whether it can match another tenant's row.
func sample(seed uint64, exact bool, maxDepth int) (pred *ir.Term, leaks bool) {
	g := &generator{Rand: rand.New(rand.NewPCG(seed, 0)), exact: exact, bits: tenantEmpty + 1}
	t := g.tree(1 + g.IntN(maxDepth))
	for w := range world(1) << g.bits {
		if t.matches(w) {
			return t.term, true
		}
	}
	return t.term, false
}

// restrict decides a predicate by a standard that takes each leaf at its word.
func restrict(pred *ir.Term) facts.Outcome {
	return facts.Restrict(pred, ir.Outer, nil, func(leaf *ir.Term, _ *ir.Path) facts.Level {
		switch {
		case facts.Selector(leaf) != nil:
			return facts.Open
		case leaf.Kind == ir.KindOpaque:
			return facts.Doubtful
		case facts.HoldsTenant(leaf, ir.Outer) && facts.Keeps(leaf.Value(), ir.Outer):
			return facts.Tied
		case facts.HoldsTenant(leaf, ir.Outer):
			return facts.Misbound
		case leaf.Column()&ir.RowID != 0:
			return facts.ByID
		case leaf.Column()&ir.LocalKey != 0:
			return facts.LocalKey
		}
		return facts.Open
	})
}

const samples = 10000

func TestScopedNeverLeaks(t *testing.T) {
	scoped, safe := 0, 0
	for seed := range uint64(samples) {
		pred, leaks := sample(seed, false, 6)
		restricts := facts.Restricts(pred, ir.Outer)
		if restricts && leaks {
			t.Fatalf("seed %d: called scoped, but matches another tenant's row: %v", seed, pred)
		}
		if restricts {
			scoped++
		}
		if !leaks {
			safe++
		}
	}
	t.Logf("%d of %d trees are safe, and %d are called scoped", safe, samples, scoped)
	if scoped < samples/10 || scoped < safe*3/4 {
		t.Error("too few trees are called scoped")
	}
}

func TestUnscopedLeaksWhereNothingIsApproximated(t *testing.T) {
	levels := map[facts.Level]int{}
	for seed := range uint64(samples) {
		pred, leaks := sample(seed, true, 3)
		level := restrict(pred).Level
		if leaks == (level == facts.Tied) {
			t.Fatalf("seed %d: level %d, but leaks is %t: %v", seed, level, leaks, pred)
		}
		levels[level]++
	}
	for _, level := range []facts.Level{facts.Open, facts.Optional, facts.Tied} {
		if levels[level] < samples/20 {
			t.Errorf("only %d trees have level %d", levels[level], level)
		}
	}
}

func TestRestrictLevels(t *testing.T) {
	var (
		cond   = ir.Unknown("cond")
		byID   = ir.Equals(ir.RowID, "id", ir.Param(2, "id"))
		opaque = ir.Opaque(ir.Param(3, "where"))
		user   = ir.Marked(ir.Mark(ir.Inner(0)), "userID", ir.Param(4, "userID"))
		byUser = ir.Equals(ir.TenantColumn(ir.Inner(0)), "user_id", user)
	)
	for _, test := range []struct {
		name    string
		pred    *ir.Term
		level   facts.Level
		escaped bool
	}{
		{"no filter", ir.Anything, facts.Open, false},
		{"the tenant and an id", ir.And(byID, byTenant), facts.Tied, false},
		{"an id", byID, facts.ByID, false},
		{"a local key", ir.Equals(ir.LocalKey, "slug", plain), facts.LocalKey, false},
		{"the tenant or an id", ir.Or(byTenant, byID), facts.ByID, true},
		{"the tenant in one branch", ir.Choice(cond, byTenant, ir.Anything), facts.Open, true},
		{"skipped for an empty tenant", ir.Choice(ir.IsEmpty(tenant), ir.Anything, byTenant), facts.Optional, false},
		{"every other tenant", ir.Not(byTenant), facts.Open, false},
		{"a double negation", ir.Not(ir.Or(ir.Not(byTenant), byID)), facts.Tied, false},
		{"unreadable", ir.And(byID, opaque), facts.Doubtful, false},
		{"unreadable beside the tenant", ir.And(opaque, byTenant), facts.Tied, false},
		{"replaceable", ir.Replaceable(plain, byTenant), facts.Doubtful, false},
		{"replaceable by nothing", ir.Replaceable(ir.Zero, byTenant), facts.Tied, false},
		{"a constant tenant", ir.Equals(ir.TenantColumn(ir.Outer), "tenant_id", ir.Const("acme")), facts.Misbound, false},
		{"the tenant in a schemaless field", ir.Equals(ir.Schemaless, "owner", tenant), facts.Tied, false},
		{"an inner boundary", byUser, facts.Open, false},
	} {
		if got := restrict(test.pred); got.Level != test.level || got.Escaped != test.escaped {
			t.Errorf("%s: got level %d, escaped %t; want %d, %t", test.name, got.Level, got.Escaped, test.level, test.escaped)
		}
	}
	if !facts.Restricts(byUser, ir.Inner(0)) || facts.Restricts(byTenant, ir.Inner(0)) {
		t.Error("only the user's column should restrict to a user")
	}
}
