package drivers

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
)

const parityFixture = checkout + "/testdata/parity"

// A rule joins this test with a line in the fixture that ends in "// want RULE".
func TestParity(t *testing.T) {
	p := newProject(t, parityFixture)
	got := lines(checkWithCommand(p).findings, func(f finding) string {
		return fmt.Sprintf("%s:%d %s", f.File, f.Line, f.Rule)
	})
	if want := p.wanted(); !slices.Equal(got, want) {
		t.Errorf("the command found\n%s\nbut the fixture wants\n%s", strings.Join(got, "\n"), strings.Join(want, "\n"))
	}
	sameInEveryDriver(t, fixture(parityFixture))
}

func TestParityWhenStrict(t *testing.T) {
	sameInEveryDriver(t, func(t *testing.T) *project {
		p := newProject(t, parityFixture)
		p.replace(".tenantvet.yml", "isolation:", "strict: true\nisolation:")
		return p
	})
}

// The parity fixture is clean where it has a suppression. This shows that it is
// the suppression that makes it so.
func TestAllow(t *testing.T) {
	forEachDriver(t, fixture(smallFixture), func(p *project, check func() report) {
		p.replace("store/store.go", scopedQuery, leakyQuery)
		p.expect("with a leak", check(), "store/store.go query")
		p.replace("store/store.go", "func (s *Store) Count", "//tenantvet:allow query the total is public\nfunc (s *Store) Count")
		p.expect("with the leak allowed", check())
	})
}

func sameInEveryDriver(t *testing.T, prepare func(*testing.T) *project) {
	want := lines(checkWithCommand(prepare(t)).findings, finding.String)
	if len(want) == 0 {
		t.Fatal("the command found nothing")
	}
	forEachDriver(t, prepare, func(p *project, check func() report) {
		for _, caches := range []string{"cold", "warm"} {
			r := check()
			if got := lines(r.findings, finding.String); !slices.Equal(got, want) || r.complaints != "" {
				p.t.Fatalf("with %s caches it lacks\n%s\nand adds\n%s\n(%d findings for %d)\n%s",
					caches, without(want, got), without(got, want), len(got), len(want), r.complaints)
			}
		}
	})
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
