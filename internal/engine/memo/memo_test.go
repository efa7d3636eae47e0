package memo_test

import (
	"encoding/json"
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/diff"

	"github.com/tenantvet/tenantvet/internal/codec"
	"github.com/tenantvet/tenantvet/internal/engine"
	"github.com/tenantvet/tenantvet/internal/engine/budget"
	"github.com/tenantvet/tenantvet/internal/engine/memo"
	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/project/config"
	"github.com/tenantvet/tenantvet/internal/project/schema"
	"github.com/tenantvet/tenantvet/internal/testkit/sourcetest"
)

// squares asks a memo for those of the numbers below n, and returns how many it had to work out.
func squares(t *testing.T, m *memo.Memo, n int) (computed int) {
	for i := range n {
		got := memo.Recall(m, memo.KeyOf("square", uint64(i)), codec.Number, func() *int {
			computed++
			return new(i * i)
		})
		if *got != i*i {
			t.Fatalf("got %d for the square of %d", *got, i)
		}
	}
	return computed
}

func TestOnlyRecentStepsAreWrittenWhileTheyAreFew(t *testing.T) {
	var stored memo.Volumes
	for _, run := range []struct {
		steps, computed                      int
		isPassing, writesWhole, writesRecent bool
	}{
		{steps: 1000, computed: 1000, isPassing: true, writesWhole: true, writesRecent: true},
		{steps: 1000},
		{steps: 1010, computed: 10, writesRecent: true},
		{steps: 1020, computed: 10, writesRecent: true},
		{steps: 1005},
		{steps: 1500, computed: 480, writesRecent: true},
		{steps: 1510, computed: 10, isPassing: true, writesRecent: true},
		{steps: 1520, computed: 10, writesWhole: true, writesRecent: true},
		{steps: 1520},
	} {
		m := memo.Open(stored)
		computed := squares(t, m, run.steps)
		changed := m.Changed(run.isPassing)
		if computed != run.computed || (changed.Whole != nil) != run.writesWhole || (changed.Recent != nil) != run.writesRecent {
			t.Fatalf("want %+v, got %d computed and volumes of %d and %d bytes", run, computed, len(changed.Whole), len(changed.Recent))
		}
		if run.writesWhole {
			stored.Whole = changed.Whole
		}
		if run.writesRecent {
			stored.Recent = changed.Recent
		}
	}
}

func TestVolumeThatIsCutShortIsEmpty(t *testing.T) {
	const steps = 20
	m := memo.Open(memo.Volumes{})
	squares(t, m, steps)
	whole := m.Changed(false).Whole
	for size := range whole {
		if computed := squares(t, memo.Open(memo.Volumes{Whole: whole[:size]}), steps); computed != steps {
			t.Fatalf("%d of %d bytes gave %d steps", size, len(whole), steps-computed)
		}
	}
	m = memo.Open(memo.Volumes{Whole: whole})
	squares(t, m, 2*steps)
	recent := m.Changed(false).Recent
	for size := range recent {
		if computed := squares(t, memo.Open(memo.Volumes{Whole: whole, Recent: recent[:size]}), 2*steps); computed != steps {
			t.Fatalf("%d of %d recent bytes left %d steps", size, len(recent), computed)
		}
	}
}

// With any part of the memo missing, steps that are taken again work on what others have stored.
// So this fails if a stored form lacks something that a verdict of the fixtures rests on.
func TestResultIsTheSameWhateverTheMemoHas(t *testing.T) {
	for _, name := range []string{"stores", "agents", "services", "declared", "pooled", "people", "orms", "chains", "hooks"} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			project, pkgs := lowerFixtures(t, name)
			checkWithParts(t, project, pkgs)
		})
	}
}

func TestBudgetsRunOutAlikeWhateverTheMemoHas(t *testing.T) {
	var source strings.Builder
	source.WriteString(`package app
func byID(db DB, id string) []string { return db.Query("SELECT body FROM notes WHERE id = $1", id) }
func relay(db DB, id string) []string { return byID(db, id) }
func Leak(db DB, tenantID string) []string { return db.Query("SELECT body FROM notes") }
func Many(db DB, tenantID string) {
`)
	for i := range 2 * budget.Contexts {
		fmt.Fprintf(&source, "relay(db, `id %d`)\n", i)
	}
	project, pkg := sourcetest.Lower(t, source.String()+"}\n")
	checkWithParts(t, project, []*ir.Package{pkg})
}

func checkWithParts(t *testing.T, project *engine.Project, pkgs []*ir.Package) {
	check := func(m *memo.Memo) []byte {
		result, err := project.Check(t.Context(), pkgs, m)
		if err != nil || len(result.Findings) == 0 {
			t.Fatalf("got no findings, and the error %v", err)
		}
		printed, err := json.MarshalIndent(result, "", " ")
		if err != nil {
			t.Fatal(err)
		}
		return append(printed, '\n')
	}
	first := memo.Open(memo.Volumes{})
	want, stored := check(first), first.Changed(false)
	for seed, percent := range []uint64{0, 20, 50, 80} {
		m := memo.Open(stored)
		m.Forget(func(key memo.Key) bool { return ir.Mix(uint64(key), uint64(seed))%100 < percent })
		if changes := diff.Diff("fresh", want, "recalled", check(m)); changes != nil {
			t.Errorf("without %d%% of the memo:\n%s", percent, changes)
		}
		if percent == 0 && m.Computed() > 0.01 {
			t.Errorf("%.3f of the steps were taken again with nothing changed", m.Computed())
		}
	}
}

// lowerFixtures lowers a module of them, for a strict analysis.
func lowerFixtures(t *testing.T, name string) (*engine.Project, []*ir.Package) {
	dir, err := filepath.Abs(filepath.Join("../../../testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	cfg, err := config.Find(dir)
	if err != nil {
		t.Fatal(err)
	}
	cfg.Strict = true
	tables, err := schema.Scan(dir, cfg, nil)
	if err != nil {
		t.Fatal(err)
	}
	project, err := engine.NewProject(cfg, tables)
	if err != nil {
		t.Fatal(err)
	}
	return project, sourcetest.LowerPackages(t, project, dir, "./...")
}
