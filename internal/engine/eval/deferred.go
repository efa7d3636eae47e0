package eval

import (
	"math"
	"slices"

	"github.com/tenantvet/tenantvet/internal/engine/facts"
	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/project/words"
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
		succeeds = unsure("", succeeds)
	}
	for i, c := range commits {
		if c.at.testsOutcome(lit.deferredAt) {
			commits[i].at = c.at.given(succeeds)
		}
	}
}

// commitByCaller notes that a transaction in the context may be committed only if the function succeeds.
func (f *frame) commitByCaller() {
	if f.Caller != nil || !hasStatus(f.fn) {
		return
	}
	for _, event := range f.Events {
		access, ok := event.What.(*Access)
		if !ok || access.Term.Kind != ir.KindCall || len(access.Sites) == 0 || access.Sites[0].Reads() {
			continue
		}
		if tx := access.Term.Receiver().Find(ir.HasContext, isTransaction); tx != nil {
			f.commits = append(f.commits, commit{atReturn, f.entry.given(unsure("", f.succeeds())), tx})
			return
		}
	}
}

func isTransaction(t *ir.Term) bool {
	return t.Kind == ir.KindField && ir.IsContextKey(t.Text) && words.NamesTransaction(facts.ContextKeyOf(t))
}

// commitByFinishers notes that the deferred helpers may commit their transactions only if the function succeeds.
func (f *frame) commitByFinishers() {
	if len(f.finishers) == 0 || !hasStatus(f.fn) {
		return
	}
	succeeded := f.entry.given(unsure("", f.succeeds()))
	for _, c := range f.finishers {
		for _, arg := range c.args {
			if !arg.IsConstant() {
				f.commits = append(f.commits, commit{atReturn, succeeded, arg})
			}
		}
	}
}
