package drivers

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"
)

const parityFixture = checkout + "/testdata/parity"

// A rule joins this test with a line in the fixture that ends in "// want RULE".
func TestEveryRuleIsCompared(t *testing.T) {
	p := newProject(t, parityFixture)
	got := lines(checkWithCommand(p).findings, func(f finding) string {
		return fmt.Sprintf("%s:%d %s", f.File, f.Line, f.Rule)
	})
	if want := p.wanted(); !slices.Equal(got, want) {
		t.Errorf("the command found\n%s\nbut the fixture wants\n%s", strings.Join(got, "\n"), strings.Join(want, "\n"))
	}
}

// The stages share one project and one gopls, so each also shows that no driver is stale.
func TestParity(t *testing.T) {
	for name, fixtures := range fixtureGroups(t) {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			p := assemble(t, fixtures)
			others := map[string]func() report{"gopls": startGopls(p).check}
			if *compile || !p.takesMinutesToCompile() {
				others["golangci-lint"], others["go vet"] = oneShot(checkWithGolangci)(p), oneShot(checkWithVet)(p)
			}
			p.agree("by default", others)
			p.makeStrict()
			found := p.agree("under strict", others)
			if len(found) == 0 {
				t.Fatal("the command found nothing")
			}

			p.succeed("tenantvet", append([]string{"baseline"}, p.patterns...)...)
			if left := p.agree("with a baseline", others); len(left) > 0 {
				t.Errorf("the baseline leaves %v", left)
			}

			p.removeBaselines()
			const rounds = 6 // one finding can hide another on its line
			for round := 0; round < rounds && len(found) > 0; round++ {
				p.allow(found)
				found = checkWithCommand(p).findings
			}
			if left := p.agree("with suppressions", others); len(left) > 0 {
				t.Errorf("the suppressions leave %v", left)
			}
		})
	}
}

// agree checks that the other drivers give the command's findings, and returns those.
func (p *project) agree(when string, others map[string]func() report) []finding {
	p.t.Helper()
	command := checkWithCommand(p)
	want := lines(command.findings, finding.String)
	for name, check := range others {
		start := time.Now()
		r := check()
		p.t.Logf("%s, %s took %.1f s", when, name, time.Since(start).Seconds())
		if got := lines(r.findings, finding.String); !slices.Equal(got, want) {
			p.t.Errorf("%s, %s lacks\n%s\nand adds\n%s\n(%d findings for %d)", when, name, without(want, got), without(got, want), len(got), len(want))
		}
		if (r.complaints == "") != (command.complaints == "") {
			p.t.Errorf("%s, %s complains of\n%s\nand the command of\n%s", when, name, r.complaints, command.complaints)
		}
	}
	p.t.Logf("%s: %d findings", when, len(want))
	return command.findings
}

func without(all, some []string) string {
	rest := slices.DeleteFunc(slices.Clone(all), func(line string) bool { return slices.Contains(some, line) })
	return strings.Join(rest, "\n")
}

// wanted returns the findings that the project's comments announce.
func (p *project) wanted() []string {
	marker := regexp.MustCompile(`/[/*] want (\w+)`)
	var want []string
	for _, file := range p.goFiles() {
		for i, line := range strings.Split(p.read(file), "\n") {
			if m := marker.FindStringSubmatch(line); m != nil {
				want = append(want, fmt.Sprintf("%s:%d %s", p.rel(file), i+1, m[1]))
			}
		}
	}
	slices.Sort(want)
	return want
}
