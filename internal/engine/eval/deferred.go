package eval

import (
	"math"
	"slices"

	"github.com/tenantvet/tenantvet/internal/ir"
)

// atReturn is the place among the events of a commit that is deferred.
const atReturn = math.MaxInt

// commitOnSuccess takes the commits that a deferred literal makes after a test of the outcome to be made if the function succeeds.
// That is certain only if the literal sees the error that is returned.
func (f *frame) commitOnSuccess(commits []commit, lit *literal) {
	if len(commits) == 0 || !hasStatus(f.fn) {
		return
	}
	succeeds := f.succeeds()
	deferred, returned := f.nodeOf(lit.value.Text).Func, f.fn.Results[len(f.fn.Results)-1].Name
	if !slices.ContainsFunc(deferred.Vars[deferred.Params:], func(v ir.Var) bool { return v.Name == returned }) {
		succeeds = blurred("", succeeds)
	}
	for i, c := range commits {
		if c.at.testsOutcome(lit.deferredAt) {
			commits[i].at = c.at.given(succeeds)
		}
	}
}

// commitByFinishers notes that the deferred helpers may commit their transactions only if the function succeeds.
func (f *frame) commitByFinishers() {
	if len(f.finishers) == 0 || !hasStatus(f.fn) {
		return
	}
	succeeded := f.entry.given(blurred("", f.succeeds()))
	for _, c := range f.finishers {
		for _, arg := range c.args {
			if !arg.IsConstant() {
				f.commits = append(f.commits, commit{atReturn, succeeded, arg})
			}
		}
	}
}
