package oracle

import (
	"fmt"
	"slices"
	"testing"

	"github.com/tenantvet/tenantvet/test/oracle/service"
)

// refactoredProgram changes half of the programs in one place, so that a failure names its cause.
func refactoredProgram(index int) *service.Program {
	p := service.Generate(*seed, index)
	p.Refactor(*seed, index, []int{1, 2, 1, 4}[index%4])
	return p
}

func TestRefactorings(t *testing.T) {
	var before, after []*service.Program
	for _, i := range indexes(t, *refactored, refactoredProgram) {
		before, after = append(before, service.Generate(*seed, i)), append(after, refactoredProgram(i))
	}
	dirBefore, dirAfter := directory(t, "before"), directory(t, "after")
	tool := newAnalyser(t)
	saidBefore, saidAfter := tool.analyse(t, dirBefore, before), tool.analyse(t, dirAfter, after)
	didBefore, didAfter := truth(t, dirBefore, before), truth(t, dirAfter, after)

	generatorBugs, changed := newTally("changed behaviour"), newTally("changed verdicts")
	for _, p := range after {
		was, is := saidBefore[p.Name], saidAfter[p.Name]
		generatorBugs.count(p, didBefore[p.Name] != didAfter[p.Name], is.dir, fmt.Sprintf("  %+v\n  %+v\n", didBefore[p.Name], didAfter[p.Name]))
		changed.count(p, !slices.Equal(was.verdicts(), is.verdicts()), is.dir, fmt.Sprintf("%s  was, in %s:\n%s", is, was.dir, was))
	}
	generatorBugs.report(t, dirAfter, generatorBugs.failed > 0)
	// A guard's own read is proved while its row goes nowhere, which a refactoring can hide.
	const toleratedPercent = 2
	changed.report(t, dirAfter, 100*changed.failed > toleratedPercent*len(after))
}

// verdicts returns what no refactoring may change. Places do change, and so do
// the variables that name a cache, so an access is known by its store, action and table.
func (a *analysis) verdicts() []string {
	var all []string
	for _, x := range a.accesses {
		all = append(all, fmt.Sprintln(x.Store, x.Action, x.table(), x.Verdict))
	}
	for _, f := range a.findings {
		all = append(all, f.Rule)
	}
	slices.Sort(all)
	return all
}
