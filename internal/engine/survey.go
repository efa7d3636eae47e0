package engine

import (
	"slices"
	"strings"

	"github.com/tenantvet/tenantvet/internal/codec"
	"github.com/tenantvet/tenantvet/internal/engine/eval"
	"github.com/tenantvet/tenantvet/internal/engine/facts"
	"github.com/tenantvet/tenantvet/internal/engine/memo"
	"github.com/tenantvet/tenantvet/internal/engine/reach"
	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/project/words"
)

// notes are what one function shows, whoever calls it.
type notes struct {
	// writes holds what it adds to the families of caches.
	writes []facts.Family
	tables []tableUse
	// checkedPaths holds the parameters of the path that it compares with the signed-in tenant.
	checkedPaths []string
	// comparesPerson is set if it compares a row with a person where that has no tenant.
	comparesPerson bool
	dismissals     []dismissal
}

type tableUse struct {
	name string
	// isFiltered is set if a statement filters it by tenant, and inContext if the function reads the tenant from a context.
	isFiltered, inContext bool
}

// survey looks at each function by itself, for what does not depend on who calls
// it: what is written to each cache, which receivers take their tenant from the
// context, and the filters that are skipped for an empty tenant.
func (j *judge) survey(functions []*eval.Function) {
	const several = 3
	// What is noted of one function must not rest on the notes of others.
	unsurveyed, unsalted := j.newFacts(j.pkgs), saltOf(j.project, nil)
	fromContext, all, comparing := map[siblingKey]int{}, map[siblingKey]int{}, 0
	var accessing []*eval.Function
	for _, f := range functions {
		if !f.HasEvents && !f.HasTests {
			continue
		}
		n := memo.Recall(j.memo, memo.KeyOf("notes", f.Digest, unsalted), j.codeNotes, func() *notes { return notesOf(f.Evaluation(), unsurveyed) })
		if j.dismissals = append(j.dismissals, n.dismissals...); f.Package.ForTests {
			continue
		}
		for _, write := range n.writes {
			j.families[write.Name] = j.families[write.Name].With(write)
		}
		for _, table := range n.tables {
			if table.isFiltered && j.project.PerConnection {
				j.project.Pooled[table.name] = true
			}
			if key := (siblingKey{receiverOf(f.Func), table.name}); key.receiver != "" {
				if all[key]++; table.inContext {
					fromContext[key]++
				}
			}
		}
		for _, name := range n.checkedPaths {
			j.project.CheckedPaths[name] = true
		}
		if n.comparesPerson {
			comparing++
		}
		if len(n.dismissals) > 0 {
			accessing = append(accessing, f)
		}
	}
	for key, methods := range fromContext {
		if 2*methods >= all[key] {
			j.siblings[key] = true
		}
	}
	j.project.PersonalRows = comparing >= several
	j.salt = saltOf(j.project, j.siblings)
	for _, f := range accessing {
		j.surveyOptional(f)
	}
}

func (j *judge) surveyOptional(f *eval.Function) {
	entry := &reach.Entry{Name: f.Func.Display}
	r := j.recall(memo.KeyOf("optional", f.Digest, j.salt), 0, func() *report {
		h := j.newHearing(&reach.Visit{Function: f, Entry: entry})
		h.findOptional()
		return h.report
	})
	j.criteria[f] = r.optional
	j.enterReport(r, &reach.Stop{Entry: entry})
}

// saltOf identifies what a hearing may know of the whole program's code without noting it in its premises.
func saltOf(project *facts.Project, siblings map[siblingKey]bool) uint64 {
	salt := codec.Hash(func(c *codec.Coder) {
		codec.Flags(c, &project.TenantInContext, &project.PersonalRows)
		for _, set := range []map[string]bool{project.HasLostCaller, project.CheckedPaths, project.Pooled} {
			codec.Map(c, &set, codec.Text, codeFlag)
		}
	})
	for key := range siblings {
		salt += ir.HashText(key.receiver + " " + key.table)
	}
	return salt
}

func notesOf(ev *eval.Evaluation, project *facts.Project) *notes {
	n := &notes{comparesPerson: slices.ContainsFunc(ev.Tests, comparesPerson), checkedPaths: checkedPaths(ev)}
	eachSite(ev, func(event *eval.Event, site ir.Site) {
		if event.What.(*eval.Access).Slot != nil && site.Action == ir.Insert {
			n.writes = append(n.writes, familyWritten(event, site, project))
		}
		if site.Store == ir.Table {
			n.noteTable(event, site)
		}
	})
	for i := range ev.Events {
		event := &ev.Events[i]
		if access, ok := event.What.(*eval.Access); ok {
			n.noteKeptRow(event, access)
			at := placeOf(event.Frame, event.Pos)
			n.dismissals = append(n.dismissals, dismissal{at, whyDismissed(at, access)})
		}
	}
	return n
}

func (n *notes) noteTable(event *eval.Event, site ir.Site) {
	i := slices.IndexFunc(n.tables, func(t tableUse) bool { return t.name == site.Name })
	if i < 0 {
		i, n.tables = len(n.tables), append(n.tables, tableUse{name: site.Name})
	}
	t := &n.tables[i]
	t.isFiltered, t.inContext = t.isFiltered || site.Action != ir.Insert && filtersByTenant(site), t.inContext || event.Knows.InContext
}

func filtersByTenant(site ir.Site) bool {
	return slices.ContainsFunc(facts.Required(site.Filter), func(leaf *ir.Term) bool { return leaf.Column().Boundary()&ir.Outer != 0 })
}

func checkedPaths(ev *eval.Evaluation) (names []string) {
	note := func(given, own *ir.Term) {
		if column, ok := facts.ColumnOf(given); ok && column.Site.Is(ir.Root) && len(facts.Required(column.Site.Filter)) == 1 {
			given = facts.Required(column.Site.Filter)[0].Value() // what the tenant's row was loaded by
		}
		if facts.SourceOf(given) == facts.Client && facts.OriginOf(given) == ir.FromPath && own.Mark().IsTenant() && facts.IsActors(own) {
			names = append(names, facts.Describe(given))
		}
	}
	for _, test := range ev.Tests {
		if test != nil && test.Fact.Kind == ir.KindSame {
			note(test.Fact.Left(), test.Fact.Right())
			note(test.Fact.Right(), test.Fact.Left())
		}
	}
	return names
}

func comparesPerson(test *ir.Path) bool {
	if test == nil || test.Fact.Kind != ir.KindSame || !words.IsPerson(facts.NamesIn(test.Fact.Left())) || !words.IsPerson(facts.NamesIn(test.Fact.Right())) {
		return false
	}
	return slices.ContainsFunc(slices.Collect(test.Facts), func(fact *ir.Term) bool {
		return fact.Kind == ir.KindIsEmpty && fact.Inner().Mark().Boundary()&ir.Outer != 0 && fact.Inner().Bare().Kind == ir.KindField && !fact.Has(ir.HasContext)
	})
}

// eachSite visits the accesses that a function has as its own.
func eachSite(ev *eval.Evaluation, visit func(*eval.Event, ir.Site)) {
	for i := range ev.Events {
		if access, ok := ev.Events[i].What.(*eval.Access); ok && !access.Wrapped {
			for _, site := range access.Sites {
				visit(&ev.Events[i], site)
			}
		}
	}
}

// A siblingKey is the methods of one type that touch one table.
type siblingKey struct{ receiver, table string }

func receiverOf(fn *ir.Func) string {
	if !fn.Is(ir.IsMethod) {
		return ""
	}
	return strings.Replace(fn.Name[:strings.LastIndexByte(fn.Name, '.')], "*", "", 1)
}

func goesByID(site ir.Site) bool {
	return slices.ContainsFunc(facts.Required(site.Filter), func(leaf *ir.Term) bool { return leaf.Column()&ir.RowID != 0 })
}

func takesContext(fn *ir.Func) bool {
	return slices.ContainsFunc(fn.Vars, func(v ir.Var) bool { return v.Class.Is(ir.Context) })
}
