package reach

import (
	"cmp"
	"context"

	"github.com/tenantvet/tenantvet/internal/engine/eval"
	"github.com/tenantvet/tenantvet/internal/ir"
)

// A program holds what is the same for every visit.
type program struct {
	Input
	ctx   context.Context
	judge Judge
	// known holds the program's functions by their numbers, and servers those of the layers.
	known   []function
	servers map[*eval.Function]*function
	// seen holds the events that some entry has reached.
	seen map[place]bool

	lowered   map[uint64][]ir.Site
	compacted map[uint64]*ir.Term
	subjects  map[uint64]subjects
	operators map[uint64]bool

	routes
}

// A function is one with what the walk knows of it.
type function struct {
	*eval.Function
	*plan
	// called is set if some other is seen to call it.
	called bool
	// busy is set if an event that matters can be reached from it, and weighty if
	// it gets to more than containers in memory, or finds a tenant or its data on the way.
	busy, weighty bool
	// matters and seen have one for each event.
	matters, seen []bool
	// These hold the results of workOf, stampOf and demandOf.
	work    []int
	stamp   uint64
	demands *demands
	// stops holds those that were walked, by their keys.
	stops map[uint64]*Stop
	// contexts counts its visits, afterLoss those below a call that lost its arguments, and running those under way.
	contexts, afterLoss, running int
}

type place struct {
	fn  *ir.Func
	pos ir.Pos
}

func placeOf(at eval.Place) place { return place{at.Func, at.Pos} }

func newProgram(ctx context.Context, in Input, judge Judge) *program {
	p := &program{
		Input: in, ctx: ctx, judge: judge, known: make([]function, len(in.Functions)+1), servers: map[*eval.Function]*function{}, seen: map[place]bool{},
		lowered: map[uint64][]ir.Site{}, subjects: map[uint64]subjects{}, compacted: map[uint64]*ir.Term{}, operators: map[uint64]bool{},
	}
	for _, f := range in.Functions {
		if !f.Package.ForTests {
			p.noteCalls(f)
		}
	}
	return p
}

func (p *program) function(f *eval.Function) *function {
	known := &p.known[f.Number]
	if f.Number == 0 {
		known = cmp.Or(p.servers[f], new(function))
		p.servers[f] = known
	}
	if known.Function == nil {
		known.Function, known.plan = f, p.planOf(f)
		known.seen = make([]bool, len(known.steps))
	}
	return known
}

func (p *program) noteCalls(f *eval.Function) {
	for _, callee := range f.Calls {
		if callee != f {
			p.function(callee).called = true
		}
	}
}

// isCalled reports whether a name is that of a function which some other is seen to call.
func (p *program) isCalled(name string) bool {
	f := p.Program.Function(name)
	return f != nil && p.function(f).called
}

func (p *program) sitesOf(access *ir.Term) []ir.Site {
	sites, ok := p.lowered[access.Hash()]
	if !ok {
		sites = p.Program.SitesOf(access)
		p.lowered[access.Hash()] = sites
	}
	return sites
}

func (p *program) substitution(args []*ir.Term) *ir.Substitution {
	s := ir.Arguments(args)
	s.Result = func(result *ir.Term) *ir.Term { return eval.Reopen(result, p.sitesOf) }
	return s
}

func (p *program) isOperator(fact *ir.Term) bool {
	is, ok := p.operators[fact.Hash()]
	if !ok {
		is = p.Project.IsOperator(ir.PathOf(fact))
		p.operators[fact.Hash()] = is
	}
	return is
}
