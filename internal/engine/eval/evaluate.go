package eval

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/project/catalog"
	"github.com/tenantvet/tenantvet/internal/project/words"
)

// World is what an evaluation may ask about code outside the function.
type World struct {
	Catalog *catalog.Catalog
	Words   *words.Vocabulary
	// Sites lowers a call with the role of an access.
	Sites func(call *ir.Term) []ir.Site
	// Enforced is set if every table is restricted below the query.
	Enforced bool
}

// An Evaluation is what happens in one function, in terms of its parameters.
type Evaluation struct {
	Package *ir.Package
	Func    *ir.Func
	// Summary lacks only the duties.
	Summary *ir.Summary
	Events  []Event
	// Uses holds the places where a loaded value leaves the function, and
	// Tests the facts after each branch that can be an owner check.
	Uses  []Use
	Tests []*Facts
	// Kept holds the loaded values that are appended to a list under a condition.
	Kept []Use
	// Returns holds the values that are returned on success.
	Returns []*ir.Term
	Routes  []Route
	// Scope is that of the function itself.
	Scope *Scope
	// Failure says why the evaluation was given up.
	Failure string

	sites map[uint64][]ir.Site
	world *World
}

// An Event is something to be judged.
type Event struct {
	Kind ir.DutyKind
	Term *ir.Term
	// Duty is nil for what the function does itself; else Callee left the duty.
	Duty   *ir.Duty
	Callee string
	// Result is what the access returned, if it is made here.
	Result *ir.Term
	Pos    ir.Pos
	Scope  *Scope
	Facts  *Facts
	Async  bool
}

// Events that no duty is made of.
const (
	// Queued is a job whose tenant field, named by Callee, is Term.
	Queued ir.DutyKind = iota + 100
	// Bypassed is a call that switches enforcement off.
	Bypassed
	// Forwarded is a finished conversation that is added to another.
	Forwarded
)

// A Use is a value that is returned, sent or shown.
type Use struct {
	Value *ir.Term
	Facts *Facts
}

// A Route is a handler that is registered behind middleware which checks inputs.
type Route struct {
	Handler string
	Checks  []*ir.Term
}

// evaluator holds the state for one function and the literals in it.
type evaluator struct {
	*Evaluation
	resolver resolver
	state
	objects      []object
	adopted      map[uint64]*ir.Term
	literals     map[uint64]*literal
	active       []*ir.Func
	destinations []destination
	// conditions holds everything that was branched on.
	conditions []*ir.Term
	// collected holds the facts wherever a store's method appends to a list.
	collected []*Facts
	// delegatesSearch is set once the function calls a store's search method.
	delegatesSearch bool
	// helperFilters is set once it calls a method that filters what the receiver holds.
	helperFilters bool
	// ignored holds the checks after whose failure the function carries on.
	ignored []*ir.Term
	flags   ir.SummaryFlag
	// acts is set once the function does anything but return constants.
	acts   bool
	async  bool
	once   *ir.Term // the sync.Once whose function is running
	serial int
	budget int
}

// resolver finds the project's other functions. Each result may be nil.
type resolver interface {
	function(name string) *ir.Summary
	method(iface, name string) *ir.Summary
	literal(name string) *ir.Func
}

// maxSteps bounds the work on one function.
const maxSteps = 2_000_000

type exhausted struct{}

func (e *evaluator) spend(steps int) {
	if e.budget -= steps; e.budget < 0 {
		panic(exhausted{})
	}
}

func evaluate(world *World, r resolver, pkg *ir.Package, fn *ir.Func) (result *Evaluation) {
	result = &Evaluation{Package: pkg, Func: fn, world: world, Failure: fn.Failure, sites: map[uint64][]ir.Site{}}
	if fn.Failure != "" {
		return result
	}
	defer func() {
		switch r := recover().(type) {
		case nil:
		case exhausted:
			*result = Evaluation{Package: pkg, Func: fn, Failure: fmt.Sprintf("it needs more than %d steps", maxSteps)}
		default:
			*result = Evaluation{Package: pkg, Func: fn, Failure: fmt.Sprint("internal error: ", r)}
		}
	}()
	e := &evaluator{
		Evaluation: result, resolver: r, state: state{facts: new(Facts)}, budget: maxSteps,
		adopted: map[uint64]*ir.Term{}, literals: map[uint64]*literal{},
	}
	args := make([]*ir.Term, len(fn.Vars))
	for i, v := range fn.Vars {
		if args[i] = ir.Param(i, v.Name); i == 0 && fn.Is(ir.IsMethod) {
			args[i] = ir.Receiver(v.Name)
		}
		if args[i] = entering(v, args[i]); v.Class.Is(ir.Reference) {
			args[i] = e.adopt(args[i])
		}
	}
	out := e.run(fn, args, nil)
	e.summarise(args, out)
	return result
}

// entering returns the value of a parameter inside its function.
func entering(v ir.Var, value *ir.Term) *ir.Term {
	if v.Origin != 0 {
		return ir.Input(v.Origin)
	}
	return ir.Marked(v.Mark, v.Name, value)
}

// unknown returns a value that is like no other.
func (e *evaluator) unknown() *ir.Term {
	e.serial++
	return ir.New(ir.KindUnknown, uint32(ir.HashText(e.Func.Name)), strconv.Itoa(e.serial))
}

// A frame is one run of a function's body.
type frame struct {
	*evaluator
	fn    *ir.Func
	regs  []*ir.Term
	scope *Scope
	exits []exit
	// created holds the literals that it made, and deferred those that run when it returns.
	created, deferred []*literal
}

// An exit is one return.
type exit struct {
	state
	values []*ir.Term
	fails  bool
}

// run evaluates a body on the current state, and leaves the state in which it succeeds.
func (e *evaluator) run(fn *ir.Func, args []*ir.Term, outer *Scope) outcome {
	f := &frame{evaluator: e, fn: fn, regs: make([]*ir.Term, fn.Registers), scope: &Scope{Outer: outer, Func: fn}}
	if outer == nil {
		e.Scope = f.scope
	}
	e.active = append(e.active, fn)
	defer func() { e.active = e.active[:len(e.active)-1] }()
	for i := range f.regs {
		f.regs[i] = ir.Zero
	}
	copy(f.regs[:len(fn.Vars)], args)
	f.takeParameters()
	f.share()

	entry := e.facts
	type blockEnd struct {
		state
		test    *test
		reached bool
	}
	ends := make([]blockEnd, len(fn.Blocks))
	for i := range fn.Blocks {
		block := &fn.Blocks[i]
		var states []state
		var edges []int
		for k, edge := range block.Preds {
			if end := &ends[edge.From]; end.reached {
				s := end.fork()
				if edge.Side != ir.Always {
					s.facts = s.facts.branch(end.test, edge.Side == ir.WhenTrue)
					if slices.ContainsFunc(s.facts.holds, isCheck) || len(s.facts.maybe) > 0 {
						e.Tests = append(e.Tests, s.facts)
					}
				}
				states, edges = append(states, s), append(edges, k)
			}
		}
		if block.AfterLoop && len(edges) > 1 && edges[0] == 0 {
			// A loop counts as having run, but nothing follows from there having been something to loop over.
			skipped := states[0].facts
			states, edges = states[1:], edges[1:]
			for k := range states {
				states[k].facts = states[k].facts.without(skipped.test.on(!skipped.side))
			}
		}
		if i > 0 && len(states) == 0 || !f.block(block, states, edges) {
			continue
		}
		ends[i] = blockEnd{state: e.fork(), reached: true}
		if block.Branches {
			ends[i].test = newTest(e.freeze(f.regs[block.Cond]))
			e.conditions = append(e.conditions, ends[i].test.cond)
		}
	}
	out := f.finish(entry)
	f.runEscaped()
	return out
}

// block evaluates a block that is entered in the states, and reports whether its end is reached.
func (f *frame) block(block *ir.Block, states []state, edges []int) bool {
	var g *gate
	switch len(states) {
	case 0:
	case 1:
		f.state = states[0]
	default:
		g = f.newGate(states)
		f.meet(states, g)
		if slices.ContainsFunc(block.Instrs, func(in ir.Instr) bool { return in.Op == ir.OpCall }) {
			f.ignored = union(f.ignored, f.facts.refuted)
		}
	}
	f.spend(len(block.Instrs))
	for i := range block.Instrs {
		in := &block.Instrs[i]
		if in.Op != ir.OpPhi {
			if !f.instruction(in) {
				return false
			}
			continue
		}
		values := make([]*ir.Term, len(edges))
		for k, edge := range edges {
			values[k] = f.regs[in.Args[edge]]
		}
		f.regs[in.Dst] = f.phi(states, g, values, in.Class)
	}
	return true
}

func (f *frame) record(kind ir.DutyKind, term *ir.Term, pos ir.Pos) *Event {
	f.Events = append(f.Events, Event{Kind: kind, Term: term, Pos: pos, Scope: f.scope, Facts: f.facts, Async: f.async})
	return &f.Events[len(f.Events)-1]
}

func (f *frame) use(value *ir.Term) {
	if value.Has(ir.HasResult) {
		f.Uses = append(f.Uses, Use{value, f.facts})
	}
}
