package engine

import (
	"slices"
	"strings"

	"github.com/tenantvet/tenantvet/internal/engine/eval"
	"github.com/tenantvet/tenantvet/internal/engine/facts"
	"github.com/tenantvet/tenantvet/internal/engine/reach"
	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/project/words"
)

// survey looks at each function by itself, for what does not depend on who calls
// it: what is written to each cache, which receivers take their tenant from the
// context, and the filters that are skipped for an empty tenant.
func (j *judge) survey(evaluations []*eval.Evaluation) {
	j.project.Pooled = map[string]bool{}
	j.families, j.siblings = map[string]facts.Family{}, map[siblingKey]bool{}
	fromContext, all := map[siblingKey]map[string]bool{}, map[siblingKey]map[string]bool{}
	note := func(methods map[siblingKey]map[string]bool, key siblingKey, name string) {
		if methods[key] == nil {
			methods[key] = map[string]bool{}
		}
		methods[key][name] = true
	}
	eachAccess(evaluations, func(ev *eval.Evaluation, event *eval.Event, site ir.Site) {
		j.noteWrite(event, site)
		if j.project.PerConnection && site.Store == ir.Table && site.Action != ir.Insert && filtersByTenant(site) {
			j.project.Pooled[site.Name] = true
		}
		if key := (siblingKey{receiverOf(ev.Func), site.Name}); site.Store == ir.Table && key.receiver != "" {
			if note(all, key, ev.Func.Name); event.Knows.InContext {
				note(fromContext, key, ev.Func.Name)
			}
		}
	})
	j.noteKeptRows(evaluations)
	j.project.PersonalRows, j.project.CheckedPaths = hasPersonalRows(evaluations), checkedPaths(evaluations)
	for key, methods := range fromContext {
		j.siblings[key] = 2*len(methods) > len(all[key])-1
	}
	eachAccess(evaluations, func(ev *eval.Evaluation, event *eval.Event, site ir.Site) {
		if !site.Term().Has(ir.HasTenant) && event.Path == nil || event.Frame.Func.Display != ev.Func.Display {
			return
		}
		a := j.writtenAccess(event, site)
		a.Site.Filter = withPlainHandle(event.What.(*eval.Access).Term, site.Filter, facts.Actor{Kind: facts.Tenant})
		if fault, ok := j.blames.Blamer(a).Optional(); ok && !j.proofs.Prover(a).IsEnforced() && !slices.Contains(j.config.Schema.Shared, site.Name) {
			j.noteOptional(j.oblige(&reach.Visit{Evaluation: ev, Entry: &reach.Entry{Name: ev.Func.Display}}, event, a, fault))
		}
	})
}

func filtersByTenant(site ir.Site) bool {
	return slices.ContainsFunc(facts.Required(site.Filter), func(leaf *ir.Term) bool { return leaf.Column().Boundary()&ir.Outer != 0 })
}

// checkedPaths returns the parameters of the path that some function compares with the signed-in tenant.
func checkedPaths(evaluations []*eval.Evaluation) map[string]bool {
	names := map[string]bool{}
	note := func(given, own *ir.Term) {
		if column, ok := facts.ColumnOf(given); ok && column.Site.Is(ir.Root) && len(facts.Required(column.Site.Filter)) == 1 {
			given = facts.Required(column.Site.Filter)[0].Value() // what the tenant's row was loaded by
		}
		if facts.SourceOf(given) == facts.Client && facts.OriginOf(given) == ir.FromPath && own.Mark().IsTenant() && facts.IsActors(own) {
			names[facts.Describe(given)] = true
		}
	}
	for _, ev := range evaluations {
		for _, test := range ev.Tests {
			if !ev.Package.ForTests && test != nil && test.Fact.Kind == ir.KindSame {
				note(test.Fact.Left(), test.Fact.Right())
				note(test.Fact.Right(), test.Fact.Left())
			}
		}
	}
	return names
}

// hasPersonalRows reports whether several functions compare a row with a person where it has no tenant.
func hasPersonalRows(evaluations []*eval.Evaluation) bool {
	const several = 3
	lacksTenant := func(fact *ir.Term) bool {
		return fact.Kind == ir.KindIsEmpty && fact.Inner().Mark().Boundary()&ir.Outer != 0 && fact.Inner().Bare().Kind == ir.KindField && !fact.Has(ir.HasContext)
	}
	comparesPerson := func(test *ir.Path) bool {
		if test == nil || test.Fact.Kind != ir.KindSame || !words.IsPerson(facts.NamesIn(test.Fact.Left())) || !words.IsPerson(facts.NamesIn(test.Fact.Right())) {
			return false
		}
		return slices.ContainsFunc(slices.Collect(test.Facts), lacksTenant)
	}
	found := 0
	for _, ev := range evaluations {
		if !ev.Package.ForTests && slices.ContainsFunc(ev.Tests, comparesPerson) {
			found++
		}
	}
	return found >= several
}

// eachAccess visits the accesses that functions have as their own.
func eachAccess(evaluations []*eval.Evaluation, visit func(*eval.Evaluation, *eval.Event, ir.Site)) {
	eachAccessEvent(evaluations, func(ev *eval.Evaluation, event *eval.Event, access *eval.Access) {
		if !access.Wrapped {
			for _, site := range access.Sites {
				visit(ev, event, site)
			}
		}
	})
}

// eachAccessEvent visits every access outside test code, also those that a wrapper leaves to its callers.
func eachAccessEvent(evaluations []*eval.Evaluation, visit func(*eval.Evaluation, *eval.Event, *eval.Access)) {
	for _, ev := range evaluations {
		for i := 0; i < len(ev.Events) && !ev.Package.ForTests; i++ {
			if access, ok := ev.Events[i].What.(*eval.Access); ok {
				visit(ev, &ev.Events[i], access)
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

// familyNames returns the name of the entries of a cache whose keys start like a
// site's, and the name that they have in the cache's own methods.
func familyNames(event *eval.Event, site ir.Site) (full, own string) {
	access := event.What.(*eval.Access)
	prefix, _ := facts.KeyPrefix(site.Key)
	if site.Is(ir.Remote) {
		return "server " + prefix, "server " + prefix
	}
	function := event.Frame.Func.Display
	if len(access.Through) > 0 {
		function = access.Through[len(access.Through)-1]
	}
	owner, _, isMethod := strings.Cut(function, ".")
	if !isMethod || facts.SourceOf(facts.Handle(site)) == facts.Held {
		owner = event.Frame.Package.Path
	}
	cache := access.Slot.Cache
	return owner + " " + cache + " " + prefix, owner + " " + cache[strings.LastIndexByte(cache, '.')+1:] + " " + prefix
}

func (j *judge) noteWrite(event *eval.Event, site ir.Site) {
	if event.What.(*eval.Access).Slot == nil || site.Action != ir.Insert {
		return
	}
	name, _ := familyNames(event, site)
	family := j.families[name]
	family.Seen = true
	content, _ := j.project.ContentOf(site.Value, site.Key)
	// A key with a new id in it can be read only by those who are given all of it.
	isNew := func(part *ir.Term) bool { return facts.SourceOf(part) == facts.New }
	if facts.Keeps(site.Key, ir.Outer) && !slices.ContainsFunc(facts.Atoms(site.Key), isNew) {
		family.ByTenant = true
	} else {
		family.Loaded, family.Rows = family.Loaded || content.IsLoad(), family.Rows || content >= facts.RowByID
	}
	j.families[name] = family
}

// noteKeptRows notes the maps in which a wrapper keeps a tenant's struct under its id, even if nothing is seen to call it.
func (j *judge) noteKeptRows(evaluations []*eval.Evaluation) {
	eachAccessEvent(evaluations, func(_ *eval.Evaluation, event *eval.Event, access *eval.Access) {
		if access.Slot == nil || len(access.Sites) != 1 {
			return
		}
		if site := access.Sites[0]; site.Action == ir.Insert && !site.Is(ir.Remote|ir.BySignature) && facts.IsUnderOwnID(site) && site.Value.Has(ir.HasTenant) {
			name, _ := familyNames(event, site)
			family := j.families[name]
			family.Seen, family.Rows = true, true
			j.families[name] = family
		}
	})
}

func (j *judge) familyOf(event *eval.Event, site ir.Site) facts.Family {
	full, own := familyNames(event, site)
	family, ok := j.families[full]
	if !ok {
		family = j.families[own]
	}
	// Types of one name in two packages are two caches, with a finding each.
	if family.Name = full; len(event.What.(*eval.Access).Through) == 0 && !site.Is(ir.Remote) {
		family.Name = event.Frame.Package.Path + " " + full
	}
	return family
}
