// Package blame decides whether an access is wrong. Its standard is generous to
// the code: it takes one path, followed all the way, on which nothing even
// doubtful ties the access to who is acting. It never says that an access is safe.
package blame

import (
	"slices"

	"github.com/tenantvet/tenantvet/internal/engine/budget"
	"github.com/tenantvet/tenantvet/internal/engine/facts"
	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/output/rule"
	"github.com/tenantvet/tenantvet/internal/project/words"
)

// A Fault is what is wrong with an access or, with a Doubt, what may be.
type Fault struct {
	Kind rule.Kind
	// Doubt is why it is no finding by default.
	Doubt Doubt
	// Value is the id, key, tenant or filter at fault, or nil.
	Value *ir.Term
	// Instead is the input that a guard checks in place of Value, if the client sends both, or nil.
	Instead *ir.Term
	// Column is the key or flag that it is about, if it has no Value.
	Column string
	// Boundary is the one that is missing.
	Boundary ir.Boundary
	// Unchecked is set if Value is empty when a call fails whose ok or error is ignored.
	Unchecked bool
	At        Anchor
	// Witness is, for AtOrigin, the value as the accessing function has it.
	Witness *ir.Term
	// Guard is, for AtGuard, the literal that marks the test.
	Guard *ir.Term
}

// Anchor says where one edit mends a fault.
type Anchor uint8

// The anchors.
const (
	AtAccess Anchor = iota
	AtTenant        // the nearest function that has a tenant, or else the handler
	AtOrigin        // where the witness stops being a parameter
	AtGuard
)

// A Doubt is no proof, but it stops blame. The list is closed.
type Doubt string

// The doubts.
const (
	CheckedOutOfSight Doubt = "code out of sight, or a check that is no proof, may tie it to the actor"
	ByPerson          Doubt = "it is restricted by the signed-in person, who may belong to several tenants"
	ByRole            Doubt = "the actor's role, a flag or the row's own attributes select a path without the tenant"
	BySecret          Doubt = "it goes by a secret or a globally unique key"
	NotChosen         Doubt = "its ids are constants, or came from a row or payload that the client did not write"
	FixedTenant       Doubt = "its tenant is a constant, or the empty one"
	ByGateway         Doubt = "its tenant or id comes from a header or the path, which a gateway may have checked"
	UnknownTenant     Doubt = "its tenant is a value of unknown origin"
	MayBeEmpty        Doubt = "its tenant filter is left out if the tenant is empty"
	UniqueID          Doubt = "it rests on an id being unique across tenants"
	StoresForeignID   Doubt = "it stores an id that the client chose, which may be another tenant's"
	OfPlatform        Doubt = "it reads the list of tenants itself, or only asks whether rows exist"
	NoTenantActs      Doubt = "no tenant is acting"
	Undeclared        Doubt = "the schema does not say whose data the table holds"
	Undescribed       Doubt = "the catalogue does not describe the call"
	Unreadable        Doubt = "its statement, filter or key cannot be read"
	LostTrack         Doubt = "the analysis lost track of a value"
)

// IsLost reports whether the doubt is the analysis's own shortcoming.
func (d Doubt) IsLost() bool {
	return d == Unreadable || d == LostTrack || d == Undescribed
}

// A Blamer answers the questions that one access raises.
type Blamer struct {
	*facts.Access
	inquiry facts.Inquiry[answer]
	// reasons holds what was found of each leaf of the predicate.
	reasons map[uint64]Fault
	// skipped is the test for a missing tenant that let a path pass a guard, or nil.
	skipped *ir.Term
	// sawEmpty is set once an answer has rested on which of the client's inputs the path finds empty.
	sawEmpty bool
	// forAnyCaller is set while no optional id is taken to be set.
	forAnyCaller bool
	// knowsImplementation is set once checks are weighed that come after the access, and that
	// other implementations than its own may make, as the load does that a cache's hit skips.
	knowsImplementation bool
}

type answer struct {
	Fault
	skipped  *ir.Term
	sawEmpty bool
}

// Memory is what the blamers of one program share.
type Memory struct {
	answers map[standpoint]*facts.Answers[answer]
}

// A standpoint is what of an access the answers depend on.
type standpoint struct {
	entry                                                       *ir.Func
	bodyless, ownTenant, signedIn, remembered, inserts, upserts bool
}

// NewMemory returns an empty memory.
func NewMemory() *Memory { return &Memory{map[standpoint]*facts.Answers[answer]{}} }

// Blamer returns the blamer of an access.
func (m *Memory) Blamer(a *facts.Access) *Blamer {
	at := standpoint{a.Entry, a.IsBodyless, a.OwnTenant, a.Actor.SignedIn, a.Remembered, a.Site.Action == ir.Insert, a.Site.Is(ir.Upsert) && a.Actor.IsTenant()}
	if m.answers[at] == nil {
		if len(m.answers) > budget.Facts {
			clear(m.answers)
		}
		m.answers[at] = &facts.Answers[answer]{
			Circular: answer{Fault: Fault{Kind: rule.IDOnly}}, // nothing vouches for itself
			Spent:    answer{Fault: doubted(LostTrack)},
			Exact:    func(a answer) bool { return a.sawEmpty },
			Ties:     func(a answer) bool { return a.Doubt != "" },
		}
	}
	return &Blamer{Access: a, inquiry: facts.Inquiry[answer]{Answers: m.answers[at]}, reasons: map[uint64]Fault{}}
}

// Fault returns the fault of an access that is not proved. ok is false if it turns
// out to touch no tenant's data.
func (b *Blamer) Fault() (f Fault, ok bool) {
	switch site := b.Site; {
	case site.Is(ir.Undescribed):
		return doubted(Undescribed), true
	case site.Is(ir.Unreadable):
		return doubted(Unreadable), true
	case b.Slot != nil:
		f, ok = b.entry()
	case site.Store == ir.Model:
		f, ok = b.prompt(), true
	default:
		f, ok = b.rows(), true
	}
	if f.Doubt == "" && (b.inquiry.IsSpent() || facts.IsCut(b.Path) || b.ArgumentsLost || f.Kind == rule.KeyLacksTenant && b.Site.Key.Span() > budget.Alternatives) {
		f.Doubt = LostTrack
	}
	return f, ok
}

// Ties reports whether anything may tie a part of an access's result to the actor on a path.
// It also returns the test for a missing tenant that does so, if only that does.
func (b *Blamer) Ties(part *ir.Term, path *ir.Path) (tied bool, skipped *ir.Term) {
	b.skipped, b.knowsImplementation = nil, facts.IsHit(part)
	for inner := range (b.Site.Needs &^ ir.Outer).Each {
		if b.Site.Is(ir.Variable) && !b.Compares(part, inner, path) {
			return false, nil
		}
	}
	path = facts.Guarded(part, path)
	if b.checked(facts.Subject{Value: part}, path) || IsShownPublic(part, path) {
		return true, nil
	}
	skipped, b.knowsImplementation = b.skipped, true
	for site := range facts.RootOf(part).Sites {
		// The ids that it was read by may have been checked since.
		if b.restrict(site, ir.Outer, b.Path).Level < facts.Doubtful && b.restrict(site, ir.Outer, path).Level >= facts.Doubtful {
			return true, nil
		}
	}
	return b.inquiry.IsSpent(), skipped
}

func doubted(why Doubt) Fault { return Fault{Kind: rule.Unproved, Doubt: why} }

// unless returns the fault with a doubt, if that applies and it has none yet.
func (f Fault) unless(applies bool, why Doubt) Fault {
	if applies && f.Doubt == "" {
		f.Doubt = why
	}
	return f
}

func (b *Blamer) restrict(site ir.Site, boundary ir.Boundary, path *ir.Path) facts.Outcome {
	return facts.Restrict(b.Predicate(site), boundary, path, func(leaf *ir.Term, path *ir.Path) facts.Level {
		level, reason := b.leaf(site, leaf, boundary, path)
		b.reasons[leaf.Hash()] = reason
		return level
	})
}

// reason returns what was found of the leaves that decided an outcome.
func (b *Blamer) reason(o facts.Outcome) Fault {
	var first Fault
	for i, leaf := range o.Leaves {
		f := b.reasons[leaf.Hash()]
		if i == 0 || f.Kind == rule.ClientID && first.Kind != rule.ClientID || first.Kind == rule.None || first.Doubt == NotChosen || first.Doubt.IsLost() && f.Doubt != NotChosen || f.Doubt == ByRole && first.Doubt == UnknownTenant {
			first = f
		}
	}
	return first
}

// leaf gives a comparison its level, with the doubt that it raises or the fault that it has.
func (b *Blamer) leaf(site ir.Site, leaf *ir.Term, boundary ir.Boundary, path *ir.Path) (facts.Level, Fault) {
	if leaf.Kind == ir.KindOpaque {
		return b.opaque(site, leaf, path)
	}
	class, value := leaf.Column(), leaf.Value()
	isID := class&(ir.RowID|ir.ParentID|ir.GlobalKey) != 0
	byPerson := site.Store == ir.Table && (!b.Remembered || b.PersonalRows) && boundary == ir.Outer && class.Boundary()&ir.Outer == 0
	byMember := b.changesMembersRows(site, leaf)
	byPerson = byPerson && !byMember && !b.looksUpPerson(site, value)
	switch {
	case facts.HoldsTenant(leaf, boundary):
		if f := b.tenant(site, value, boundary, path); f.Doubt == "" {
			return facts.Misbound, f
		} else {
			return facts.Doubtful, f
		}
	case class&ir.Schemaless != 0 && value.Kind == ir.KindConcat && slices.ContainsFunc(value.Parts(), isLostTenant):
		return facts.Misbound, Fault{Kind: rule.FreshContext}
	case b.isSwappedID(site, leaf, boundary):
		return facts.Open, Fault{}
	case words.OpensToAll(leaf.Text, value):
		return facts.Doubtful, doubted(ByRole)
	case isID && value.IsConstant():
		return facts.ByID, doubted(NotChosen) // it ties nothing, but is no choice either
	case value.IsZero() && byPerson && b.PersonalRows && facts.IsPersonColumn(leaf.Text):
		return facts.Doubtful, doubted(ByPerson) // nobody's rows
	case value.IsZero() || boundary != ir.Outer && class.Boundary() != 0:
		return facts.Open, Fault{}
	case byPerson && facts.IsActors(value) && (isID || facts.IsPersonColumn(leaf.Text) || facts.IsPerson(value)):
		return facts.Doubtful, doubted(ByPerson)
	case byPerson && facts.IsPersonColumn(leaf.Text) && (b.mayBeActors(value) || !isID && b.checked(facts.Subject{Value: value}, path)):
		return facts.Doubtful, doubted(ByPerson)
	case byMember:
	case facts.Keeps(value, boundary) && !b.bindsTenantColumn(site):
		return facts.Doubtful, doubted(UnknownTenant)
	case b.Words.Labels(leaf.Text)&boundary != 0 && !value.IsConstant(), b.comparesNamespace(leaf):
		return facts.Doubtful, doubted(UnknownTenant)
	case b.signsIn(site, leaf):
		return facts.Doubtful, doubted(BySecret)
	case isID || class.Boundary() != 0 && class&ir.Schemaless == 0:
		f := b.id(facts.Subject{Value: value, Table: b.TableOf(site, leaf)}, path)
		if f.Doubt != "" {
			return facts.Doubtful, f
		}
		return facts.ByID, f
	case words.IsID(leaf.Text) && facts.SourceOf(value) == facts.New:
		return facts.Doubtful, doubted(NotChosen)
	case words.IsID(leaf.Text) && facts.SourceOf(value) == facts.Unknown && value.Has(ir.HasElem):
		return facts.Doubtful, doubted(LostTrack) // they may be those of rows
	case facts.SourceOf(value) == facts.Row && (words.IsID(leaf.Text) && (class&ir.LocalKey == 0 || mayBeOfTableID(value)) || class&ir.Schemaless != 0 && isRowID(value)):
		if f := b.id(facts.Subject{Value: value}, path); f.Doubt != "" {
			return facts.Doubtful, f // an id that the schema does not know as one
		}
	case class&ir.Schemaless != 0 && leaf.Text == "" && !value.IsConstant(), class&ir.Schemaless != 0 && isUnknown(value):
		return facts.Doubtful, doubted(LostTrack)
	}
	if class&ir.LocalKey != 0 {
		return facts.LocalKey, Fault{Kind: rule.LocalKey, Column: leaf.Text}
	}
	return facts.Open, Fault{}
}

func isLostTenant(part *ir.Term) bool { return part.Mark().IsTenant() && isLost(part) }

// mayBeActors reports whether the person that an access goes by may be the one who is signed in.
func (b *Blamer) mayBeActors(person *ir.Term) bool {
	if person.IsConstant() || facts.Chosen(person) != nil {
		return b.PersonalRows && person.IsConstant() || isFromHeader(person)
	}
	return isRequestState(person) || facts.SourceOf(person) != facts.Row && facts.SourceOf(person) != facts.Given || b.PersonalRows
}

// CheckedLater reports whether the client's id in a fault has passed a check on a later path.
func (b *Blamer) CheckedLater(f Fault, path *ir.Path) bool {
	b.knowsImplementation = true
	return b.id(facts.Subject{Value: f.Value}, path).Doubt != ""
}

// signsIn reports whether a comparison is with a secret, before any tenant is known.
func (b *Blamer) signsIn(site ir.Site, leaf *ir.Term) bool {
	value := leaf.Value()
	switch {
	case leaf.Column()&ir.LocalKey != 0 || value.IsConstant(), (site.Store == ir.Memory || b.Remembered && b.Slot != nil) && b.Actor.IsTenant(): // a session there is a conversation
		return false
	case words.IsKey(leaf.Text) && words.IsSecret(words.Singular(site.Name)), words.IsInvitation(site.Name) && words.IsCode(leaf.Text):
		return true // the row is the credential
	case !words.IsSecret(leaf.Text) && !facts.IsSecret(value):
		return false
	}
	isOwnStatement := site.Store == ir.Table && !site.Is(ir.BySignature) && site.Filter.Is(b.Site.Filter)
	return !b.OwnTenant || !isOwnStatement || isFromHeader(value) || isRedeemed(site)
}

// isRedeemed reports whether a statement finds the tenant of an invitation, which is for people of other tenants to present.
func isRedeemed(site ir.Site) bool {
	columns := site.Returns.Items()
	return words.IsInvitation(site.Name) && (len(columns) == 0 || slices.ContainsFunc(columns, func(column *ir.Term) bool { return column.Column().Boundary() != 0 }))
}

func isRowID(value *ir.Term) bool {
	column, _ := facts.ColumnOf(value)
	return column.Class&ir.RowID != 0
}

// mayBeOfTableID reports whether a stored value may be the id of a table's row, which is unique across tenants.
func mayBeOfTableID(value *ir.Term) bool {
	column, ok := facts.ColumnOf(value)
	return !ok || column.Site.Store == ir.Table && (!column.Known || column.Class&(ir.RowID|ir.ParentID) != 0)
}

func isFromHeader(value *ir.Term) bool {
	chosen := facts.Chosen(value)
	return chosen != nil && facts.OriginOf(chosen) == ir.FromHeader
}

func isUnknown(value *ir.Term) bool {
	root := facts.RootOf(value)
	isTree := value.Bare().Kind == ir.KindRecord && value.Has(ir.HasElem|ir.HasResult)
	return isTree || facts.SourceOf(value) == facts.Context || root.Kind == ir.KindDerived && root.Num&(ir.Collapsed|ir.Ambient) != 0
}

// bindsTenantColumn reports whether a site compares its tenant column with anything.
func (b *Blamer) bindsTenantColumn(site ir.Site) bool {
	for leaf := range facts.Leaves(site.Filter) {
		if leaf.Kind == ir.KindEquals && leaf.Column().Boundary()&ir.Outer != 0 {
			return true
		}
	}
	return false
}

func (b *Blamer) opaque(site ir.Site, leaf *ir.Term, path *ir.Path) (facts.Level, Fault) {
	if leaf == facts.MayBeSet && b.forAnyCaller {
		return facts.Open, Fault{}
	}
	if b.Slot != nil && leaf.Value().Kind == ir.KindParam && (b.forAnyCaller || b.isLoadedBy(leaf.Value())) {
		return facts.Open, Fault{}
	}
	if cond := facts.Selector(leaf); cond != nil {
		if b.selectsByRole(cond) || takesRole(cond, path) {
			return facts.Doubtful, doubted(ByRole)
		}
		if cond.IsLibraryFailure() {
			return facts.Doubtful, doubted(LostTrack) // the filter could not be encoded, which may never happen
		}
		if site.Store == ir.Index && (cond.Kind == ir.KindUnknown && facts.IsBesideUnreadable(leaf) || cond.IsAboutSomeItem()) {
			return facts.Doubtful, doubted(Unreadable) // one case of the code that translates a filter
		}
		return facts.Open, Fault{}
	}
	return facts.Doubtful, doubted(Unreadable)
}
