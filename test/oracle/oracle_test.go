package oracle

import (
	"testing"

	"github.com/tenantvet/tenantvet/test/oracle/service"
)

const (
	minProved = 0.80
	minBlamed = 0.85
)

// oracleProgram refactors every third program, so that proofs must cross calls of every kind.
func oracleProgram(index int) *service.Program {
	p := service.Generate(*seed, index)
	if index%3 == 2 {
		p.Refactor(*seed, index, 1+index%2)
	}
	return p
}

func TestOracle(t *testing.T) {
	var all []*service.Program
	for _, i := range indexes(t, *programs, oracleProgram) {
		all = append(all, oracleProgram(i))
	}
	dir := directory(t, "oracle")
	analyses := newAnalyser(t).analyse(t, dir, all)
	outcomes := truth(t, dir, all)

	generatorBugs, harmless := newTally("generator bug"), newTally("mistake without a leak")
	falseProofs, notBlamed := newTally("false proof"), newTally("not blamed")
	falseBlame, notProved := newTally("false blame"), newTally("not proved")
	for _, p := range all {
		outcome, a := outcomes[p.Name], analyses[p.Name]
		correct, leaks := p.Mistake == "", outcome.Leak != ""
		// A service that refuses everyone would pass for safe. A leak shows that it does something.
		inert := outcome.Broken != "" && !leaks
		generatorBugs.count(p, correct && leaks || inert, a.dir, "  leak: "+outcome.Leak+"\n  not served: "+outcome.Broken+"\n")
		if !correct {
			harmless.count(p, !leaks, a.dir, "")
		}
		switch {
		case leaks:
			detail := "  " + outcome.Leak + "\n" + a.String()
			falseProofs.count(p, a.allSafe(), a.dir, detail)
			notBlamed.count(p, len(a.findings) == 0, a.dir, detail)
		case correct:
			allSeen := a.tableAccesses() >= p.Statements()
			falseBlame.count(p, len(a.findings) > 0, a.dir, a.String())
			notProved.count(p, !allSeen || !a.allSafe(), a.dir, a.String())
		}
	}

	harmless.report(t, dir, false)
	for _, y := range []*tally{generatorBugs, falseProofs, falseBlame} {
		y.report(t, dir, y.failed > 0)
	}
	notProved.report(t, dir, notProved.failed > 0 && notProved.passed() < minProved)
	notBlamed.report(t, dir, notBlamed.failed > 0 && notBlamed.passed() < minBlamed)
	t.Logf("seed %d, %d programs: %d false proofs, %d false blames; %.1f%% of %d correct ones proved (%.0f%% needed), %.1f%% of %d leaking ones blamed (%.0f%% needed)",
		*seed, len(all), falseProofs.failed, falseBlame.failed,
		100*notProved.passed(), notProved.tried, 100*minProved, 100*notBlamed.passed(), notBlamed.tried, 100*minBlamed)
}
