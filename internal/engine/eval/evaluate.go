package eval

import (
	"context"
	"fmt"
	"strconv"
	"strings"

	"github.com/tenantvet/tenantvet/internal/engine/budget"
	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/project/catalog"
	"github.com/tenantvet/tenantvet/internal/project/words"
)

// World is what an evaluation may ask about code outside the project.
type World struct {
	Catalog *catalog.Catalog
	Words   *words.Vocabulary
	// Sites lowers a call with the role of an access.
	Sites func(call *ir.Term) []ir.Site
	// Suppressed reports whether a suppression covers a position. An access there stays where it is.
	Suppressed func(*ir.Package, ir.Pos) bool
	// SuppressionsIn identifies those that cover any of a function.
	SuppressionsIn func(*ir.Package, *ir.Func) uint64
}

// evaluator holds the state for one function and for all that it evaluates in place.
type evaluator struct {
	*Evaluation
	*view
	state
	ctx context.Context

	objects        []object
	adopted, small map[uint64]*ir.Term
	literals       map[uint64]*literal
	lowered        map[uint64][]ir.Site
	called         map[string]bool
	destinations   []destination
	// opened holds what the function calls of its parameters, and sent what it sends to other services.
	opened, sent []*ir.Term
	// containers holds the parameters that it uses as maps or atomic variables.
	containers []*ir.Term
	// unread gives the operands of each read of one row whose statement cannot be read.
	unread map[ir.RowsID]*ir.Term
	// bareKeys holds the keys that a helper has built without the tenant that it was given.
	bareKeys []*ir.Term
	skippers []skipper
	// given holds the uses of parameters.
	given   []Use
	commits []commit
	// wrapped holds the results of the method that a decorator has called with its own arguments.
	wrapped []*ir.Term
	// examined holds the client's texts that it has looked at.
	examined []*ir.Term
	// pending holds the literals that callees made and did not run.
	pending []*literal
	flags   ir.SummaryFlag
	// acts is set once the function does anything but return constants.
	acts     bool
	detached bool
	delivery delivery
	groups   []int    // the objects that are error groups
	once     *ir.Term // the sync.Once whose function is running
	// at is the instruction under evaluation, and unknowns counts the values that each has made up.
	at       ir.ID
	unknowns map[ir.ID]uint32
	// steps counts the work, and since is what it was when the outermost call in place began.
	steps, since int
}

// stop ends an evaluation, with its cause.
type stop string

func (e *evaluator) spend(steps int) {
	const betweenPolls = 1 << 12
	before := e.steps
	if e.steps += steps; e.steps > budget.Steps {
		panic(stop(fmt.Sprintf("it needs more than %d steps", budget.Steps)))
	}
	if e.steps/betweenPolls != before/betweenPolls && e.ctx.Err() != nil {
		panic(stop(e.ctx.Err().Error()))
	}
}

// evaluate runs body on a new evaluator, and turns its failure into that of the evaluation.
func (v *view) evaluate(ctx context.Context, pkg *ir.Package, fn *ir.Func, body func(*evaluator)) (result *Evaluation) {
	result = &Evaluation{Package: pkg, Func: fn, failure: fn.Failure}
	if fn.Failure != "" {
		return result
	}
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case stop:
			*result = Evaluation{Package: pkg, Func: fn, failure: string(cause)}
		default:
			*result = Evaluation{Package: pkg, Func: fn, failure: fmt.Sprint("internal error: ", cause)}
		}
	}()
	e := &evaluator{
		Evaluation: result, view: v, ctx: ctx, state: state{branch: new(branch)},
		adopted: map[uint64]*ir.Term{}, small: map[uint64]*ir.Term{}, unread: map[ir.RowsID]*ir.Term{},
		literals: map[uint64]*literal{}, lowered: map[uint64][]ir.Site{}, called: map[string]bool{}, unknowns: map[ir.ID]uint32{},
	}
	body(e)
	return result
}

// function evaluates the function itself, over its own parameters.
func (e *evaluator) function() {
	fn := e.Func
	args := make([]*ir.Term, len(fn.Vars))
	for i, v := range fn.Vars {
		if args[i] = ir.Param(i, v.Name); i == 0 && fn.Is(ir.IsMethod) {
			args[i] = ir.Receiver(v.Name)
		}
		if args[i] = entering(v, args[i]); v.Class.Is(ir.Reference) {
			args[i] = e.adopt(args[i])
		}
	}
	f := e.newFrame(&Frame{Package: e.Package, Func: fn}, uint32(ir.HashText(fn.Name)))
	out := f.run(args)
	e.settleEvents()
	e.summarise(args, out)
}

// entering returns the value of a parameter inside its function.
func entering(v ir.Var, value *ir.Term) *ir.Term {
	if v.Origin != 0 && !isOwnArgument(v, value) {
		return boundInput(ir.Input(v.Origin), v)
	}
	return ir.Marked(v.Mark, v.Name, value)
}

// madeUp starts the name of a value that unknown returns.
const madeUp = "#"

// unknown returns a value that is like no other.
func (e *evaluator) unknown() *ir.Term {
	e.unknowns[e.at]++
	return ir.New(ir.KindUnknown, uint32(ir.HashText(e.Func.Name)), madeUp+strconv.FormatUint(uint64(e.unknowns[e.at])<<32|uint64(e.at), 10))
}

func isMadeUp(t *ir.Term) bool { return t.Kind == ir.KindUnknown && strings.HasPrefix(t.Text, madeUp) }

// status returns an ok or an error of its own.
func (e *evaluator) status(ifOK, ifNot *ir.Term) *ir.Term {
	return ir.Status(e.unknown().Text, ir.Zero, ifOK, ifNot)
}

func (e *evaluator) noteCall(name string) {
	if !e.called[name] {
		e.called[name], e.calls = true, append(e.calls, name)
	}
}

func (f *frame) record(pos ir.Pos, what Deed) {
	f.Events = append(f.Events, Event{Frame: f.Frame, Pos: pos, Path: f.branch.path, Knows: f.known, Detached: f.detached, What: what})
}

// use notes that a value leaves the function other than as its result.
func (e *evaluator) use(value *ir.Term) { e.useOn(value, e.branch.path) }

func (e *evaluator) useOn(value *ir.Term, path *ir.Path) {
	if value.Has(ir.HasResult) {
		e.Uses = append(e.Uses, Use{value, path})
	}
	if value.Has(ir.HasParam) {
		e.given = append(e.given, Use{value, path})
	}
}
