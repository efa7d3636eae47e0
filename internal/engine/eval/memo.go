package eval

import (
	"slices"

	"github.com/tenantvet/tenantvet/internal/engine/facts"
	"github.com/tenantvet/tenantvet/internal/ir"
)

// A map that is not known to outlive the request is a cache all the same if a
// function keeps there what it has loaded, and others may look there too.

// noteGiven notes that the function uses a container, or a context's key, which a caller may know more of.
func (e *evaluator) noteGiven(container *ir.Term) {
	for container.Kind == ir.KindRecord || container.Kind == ir.KindOverlay {
		container = container.Base()
	}
	if param := container.Bare(); param.Kind == ir.KindParam && !param.IsReceiver() && !slices.ContainsFunc(e.containers, param.Is) {
		e.containers = append(e.containers, param)
	}
}

// noteKey is noteGiven for a context's key, which may be the receiver, as a typed key is.
func (e *evaluator) noteKey(key *ir.Term) {
	if key = key.Bare(); key.IsReceiver() && !slices.ContainsFunc(e.containers, key.Is) {
		e.containers = append(e.containers, key)
	}
	e.noteGiven(key)
}

// givesContainer reports whether a call gives such a function a key, or a container that outlives the request.
func (f *frame) givesContainer(summary *ir.Summary, c *call) (gives bool) {
	for _, param := range summary.Containers {
		if param.Index() < len(c.args) {
			arg := c.args[param.Index()]
			isHeld := arg.Bare().Kind == ir.KindField && arg.Root().IsReceiver() || arg.Root().Kind == ir.KindGlobal
			isKey := arg.IsConstant() && !c.Params[param.Index()].Class.Is(ir.Container|ir.Reference)
			gives = gives || isHeld || isKey || isContainer(arg)
			f.noteGiven(arg)
		}
	}
	return gives
}

// A lookUp is where a map was read.
type lookUp struct {
	id   ir.ID
	pos  ir.Pos
	path *ir.Path
}

func (f *frame) noteLookUp(in *ir.Instr, key *ir.Term) {
	if f.lookedUp == nil {
		f.lookedUp = map[uint64]lookUp{}
	}
	f.lookedUp[ir.Mix(f.operand(in, 0).Hash(), key.Hash())] = lookUp{in.ID, in.Pos, f.branch.path}
}

// noteMemo records the update of a map, and the read before it, as accesses, if it is such a cache.
func (f *frame) noteMemo(in *ir.Instr, key, value *ir.Term) {
	m := f.operand(in, 0)
	read, wasRead := f.lookedUp[ir.Mix(m.Hash(), key.Hash())]
	if !wasRead {
		return
	}
	site := ir.Site{Store: ir.Cache, Action: ir.Insert, Flags: ir.Single, Key: key, Value: f.freeze(value)}
	if !site.Value.Has(ir.HasResult) && site.Value.Bare().Kind != ir.KindApplied {
		return
	}
	if f.sharesBetweenRounds(m, site) {
		site.Name, site.Partition = "of the loop", ir.Global(f.fn.Name)
	} else if site.Partition, site.Key = outermost(f.freeze(m), key); site.Partition != nil {
		site.Name = facts.Describe(site.Partition)
	} else {
		return
	}
	at, here := *in, f.branch
	at.ID, at.Pos, f.branch = read.id, read.pos, &branch{path: read.path} // what the load has checked did not hold for a hit
	f.touchSite(ir.Site{Store: ir.Cache, Name: site.Name, Partition: site.Partition, Key: site.Key}, &at)
	f.branch = here
	f.touchSite(site, in)
}

// sharesBetweenRounds reports whether a loop over tenants keeps what it loads for one where the next looks.
func (f *frame) sharesBetweenRounds(m *ir.Term, site ir.Site) bool {
	r := f.inLoop
	if r == nil || m.Kind != ir.KindRef || len(m.Args) > 0 || int(m.Num) >= r.objects || pickIn(site.Key) == r.pick {
		return false
	}
	isOneTenants := func(rows *ir.Term) bool { return slices.ContainsFunc(slices.Collect(rows.Sites), facts.HasTenant) }
	if r.over != nil && slices.ContainsFunc(f.freeze(r.over).Results(), isOneTenants) {
		return false
	}
	return slices.ContainsFunc(site.Value.Results(), func(result *ir.Term) bool {
		if len(result.Args) == 0 {
			return false // a statement on no table
		}
		tenant := facts.TenantIn(result.Inner(), ir.Outer)
		return tenant != nil && pickIn(tenant) == r.pick
	})
}

// outermost returns the given or shared map that another is or lies in, or nil, and the whole key within that.
func outermost(m, key *ir.Term) (holder, whole *ir.Term) {
	for _, alt := range m.Alternatives() {
		holder, whole = alt.Bare(), key
		for holder.Kind == ir.KindElem && holder.Under() != nil {
			holder, whole = holder.Inner().Bare(), ir.List(holder.Under(), whole)
		}
		if root := holder.Root(); root.Kind == ir.KindGlobal || root.Kind == ir.KindParam && !root.IsReceiver() {
			return holder, whole
		}
	}
	return nil, key
}
