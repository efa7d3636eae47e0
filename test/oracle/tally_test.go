package oracle

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/tenantvet/tenantvet/test/oracle/service"
)

// A tally counts the programs that fail a requirement, of those that it applies to.
type tally struct {
	name          string
	tried, failed int
	byChoice      map[string]*share
	details       []string
}

type share struct{ tried, failed int }

func newTally(name string) *tally { return &tally{name: name, byChoice: map[string]*share{}} }

func (y *tally) count(p *service.Program, failed bool, dir, detail string) {
	y.tried++
	for _, choice := range p.Choices {
		if y.byChoice[choice] == nil {
			y.byChoice[choice] = new(share)
		}
		y.byChoice[choice].tried++
		if failed {
			y.byChoice[choice].failed++
		}
	}
	if failed {
		y.failed++
		y.details = append(y.details, fmt.Sprintf("%s: %s\n  %s\n%s", y.name, dir, strings.Join(p.Choices, " "), detail))
	}
}

// passed returns the share of the programs that met the requirement.
func (y *tally) passed() float64 { return float64(y.tried-y.failed) / float64(max(y.tried, 1)) }

// table lists the choices that fail more often than the rest, the most telling first.
func (y *tally) table(limit int) string {
	average := 1 - y.passed()
	excess := func(choice string) float64 {
		s := y.byChoice[choice]
		return (float64(s.failed) - average*float64(s.tried)) / math.Sqrt(float64(s.tried))
	}
	choices := slices.DeleteFunc(slices.Sorted(maps.Keys(y.byChoice)), func(c string) bool { return y.byChoice[c].failed == 0 })
	slices.SortStableFunc(choices, func(a, b string) int { return cmp.Compare(excess(b), excess(a)) })
	var b strings.Builder
	for _, choice := range choices[:min(limit, len(choices))] {
		fmt.Fprintf(&b, "%6d of %-5d %s\n", y.byChoice[choice].failed, y.byChoice[choice].tried, choice)
	}
	return b.String()
}

// report describes the first failures, and writes all of them to a file in dir.
func (y *tally) report(t *testing.T, dir string, fails bool) {
	t.Helper()
	heading := fmt.Sprintf("%s: %d of %d programs\n", y.name, y.failed, y.tried)
	path := filepath.Join(dir, strings.ReplaceAll(y.name, " ", "-")+".txt")
	check(t, writeFile(path, []byte(heading+y.table(len(y.byChoice))+"\n"+strings.Join(y.details, "\n"))))
	if !fails {
		t.Log(heading + y.table(5))
		return
	}
	rest := "all are listed in " + path
	if *keep == "" {
		rest = "run with -keep DIR to keep the programs"
	}
	t.Errorf("%s%s\n%s\n%s", heading, y.table(20), strings.Join(y.details[:min(max(*show, 0), y.failed)], "\n"), rest)
}
