package engine

import (
	"cmp"
	"slices"
	"strings"

	"github.com/tenantvet/tenantvet/internal/engine/eval"
	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/output/rule"
	"github.com/tenantvet/tenantvet/internal/project/words"
)

// caches judges a function's accesses to caches. Those with the same handle and
// key stand or fall together, at the first of them.
func (j *judge) caches(accesses []*access) {
	slices.SortStableFunc(accesses, func(a, b *access) int { return cmp.Compare(a.pos.Line, b.pos.Line) })
	var groups [][]*access
	index := map[[2]uint64]int{}
	for _, a := range accesses {
		id := [2]uint64{ir.HashText(a.cacheName()), a.site.Key.Bare().Hash()}
		i, ok := index[id]
		if !ok {
			i, index[id], groups = len(groups), len(groups), append(groups, nil)
		}
		groups[i] = append(groups[i], a)
	}
	for _, group := range groups {
		e := &entry{access: group[0], group: group}
		e.judgeKey()
		for _, a := range group {
			if a != e.access {
				a.verdict, a.reason, a.delegates = e.verdict, e.reason, e.delegates
				a.twin = e.judgement
			}
			// A key that is only an id is no wrapper's: it is not followed far.
			key := a.site.Key
			wrapped := e.outcome.Level == eval.Opaque && key.FromCaller() && !key.Has(ir.HasTenant) && len(ir.Derived(0, key).Args) <= 2
			if e.passOn && (wrapped || len(a.trail) < 3) {
				a.flags |= e.flags & ir.Held
				a.leave(ir.Relower, a.site.Term())
			}
		}
		if e.end(); e.allow != nil {
			for _, a := range group[1:] {
				a.exempt(e.reason)
				a.leaves = nil
			}
		}
		for _, a := range group[1:] {
			if a.end(); a.allow == nil && e.defect != nil {
				// A suppression at any access of the key covers its one finding.
				if allow := allowAt(a.Package, a.pos, e.defect.rule); allow != nil {
					e.allow, e.defect = allow, nil
					e.exempt("allowed: " + allow.Reason)
				}
			}
		}
	}
}

// An entry is the accesses of one function to one key of one cache.
type entry struct {
	*access
	group   []*access
	outcome eval.Outcome
	content content
	needs   ir.Boundary
	// passOn is set if the callers have to judge the accesses.
	passOn bool
}

// cacheName tells a cache from the others that a package uses.
func (a *access) cacheName() string {
	if a.site.Is(ir.Remote) {
		return "server"
	}
	handle := a.handle()
	name := eval.Describe(handle)
	if owner, _, ok := strings.Cut(a.Func.Display, "."); ok && handle.Root().IsReceiver() && len(a.trail) <= 1 {
		name = owner + "." + name
	}
	if a.site.Is(ir.Variable) {
		name += " " + a.site.Name
	}
	return name
}

// handle returns the cache itself. One that is made on a miss and then kept is the kept one.
func (a *access) handle() *ir.Term {
	handle := a.site.Partition
	if items := handle.Items(); handle.Bare().Kind == ir.KindList {
		handle = items[0]
	}
	alts := slices.DeleteFunc(alternatives(handle), isFresh)
	if len(alts) == 0 {
		return ir.Zero
	}
	return alts[0]
}

// isFresh reports whether a container was made by the function that uses it.
func isFresh(handle *ir.Term) bool {
	switch handle.Root().Kind {
	case ir.KindZero, ir.KindRecord, ir.KindOverlay, ir.KindList:
		return true
	}
	return eval.IsConstructed(handle.Root())
}

func (e *entry) judgeKey() {
	site, handle := e.site, e.handle()
	local := !site.Is(ir.Remote | ir.BySignature)
	if e.subject = cmp.Or(site.Name, eval.Describe(handle)); local && handle.IsZero() {
		return
	}
	key := keyAtoms(site.Key, eval.Keeps(site.Key, ir.Outer) == eval.Yes)
	for _, a := range e.group {
		if a.site.Action == ir.Insert {
			content, needs := contentOf(a.sure, a.site.Value, key)
			e.content, e.needs = max(e.content, content), e.needs|needs
		}
	}
	pred := keyPredicate(site.Key, e.hand.Source >= eval.InContext)
	e.outcome = e.sure.Restrict(pred, ir.Outer)
	switch {
	case eval.Keeps(handle, ir.Outer) == eval.Yes && (!handle.Root().IsReceiver() || !site.Is(ir.Remote)),
		local && handle.Root().IsReceiver() && e.Func.Is(ir.IsMethod) && e.Func.Vars[0].Mark.Boundary()&ir.Outer != 0:
		e.scoped("the cache is the tenant's own")
	case site.Action == ir.Scan:
		if e.inHand() {
			e.unknown("it reads the whole cache")
			e.strictly(rule.CacheKey, rule.WholeCache, nil)
		}
	case e.outcome.Level >= eval.Claimed:
		e.keyed(pred)
	case e.outcome.Level == eval.Optional:
		if e.content >= rowByID || site.Is(ir.Keyed) || e.content == awaited || e.skipsLoad(key) {
			e.optional(e.outcome)
		}
	case site.Key.FromCaller() && len(e.trail) <= 1 && e.ignoresTenant():
		e.lacks(e.rule())
	case eval.Keeps(handle, ir.Outer) == eval.Maybe && local, e.outcome.Level == eval.Opaque:
		e.undecided()
	case site.Is(ir.Keyed):
		e.remembered()
	default:
		e.unkeyed(key)
	}
}

// keyed judges an entry whose key has the tenant, or an id that is the tenant's.
func (e *entry) keyed(pred *ir.Term) {
	byTenant := slices.ContainsFunc(e.outcome.Leaves, func(leaf *ir.Term) bool { return ir.Column(leaf.Num).Boundary() != 0 })
	if !byTenant && e.content < rowByID && !e.site.Is(ir.Keyed) {
		return // a value that is no tenant's
	}
	e.scoped("its key has the tenant")
	e.tenants(e.outcome.Leaves)
	if slices.ContainsFunc(e.group, func(a *access) bool { return a.site.Action == ir.Insert }) {
		e.family = &family{name: e.familyName(), byTenant: byTenant, restricted: e.content.isLoad()}
	}
	for b := range (e.needs &^ ir.Outer).Each {
		if e.sure.Restrict(pred, b).Level < eval.ByID {
			e.site.Column = e.world.Words.Word(b)
			e.report(e.rule(), rule.KeyLacksTenant, e.site.Key)
		}
	}
	if runsTogether(e.site.Key) {
		e.strictly(rule.CacheKey, rule.NoDelimiter, e.site.Key)
	}
}

// undecided judges an entry whose key or cache cannot be read here.
func (e *entry) undecided() {
	e.passOn = slices.ContainsFunc(e.outcome.Leaves, func(leaf *ir.Term) bool { return leaf.Args[0].Has(ir.HasParam) })
	if e.delegates = e.passOn; e.content >= rowByID || e.site.Is(ir.Keyed) {
		e.unknown("its key cannot be read")
		if !e.site.Key.FromCaller() {
			e.unproved(rule.Unproved, e.site.Key).held = held
		}
	}
}

// remembered judges an entry of an agent's memory whose key lacks the tenant.
func (e *entry) remembered() {
	key := e.site.Key
	e.unknown("it goes by a key of unproved origin")
	_, constant := key.Literal()
	switch {
	case e.flags&ir.Held != 0:
	case e.bySecret():
		e.verdict = "" // a login session
	case e.inHand() && e.lenient.Restrict(keyPredicate(key, true), ir.Outer).Level < eval.Claimed, constant && e.event.Scope.Serves():
		e.lacks(rule.Memory)
	case key.FromCaller() && e.outcome.Level != eval.ByID:
		e.passOn, e.delegates = true, true
	default:
		e.unproved(rule.UnprovedID, key).held = heldIfPrivate
		e.passOn = key.FromCaller()
	}
}

// unkeyed judges an entry of a cache whose key lacks the tenant.
func (e *entry) unkeyed(key map[uint64]bool) {
	site, byID := e.site, e.outcome.Level == eval.ByID
	reads := slices.ContainsFunc(e.group, func(a *access) bool { return a.site.Action == ir.Read })
	checked := reads && e.checkedAfter(false) || byID && e.lenient.Restrict(keyPredicate(site.Key, true), ir.Outer).Level == eval.Scoped
	switch {
	case e.flags&ir.Held != 0:
		e.unknown("its key lacks the tenant")
		e.passOn = e.Func.Is(ir.IsPrivate)
	case checked:
		e.scoped("what it holds passes an owner check")
	case e.content == provided:
		e.lacks(rule.PromptCache)
	case e.bySecret() && e.content != answered:
	case len(e.trail) > 1 && !e.isCache(): // some map, far below
	case e.content == computed && !reads && site.Is(ir.Remote) && !site.Key.FromCaller() && !site.Key.Has(ir.HasInput):
		// a queue or a log, whose records carry their tenant
	case !byID && (e.content >= answered || e.content >= computed && e.handName() != "" && (!reads || e.servesHit() || e.isCache())),
		reads && (e.content.isLoad() && e.servesHit() || e.skipsLoad(key)),
		e.inHand() && e.content >= awaited && site.Key.Has(ir.HasTenant) && !byID: // only an inner boundary
		e.lacks(rule.CacheKey)
	case e.content >= rowByID, e.content == unseen && (e.inHand() || e.tenantInContext()):
		e.unknown("its key rests on an id being unique across tenants")
		if e.content == unseen {
			e.reason = "what it holds is loaded out of sight"
		}
		e.unproved(map[bool]rule.Kind{true: rule.RowIDKey, false: rule.Unproved}[byID], site.Key).held = heldIfPrivate
		e.passOn = site.Key.FromCaller() || site.Value.FromCaller()
		e.family = &family{name: e.familyName(), restricted: e.content.isLoad()}
	default:
		if e.content == common && len(e.group) > 1 && slices.ContainsFunc(e.group, func(a *access) bool { return a.site.Action == ir.Insert }) {
			return // it fills the cache itself, with what is the same for everyone
		}
		e.passOn = !e.inHand() && site.Key.FromCaller() || e.content == awaited
		e.delegates = e.passOn
		e.readsFamily(reads, byID)
	}
}

// bySecret reports whether the key is a token or the like, which stands for its holder.
func (e *entry) bySecret() bool {
	return e.outcome.Level == eval.ByID && !slices.ContainsFunc(e.outcome.Leaves, func(leaf *ir.Term) bool { return ir.Column(leaf.Num)&ir.RowID != 0 })
}

// readsFamily prepares the defects that a read has if other functions write tenant data there.
func (e *entry) readsFamily(reads, byID bool) {
	prefix, more := keyPrefix(e.site.Key)
	if !reads || !more && (prefix == "" || !e.site.Is(ir.Remote)) || e.site.Key.Has(ir.HasResult) || prefix == "" && (e.site.Is(ir.Remote|ir.BySignature) || !e.inHand()) {
		return
	}
	e.family = &family{name: e.familyName()}
	if prefix != "" || !byID && e.servesHit() && !e.handle().Has(ir.HasResult) {
		e.family.ifByTenant = e.newDefect(rule.CacheKey, rule.KeysDiffer, e.site.Key)
	}
	if e.inHand() && e.servesHit() && !byID {
		e.family.ifRestricted = e.newDefect(rule.CacheKey, rule.KeyLacksTenant, e.site.Key)
		e.family.ifRestricted.once = []string{e.familyName()}
	}
}

func (e *entry) familyName() string {
	prefix, _ := keyPrefix(e.site.Key)
	return e.cacheName() + " " + prefix
}

// lacks reports the key. One bad key or variable is one finding, however often it is used.
func (e *entry) lacks(name rule.Name) {
	e.unknown("its key lacks the tenant")
	d := e.report(name, rule.KeyLacksTenant, e.site.Key)
	prefix, _ := keyPrefix(e.site.Key)
	d.once = []string{e.Func.Name + " " + givenParts(e.site.Key)}
	if prefix != "" || e.site.Is(ir.Variable) || !e.site.Is(ir.Remote|ir.BySignature) && (e.event.Duty == nil || len(e.trail) > 1) {
		d.once = append(d.once, e.familyName())
	}
	if e.site.Is(ir.Variable) {
		d.Kind = rule.SharedVariable
	}
	if handle := e.handle(); e.site.Key.FromCaller() && e.Func.Is(ir.IsPrivate) || handle.FromCaller() && !e.site.Is(ir.Remote) ||
		e.site.Is(ir.Variable) && handle.Has(ir.HasParam) {
		d.held, e.passOn = held, true
		e.flags |= ir.Held
	}
}

// skipsLoad reports whether a hit is returned in place of a load of the same
// thing that the tenant restricts.
func (e *entry) skipsLoad(key map[uint64]bool) bool {
	for _, returned := range e.Returns {
		var hit, load bool
		for _, alt := range alternatives(returned) {
			results := eval.Results(alt)
			if len(results) == 1 && slices.ContainsFunc(e.group, func(a *access) bool { return eval.IsResultOf(results[0], a.site) }) {
				hit = true
			} else if c, _ := contentOf(e.sure, alt, nil); c.isLoad() {
				eval.Values(alt, ir.HasParam|ir.HasInput, func(t *ir.Term) bool {
					load = load || key[t.Hash()] && !t.Root().IsReceiver()
					return t.Kind != ir.KindSite || t.Site().Store != ir.Cache
				})
			}
		}
		if hit && load {
			return true
		}
	}
	return false
}

// servesHit reports whether what is read from the cache leaves the function.
// A registry of running things, by id, is only consulted.
func (e *entry) servesHit() bool {
	return slices.ContainsFunc(e.Uses, func(use eval.Use) bool {
		return slices.ContainsFunc(eval.Results(use.Value), func(result *ir.Term) bool {
			return slices.ContainsFunc(e.group, func(a *access) bool { return eval.IsResultOf(result, a.site) })
		})
	})
}

// isCache reports whether the store is made for caching, as opposed to being a
// map that might be anything.
func (e *entry) isCache() bool {
	return e.site.Partition.Mark()&ir.LongLived == 0 && !e.site.Partition.Has(ir.HasResult) || words.IsCacheName(e.subject)
}

// ignoresTenant reports whether the function is given a tenant for this entry and makes no use of it.
func (e *entry) ignoresTenant() bool {
	writes := slices.ContainsFunc(e.group, func(a *access) bool { return a.site.Action == ir.Insert })
	if e.Func.Is(ir.IgnoresTenant) {
		return e.content >= awaited && (e.content != unseen || e.outcome.Level == eval.ByID) || e.site.Is(ir.Remote) && len(e.group) == 1 || e.Func.Role.Known && !writes
	}
	// A cache's own method may hand the tenant to a key builder that drops it.
	if e.hand.Source != eval.InParameter || !e.Func.Role.Known || e.Func.Role.Store != ir.Cache || writes && e.content != awaited {
		return false
	}
	return !slices.ContainsFunc(e.Events, func(event eval.Event) bool { return event.Term.Has(ir.HasTenant) }) && !e.checkedAfter(false)
}
