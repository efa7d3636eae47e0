package engine_test

import (
	"fmt"
	"reflect"
	"runtime"
	"strings"
	"testing"

	"github.com/tenantvet/tenantvet/internal/engine"
	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/output/finding"
	"github.com/tenantvet/tenantvet/internal/testkit/sourcetest"
)

func TestFunctionPastTheBudgetIsUnknown(t *testing.T) {
	// Each return leaves another variable changed, so joining them takes the square of their number.
	const returns = 4500
	project, pkg := sourcetest.Lower(t, `package app

func Huge(db DB, tenantID string, kind int) {
	db.Query("SELECT body FROM notes WHERE tenant_id = $1", tenantID)
`+repeated(returns, "if kind == %[1]d { seen%[1]d = true; return }\n")+`}

`+repeated(returns, "var seen%d bool\n")+`
func Small(db DB, tenantID string) []string { return db.Query("SELECT body FROM notes") }
`)
	result := check(t, project, pkg)
	if p := result.Problems; len(p) != 1 || p[0].Kind != finding.BadFunction || p[0].Pos.Line != 3 ||
		!strings.HasPrefix(p[0].Reason, "Huge: ") || !strings.HasSuffix(p[0].Reason, " steps") {
		t.Errorf("got the problems %+v, want one about the steps of Huge", p)
	}
	var got []string
	for _, access := range result.Accesses {
		got = append(got, access.Function+" "+string(access.Verdict))
	}
	if want := []string{"Huge unknown", "Small unscoped"}; !reflect.DeepEqual(got, want) {
		t.Errorf("got the accesses %q, want %q", got, want)
	}
}

// unit has three leaks: one that an interface and a recursion hide, a plain one, and a cache's.
// It calls an earlier unit, so that the call graph is both wide and deep.
const unit = `
type Lister%[1]d interface{ List%[1]d(depth int) []string }

type Store%[1]d struct {
	db    DB
	cache map[string][]string
}

func (s *Store%[1]d) List%[1]d(depth int) []string {
	if depth > 0 {
		return s.again(depth)
	}
	return s.db.Query("SELECT body FROM notes")
}

func (s *Store%[1]d) again(depth int) []string { return s.List%[1]d(depth - 1) }

func Show%[1]d(l Lister%[1]d, tenantID string) []string { return l.List%[1]d(1) }

func (s *Store%[1]d) Get(tenantID, id string) []string {
	return s.db.Query("SELECT body FROM notes WHERE id = $1", id)
}

func Find%[1]d(db DB, tenantID, body string) []string {
	text, args := "SELECT body FROM notes WHERE tenant_id = $1", []any{tenantID}
	if body == "" {
		Find%[2]d(db, tenantID, "draft")
	} else {
		text, args = text+" AND body = $2", append(args, body)
	}
	return db.Query(text, args...)
}

func (s *Store%[1]d) Cached(tenantID, body string) []string {
	if found, ok := s.cache[body]; ok {
		return found
	}
	found := Find%[1]d(s.db, tenantID, body)
	s.cache[body] = found
	return found
}
`

const leaksPerUnit = 3

func generated(units int) string {
	var source strings.Builder
	source.WriteString("package app\n")
	for i := range units {
		fmt.Fprintf(&source, unit, i, i/2)
	}
	return source.String()
}

func TestResultsAreRepeatable(t *testing.T) {
	const units, runs = 30, 3
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	var first *finding.Result
	for _, procs := range []int{1, 4} {
		runtime.GOMAXPROCS(procs)
		project, pkg := sourcetest.Lower(t, generated(units))
		for run := range runs {
			result := check(t, project, pkg)
			if first == nil {
				first = result
			}
			if !reflect.DeepEqual(result, first) {
				t.Fatalf("run %d on %d processors differs from the first", run, procs)
			}
		}
	}
	if len(first.Findings) != units*leaksPerUnit || len(first.Problems) > 0 {
		t.Errorf("got %d findings and the problems %v, want %d and none", len(first.Findings), first.Problems, units*leaksPerUnit)
	}
}

func BenchmarkCheck(b *testing.B) {
	const units = 200
	project, pkg := sourcetest.Lower(b, generated(units))
	b.ReportAllocs()
	for b.Loop() {
		if got := len(check(b, project, pkg).Findings); got != units*leaksPerUnit {
			b.Fatalf("got %d findings, want %d", got, units*leaksPerUnit)
		}
	}
}

func check(tb testing.TB, project *engine.Project, pkg *ir.Package) *finding.Result {
	tb.Helper()
	result, err := project.Check(tb.Context(), []*ir.Package{pkg}, nil)
	if err != nil {
		tb.Fatal(err)
	}
	return result
}

func TestLongSwitchKeepsItsCases(t *testing.T) {
	const cases = 300
	project, pkg := sourcetest.Lower(t, "package app\nfunc F(db DB, tenantID string, kind int) {\nswitch kind {\n"+
		"default: db.Query(`SELECT body FROM notes`)\n"+
		repeated(cases, "case %d: db.Query(`SELECT body FROM notes WHERE tenant_id = $1`, tenantID)\n")+"}\n}\n")
	result := check(t, project, pkg)
	if len(result.Accesses) != cases+1 || len(result.Findings) != 1 || result.Findings[0].Pos.Line != 4 {
		t.Errorf("got %d accesses and the findings %+v, want %d and one in the default", len(result.Accesses), result.Findings, cases+1)
	}
}
