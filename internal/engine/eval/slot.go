package eval

import (
	"slices"
	"strings"

	"github.com/tenantvet/tenantvet/internal/engine/budget"
	"github.com/tenantvet/tenantvet/internal/engine/facts"
	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/project/words"
)

// settleSlots gathers the accesses of each key of each cache.
func (e *evaluator) settleSlots() {
	type slotKey struct {
		cache string
		key   uint64
	}
	slots := map[slotKey]*facts.Slot{}
	var order []*facts.Slot
	keys := map[*facts.Slot]*ir.Term{}
	readAt := map[*facts.Slot]int{}
	for i, event := range e.Events {
		access, ok := event.What.(*Access)
		if !ok || len(access.Sites) == 0 || !facts.IsEntry(access.Sites[0]) {
			continue
		}
		site := access.Sites[0]
		id := slotKey{cacheName(site), site.Key.Identity()}
		slot := slots[id]
		if slot == nil {
			slot = &facts.Slot{Cache: id.cache, Holds: ir.Zero, IgnoresTenant: e.ignoresTenant(event)}
			slot.DropsTenant = slices.ContainsFunc(e.bareKeys, site.Key.Contains)
			slots[id], order, keys[slot] = slot, append(order, slot), site.Key
		}
		access.Slot, slot.IsChannel = slot, slot.IsChannel || site.Is(ir.Message)
		switch site.Action {
		case ir.Insert:
			if slot.Written = true; len(slot.Holds.Items()) < budget.Conjuncts || site.Value.Has(ir.HasTenant) && !slot.Holds.Has(ir.HasTenant) {
				slot.Holds = ir.Append(slot.Holds, ir.List(Compact(site.Value)))
			}
			if guard := guardOf(site, event.Path); guard != nil {
				slot.Holds = ir.Append(slot.Holds, ir.List(guard)) // a hit skips that too
			}
			slot.Holds = ir.Append(slot.Holds, ir.List(groundsOf(site, event.Path)...))
			if slot.IsRead() && isDecision(site.Value) {
				slot.Holds = ir.Append(slot.Holds, ir.List(tenantsAsked(e.Events[readAt[slot]+1:i])...))
			}
			slot.Served = slot.Served || site.Is(ir.Variable) || site.Is(ir.Single)
		case ir.Read:
			slot.Hits, readAt[slot] = append(slot.Hits, access.Rows), i
		}
	}
	if len(order) == 0 {
		return
	}
	leaving := map[ir.RowsID]bool{}
	for _, use := range slices.Concat(e.Uses, e.Returns) {
		for _, result := range use.Value.Results() {
			leaving[result.RowsID()] = true
		}
	}
	for _, slot := range order {
		slot.Served = slot.Served || slices.ContainsFunc(slot.Hits, func(id ir.RowsID) bool { return leaving[id] })
		slot.Counts = len(e.Func.Results) > 0 && slices.ContainsFunc(slot.Holds.Items(), func(value *ir.Term) bool { return isStep(slot, value) })
		if !slot.Written && slot.Served {
			slot.Holds = e.loadedInstead(slot, keys[slot])
			if i := slices.IndexFunc(order, func(other *facts.Slot) bool { return other.Written && isSameFamily(slot, other, keys) }); i >= 0 {
				slot.Holds, slot.FilledApart = ir.Append(slot.Holds, order[i].Holds), true // a batch is read by its ids, and filled by those of its rows
			}
		} else if slot.Served && slices.ContainsFunc(slot.Holds.Results(), isAnswer) {
			slot.Holds = ir.Append(slot.Holds, ir.List(e.loadedBy(keys[slot])...))
		}
	}
}

// ignoresTenant reports whether the function of an event is given a tenant that it makes no use of.
func (e *evaluator) ignoresTenant(event Event) bool {
	fn := event.Frame.Func
	if fn.Is(ir.IgnoresTenant) {
		return true
	}
	// A cache's own method may hand the tenant to a key builder that drops it.
	isCache := fn.Role.Known && fn.Role.Store == ir.Cache && fn == e.Func
	given := slices.ContainsFunc(fn.Vars[:fn.Params], func(v ir.Var) bool { return v.Mark.IsTenant() })
	checks := slices.ContainsFunc(e.Tests, func(test *ir.Path) bool { return test != nil && test.Fact.Has(ir.HasTenant) })
	return isCache && given && !checks && !slices.ContainsFunc(e.Events, func(other Event) bool {
		access, ok := other.What.(*Access)
		return !ok || access.Term.Has(ir.HasTenant)
	})
}

// dropsTenant reports whether the function only builds a key, and leaves out the tenant that it is given.
func (e *evaluator) dropsTenant(s *ir.Summary) bool {
	fn := e.Func
	given := slices.ContainsFunc(fn.Vars[:fn.Params], func(v ir.Var) bool { return v.Mark.IsTenant() }) || isOfKeyStruct(fn)
	if !given || len(s.Results) != 1 || len(e.Events)+len(e.Tests) > 0 || !words.NamesKey(fn.Display) {
		return false
	}
	key := s.Results[0]
	return !key.Has(ir.HasTenant) && !slices.ContainsFunc(facts.Atoms(key), func(atom *ir.Term) bool { return facts.IsSecret(atom) || facts.SourceOf(atom) == facts.Unknown })
}

// isOfKeyStruct reports whether a function is a method of a key that has a tenant among its fields.
func isOfKeyStruct(fn *ir.Func) bool {
	receiver, _, _ := strings.Cut(fn.Display, ".")
	return fn.Is(ir.IsMethod) && fn.Vars[0].Mark.Boundary()&ir.Outer != 0 && fn.Vars[0].Mark&ir.Entity == 0 && words.NamesKey(receiver)
}

// loadedInstead returns what the function loads for the same key where it does not return a hit.
func (e *evaluator) loadedInstead(slot *facts.Slot, key *ir.Term) *ir.Term {
	parts := ir.Derived(0, key).Args
	var loads []*ir.Term
	returnsHit := false
	for _, returned := range e.Returns {
		for _, alt := range returned.Value.Alternatives() {
			results := alt.Results()
			isHit := len(results) == 1 && slices.Contains(slot.Hits, results[0].RowsID())
			sameThing := slices.ContainsFunc(parts, func(part *ir.Term) bool { return !part.Root().IsReceiver() && alt.Contains(part.Bare()) })
			if returnsHit = returnsHit || isHit; !isHit && sameThing {
				loads = append(loads, alt)
			}
		}
	}
	if !returnsHit {
		return ir.Zero
	}
	return ir.List(loads...)
}

// guardOf returns the row that a path has found for a tenant by the one id that loaded data is stored under, or nil.
func guardOf(write ir.Site, path *ir.Path) *ir.Term {
	if !write.Value.Has(ir.HasResult) || write.Key.Has(ir.HasTenant|ir.HasResult) {
		return nil
	}
	ids := facts.Atoms(write.Key)
	if len(ids) != 1 {
		return nil
	}
	for fact := range path.Facts {
		if fact.Kind == ir.KindFound && fact.Inner().Contains(ids[0].Bare()) && slices.ContainsFunc(slices.Collect(fact.Inner().Sites), isScopedTable) {
			return fact.Inner()
		}
	}
	return nil
}

func isScopedTable(site ir.Site) bool { return site.Store == ir.Table && facts.HasTenant(site) }

// isStep reports whether a value is computed from a hit, as a count is from the last.
func isStep(s *facts.Slot, value *ir.Term) bool {
	sum := value.Bare()
	return facts.IsCounted(sum) || sum.Kind == ir.KindDerived && sum.Num == 0 && slices.ContainsFunc(sum.Results(), func(result *ir.Term) bool { return slices.Contains(s.Hits, result.RowsID()) })
}

// isSameFamily reports whether two slots are of one cache, and their keys start alike.
func isSameFamily(a, b *facts.Slot, keys map[*facts.Slot]*ir.Term) bool {
	prefix, _ := facts.KeyPrefix(keys[a])
	other, _ := facts.KeyPrefix(keys[b])
	return a.Cache == b.Cache && prefix == other && (prefix != "" || a.Cache != remoteCache)
}

func isAnswer(result *ir.Term) bool {
	return slices.ContainsFunc(slices.Collect(result.Sites), func(site ir.Site) bool { return site.Store == ir.Model })
}

// loadedBy returns the rows that the function loads by a part of a key and makes use of, as it does of those in a prompt.
func (e *evaluator) loadedBy(key *ir.Term) (loads []*ir.Term) {
	parts := slices.DeleteFunc(slices.Clone(facts.Atoms(key)), func(part *ir.Term) bool { return part.Root().IsReceiver() })
	for _, use := range e.Uses {
		for _, result := range use.Value.Results() {
			byKey := slices.ContainsFunc(parts, func(part *ir.Term) bool { return result.Contains(part.Bare()) })
			if byKey && len(loads) < budget.Conjuncts && !slices.ContainsFunc(loads, result.Is) {
				loads = append(loads, result)
			}
		}
	}
	return loads
}

// remoteCache names all cache servers, since a program nearly always has one.
const remoteCache = "server"

// cacheName tells a cache from the others that a program uses.
func cacheName(site ir.Site) string {
	if site.Is(ir.Remote) {
		return remoteCache
	}
	handle := facts.Handle(site).Core()
	for handle.Kind == ir.KindResult && len(handle.Args) == 1 && handle.Inner().Kind == ir.KindSite {
		handle = facts.Handle(handle.Inner().Site()).Core() // a map within a map
	}
	name := facts.Describe(handle)
	if handle.Kind == ir.KindField && handle.Inner().Bare().Kind == ir.KindField {
		name = handle.Inner().Bare().Text + "." + name
	}
	if site.Is(ir.Variable) {
		name += " " + site.Name
	}
	return name
}
