package reach

import (
	"context"

	"github.com/tenantvet/tenantvet/internal/engine/eval"
	"github.com/tenantvet/tenantvet/internal/engine/facts"
	"github.com/tenantvet/tenantvet/internal/ir"
)

// A program holds what is the same for every visit.
type program struct {
	*eval.Program
	ctx         context.Context
	project     *facts.Project
	evaluations []*eval.Evaluation
	// called holds the functions that some other is seen to call.
	called map[string]bool
	// seen gives the first visit that reached each event.
	seen map[place]*Visit

	work
	lowered   map[uint64][]ir.Site
	demands   map[*eval.Evaluation]*demand
	compacted map[uint64]*ir.Term
	subjects  map[uint64]subjects
	operators map[uint64]bool

	routes
}

type place struct {
	fn  *ir.Func
	pos ir.Pos
}

func newProgram(ctx context.Context, p *eval.Program, project *facts.Project, evaluations []*eval.Evaluation) *program {
	prog := &program{
		Program: p, ctx: ctx, project: project, evaluations: evaluations,
		called: map[string]bool{}, seen: map[place]*Visit{}, lowered: map[uint64][]ir.Site{},
		demands: map[*eval.Evaluation]*demand{}, subjects: map[uint64]subjects{},
		compacted: map[uint64]*ir.Term{}, operators: map[uint64]bool{},
	}
	for _, ev := range evaluations {
		if !ev.Package.ForTests {
			prog.noteCalls(ev)
		}
	}
	return prog
}

func (p *program) noteCalls(ev *eval.Evaluation) {
	for _, name := range ev.Calls {
		if name != ev.Func.Name {
			p.called[name] = true
		}
	}
}

func (p *program) sitesOf(access *ir.Term) []ir.Site {
	sites, ok := p.lowered[access.Hash()]
	if !ok {
		sites = p.SitesOf(access)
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
		is = p.project.IsOperator(ir.PathOf(fact))
		p.operators[fact.Hash()] = is
	}
	return is
}

// signatureOf identifies what an entry's parameters say of the values that come from them.
func (p *program) signatureOf(fn *ir.Func) (hash uint64) {
	for _, v := range fn.Vars {
		hash = ir.Mix(hash, uint64(v.Mark))
	}
	return hash
}
