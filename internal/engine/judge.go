package engine

import (
	"fmt"
	"slices"

	"github.com/tenantvet/tenantvet/internal/codec"
	"github.com/tenantvet/tenantvet/internal/engine/blame"
	"github.com/tenantvet/tenantvet/internal/engine/eval"
	"github.com/tenantvet/tenantvet/internal/engine/facts"
	"github.com/tenantvet/tenantvet/internal/engine/memo"
	"github.com/tenantvet/tenantvet/internal/engine/prove"
	"github.com/tenantvet/tenantvet/internal/engine/reach"
	"github.com/tenantvet/tenantvet/internal/ir"
)

// A judge has each stop of the walk heard, unless the memo has the report of that, and enters the report in the ledger.
type judge struct {
	*background
	*ledger
	pkgs []*ir.Package
	memo *memo.Memo
	// salt identifies what the project's facts say that depends on the code.
	salt uint64
	// stops holds those that were judged, callees first. leftOpen has, by their numbers, the reports of those that left their callers something.
	stops    []*reach.Stop
	leftOpen []*report
	// dismissals says, of each use of a store, why it would have no verdict.
	dismissals []dismissal
	landmarks  map[*ir.Func][]landmark
	// symbols gives guardSymbols.
	symbols func() map[string]string
}

// A background is what every hearing may know of the whole program. It does not change during the walk.
type background struct {
	*Project
	program *eval.Program
	project *facts.Project
	allows  allowIndex
	// families, siblings and criteria are what the survey found.
	families map[string]facts.Family
	siblings map[siblingKey]bool
	criteria map[*eval.Function][]criterion
	// rows holds the results of rowsOf.
	rows map[*eval.Function]rowIndex
}

// A hearing asks for the proof or the blame of each access in one visit, and takes on what its callees left open.
// Its report follows from its key in the memo and from its premises.
type hearing struct {
	*background
	*report
	visit *reach.Visit
	// covered reports whether strict has a finding at an access already.
	covered func(targetID) bool
	proofs  *prove.Memory
	blames  *blame.Memory
}

func (j *judge) newHearing(v *reach.Visit) *hearing {
	return &hearing{background: j.background, report: new(report), visit: v, covered: j.isCovered, proofs: prove.NewMemory(), blames: blame.NewMemory()}
}

// recall returns the report of a hearing. middleware identifies what its obligations may have to cross.
func (j *judge) recall(key memo.Key, middleware uint64, hear func() *report) *report {
	return memo.RecallIf(j.memo, key, j.codeReport, func(r *report) bool { return j.stillHolds(&r.premises, middleware) }, hear)
}

// Matters leaves out the containers that hold the same for everyone, whatever the callers pass.
func (j *judge) Matters(f *eval.Function) []bool {
	return j.recall(memo.KeyOf("matters", f.Digest, j.salt), 0, func() *report {
		h := j.newHearing(nil)
		for _, event := range f.Evaluation().Events {
			h.matters = append(h.matters, h.mayMatter(&event))
		}
		return h.report
	}).matters
}

func (h *hearing) mayMatter(event *eval.Event) bool {
	if event.Frame.Package == nil || event.Frame.Package.ForTests {
		return false
	}
	access, ok := event.What.(*eval.Access)
	return !ok || access.Slot == nil || slices.ContainsFunc(access.Sites, func(site ir.Site) bool {
		return !facts.IsEntry(site) || !blame.IsCommon(h.writtenAccess(event, site))
	})
}

// Judge enters what a stop adds to the ledger.
func (j *judge) Judge(s *reach.Stop) {
	j.stops, j.leftOpen = append(j.stops, s), append(j.leftOpen, nil)
	inputs := []uint64{s.Digest}
	for _, leg := range s.Legs {
		if below := j.leftOpen[leg.To.Number]; below != nil {
			inputs = append(inputs, uint64(leg.Number), below.openDigest)
		}
	}
	if len(inputs) == 1 && !s.HasEvents() {
		return
	}
	r := j.recall(memo.KeyOf("hearing", inputs...), s.MiddlewareDigest(), func() *report { return j.hear(s) })
	if r.failure != "" {
		s.Function().Failure = r.failure
	}
	if r.open != nil {
		j.leftOpen[s.Number] = r
	}
	j.enterReport(r, s)
}

func (j *judge) hear(s *reach.Stop) (r *report) {
	defer func() {
		if cause := recover(); cause != nil {
			r = &report{failure: fmt.Sprint("internal error: ", cause)}
		}
	}()
	h := j.newHearing(s.Visit())
	var open []obligation
	for event := range s.Events {
		open = append(open, h.event(event)...)
	}
	for _, leg := range s.Legs {
		if below := j.leftOpen[leg.To.Number]; below != nil {
			open = append(open, h.cross(s.Crossing(leg), *below.open.Get())...)
		}
	}
	switch open = h.leave(open); {
	case len(open) == 0:
	case s.IsEntry():
		h.middleware = s.MiddlewareDigest()
		for crossing := range s.Middleware {
			open = h.cross(crossing, open)
		}
		h.finish(open)
	default:
		h.open, h.openDigest = codec.Ready(&open), codec.Hash(func(c *codec.Coder) { j.codeObligations(c, &open) })
	}
	return h.report
}
