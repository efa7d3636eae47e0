package engine

import (
	"github.com/tenantvet/tenantvet/internal/codec"
	"github.com/tenantvet/tenantvet/internal/engine/eval"
	"github.com/tenantvet/tenantvet/internal/engine/facts"
	"github.com/tenantvet/tenantvet/internal/engine/rules"
	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/output/finding"
)

// A report is what one hearing has found. But for what it leaves open, it is plain data.
type report struct {
	premises
	uses       []use
	clearances []clearance
	rulings    []ruling
	// needed holds suppressions that are of use although they lift nothing.
	needed []suppression
	// signsIn is set if middleware has signed someone in, or an access goes by a context's tenant or by a member.
	signsIn bool
	// open holds the obligations that travel on, or is nil.
	open       *codec.Lazy[[]obligation]
	openDigest uint64
	// failure is set if the hearing went wrong. Its function is then listed as unknown.
	failure string

	// These are set by the hearings that look at a function by itself.
	matters  []bool
	optional []criterion
}

// A target is an access, as one way to it shows it.
type target struct {
	id targetID
	place
	subject, action string
	store           ir.Store
	// column holds the tenant, and problem says why the statement could not be read.
	column, problem string
	isUndescribed   bool
	hash            uint64
}

// A targetID is the same for all ways to an access.
type targetID uint64

// Hash identifies all of it.
func (t *target) Hash() uint64 { return t.hash }

// identity returns the id of a target, which may be nil.
func (t *target) identity() targetID {
	if t == nil {
		return 0
	}
	return t.id
}

func (b *background) targetOf(event *eval.Event, site ir.Site) *target {
	t := &target{
		place: placeOf(event.Frame, event.Pos), subject: rules.Subject(site), action: rules.Action(site), store: site.Store,
		column: b.tenantColumn(site), isUndescribed: site.Is(ir.Undescribed),
	}
	if site.Is(ir.Unreadable) {
		t.problem = site.Column
	}
	t.id = targetID(codec.Hash(func(c *codec.Coder) {
		codec.Text(c, &t.Func.Name)
		ir.CodePos(c, &t.Pos, t.Func.Pos)
		// Each caller may have a name of its own for a map.
		if site.Store != ir.Cache || site.Is(ir.Remote|ir.BySignature) {
			codec.Text(c, &t.subject)
		}
	}))
	t.hash = codec.Hash(func(c *codec.Coder) { b.codeTargetParts(c, t) })
	return t
}

// tenantColumn returns the column or field that holds the tenant of a site's own data, or "".
func (b *background) tenantColumn(site ir.Site) string {
	if !site.Is(ir.Unreadable) && (site.Is(ir.Root) || b.world.Words.Tenant(site.Column) == ir.Outer) {
		return site.Column
	}
	for leaf := range facts.Leaves(site.Filter) {
		if site.Store != ir.Table && leaf.Kind == ir.KindEquals && leaf.Column().Boundary() == ir.Outer {
			return leaf.Text
		}
	}
	return ""
}

// A use is a visit getting to an access.
type use struct {
	at    *target
	actor facts.ActorKind
	traits
}

// traits are what some way to reach an access shows of it.
type traits struct {
	// fromContext is set if it is scoped by the tenant of a context.
	fromContext bool
	// servesOthers is set if it is not blamed, and not for want of following it.
	servesOthers bool
	// replacesTenant is set if a caller leaves its optional tenant out and goes by its own person or parent
	// instead, and avoidsTenant if a client can leave that out and nothing takes its place.
	replacesTenant, avoidsTenant bool
}

func (t *traits) add(more traits) {
	t.fromContext, t.servesOthers = t.fromContext || more.fromContext, t.servesOthers || more.servesOthers
	t.replacesTenant, t.avoidsTenant = t.replacesTenant || more.replacesTenant, t.avoidsTenant || more.avoidsTenant
}

// A clearance says that an access is scoped or exempt on one way to it.
type clearance struct {
	at      *target
	verdict finding.Verdict
	reason  string
	evidence
}

func (h *hearing) clear(at *target, verdict finding.Verdict, reason string, why evidence) {
	h.clearances = append(h.clearances, clearance{at, verdict, reason, why})
}

// A ruling is a mistake, and says when it is entered.
type ruling struct {
	when timing
	*mistake
	// doubted is what is entered in its place if the callers excuse it, or nil.
	doubted *mistake
}

// A timing says what the whole walk has to show for a ruling to stand. They are settled in this order.
type timing uint8

const (
	atOnce timing = iota
	// unlessServed is for a search that an uncalled function leaves to its callers, if others put their tenant there.
	unlessServed
	// ifScoped is for a key that is the client's or has an unproved tenant, which counts only if other ways to the same access have the tenant in theirs.
	ifScoped
	// unlessReplaced is for a [criterion].
	unlessReplaced
)
