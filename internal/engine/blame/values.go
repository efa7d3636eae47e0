package blame

import (
	"cmp"
	"go/token"
	"slices"
	"strings"

	"github.com/tenantvet/tenantvet/internal/engine/facts"
	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/output/rule"
	"github.com/tenantvet/tenantvet/internal/project/words"
)

func (b *Blamer) ask(value *ir.Term, topic string, path *ir.Path, of func() Fault) Fault {
	before, sawEmpty := b.skipped, b.sawEmpty
	a := b.inquiry.Ask(facts.Question{About: value.Hash(), Topic: topic}, path, func() answer {
		b.skipped, b.sawEmpty = nil, false
		f := of()
		return answer{f, b.skipped, b.sawEmpty}
	})
	b.sawEmpty = sawEmpty || a.sawEmpty
	if b.skipped = cmp.Or(a.skipped, before); a.Kind == rule.IDOnly && a.Value == nil {
		a.Value = value
	}
	return a.Fault
}

// worstOf returns a fault without a doubt that a choice or list can have, or else one with.
func (b *Blamer) worstOf(t *ir.Term, path *ir.Path, of func(*ir.Term, *ir.Path) Fault) Fault {
	worst := doubted(NotChosen)
	weigh := func(part *ir.Term, path *ir.Path) {
		if worst.Doubt != "" && !part.Core().IsZero() {
			if f := of(part, path); f.Doubt == "" || f.Kind != rule.Unproved || worst.Doubt == NotChosen {
				worst = f
			}
		}
	}
	if t.Kind != ir.KindChoice {
		for _, item := range t.Args {
			weigh(item, path)
		}
		return worst
	}
	if isBoundFromPathLast(t) {
		return of(t.Then(), path)
	}
	for side, path := range facts.Sides(t, path) {
		weigh(side, path)
	}
	return worst.unless(b.selectsByRole(t.Cond()), ByRole)
}

// severalIn returns the choice or list that a value is, also within a struct such as sql.NullString, or nil.
func severalIn(value *ir.Term) *ir.Term {
	switch bare := value.Bare(); {
	case bare.Kind == ir.KindChoice || bare.Kind == ir.KindList || bare.Kind == ir.KindSpread:
		return bare
	case bare.Kind == ir.KindRecord && bare.Core().Kind == ir.KindChoice:
		return bare.Core()
	}
	return nil
}

// id returns the fault of an id that nothing ties to the actor, or else a doubt.
func (b *Blamer) id(id facts.Subject, path *ir.Path) Fault {
	path = facts.Guarded(id.Value, path)
	return b.ask(id.Value, id.Table, path, func() Fault {
		f := b.idBySource(id, path)
		return f.unless(f.Doubt == "" && b.checked(id, path), CheckedOutOfSight)
	})
}

func (b *Blamer) idBySource(id facts.Subject, path *ir.Path) Fault {
	value := id.Value
	of := func(part *ir.Term, path *ir.Path) Fault {
		return b.id(facts.Subject{Value: part, Table: id.Table}, path)
	}
	if isOfNewRow(value) {
		return doubted(NotChosen)
	}
	if several := severalIn(value); several != nil {
		return b.worstOf(several, path, of)
	}
	switch facts.SourceOf(value) {
	case facts.Client:
		return Fault{Kind: rule.ClientID, Value: value}.unless(facts.IsSecret(value) && !b.OwnTenant && !b.Remembered, BySecret).unless(isFromHeader(value), ByGateway)
	case facts.Given:
		return Fault{Kind: rule.IDOnly, Value: value}.unless(b.cameWithTenant(value), NotChosen).unless(b.Entry != nil && b.HasLostCaller[b.Entry.Name], LostTrack)
	case facts.Row:
		return b.row(facts.RootOf(value), path)
	case facts.Composite:
		return b.composite(value, path, of)
	case facts.Context, facts.Verified:
		return doubted(ByPerson)
	case facts.Constant, facts.Empty, facts.Held, facts.New:
		return doubted(NotChosen)
	}
	return doubted(LostTrack)
}

// composite weighs an id that is made of several values. Text that has the tenant
// or an owned id in it is tied. A list that is split from it is not.
func (b *Blamer) composite(value *ir.Term, path *ir.Path, of func(*ir.Term, *ir.Path) Fault) Fault {
	atoms := facts.Atoms(facts.RootOf(value))
	if len(atoms) == 1 && atoms[0].Bare().Is(facts.RootOf(value)) {
		if choice := facts.RootOf(value); choice.Kind == ir.KindChoice && value.Core().Text != ir.RangeKey {
			return b.worstOf(choice, path, of)
		}
		return doubted(LostTrack)
	}
	untied := doubted(NotChosen)
	for _, atom := range atoms {
		switch f := of(atom, path); {
		case facts.Keeps(atom, ir.Outer):
			return doubted(UnknownTenant)
		case f.Kind == rule.IDOnly && value.Core().IsStep() && !words.IsID(facts.Describe(atom)):
			return doubted(LostTrack) // a part of what a library made of the service's own objects
		case f.Doubt == "":
			untied = f
		case !facts.IsList(value) || facts.SourceOf(atom) != facts.Row:
			return f
		}
	}
	return untied
}

// cameWithTenant reports whether an entry's parameter is part of a stored row or a job's payload.
func (b *Blamer) cameWithTenant(id *ir.Term) bool {
	param := facts.RootOf(id)
	if b.Entry == nil || facts.IsOfJob(id) || param.Index() >= len(b.Entry.Vars) {
		return true
	}
	v := b.Entry.Vars[param.Index()]
	isPayload := v.Mark&ir.Holder != 0 && (param.IsReceiver() || words.IsPayload(v.Name) || v.Class.Is(ir.Payload))
	isDecoded := b.Entry.TakesAsText(param) && id.Core().IsStep() && !slices.ContainsFunc(b.Entry.Vars, func(v ir.Var) bool { return v.Mark.Boundary() != 0 })
	if v.Mark&ir.Entity != 0 || isPayload || isDecoded || param.IsReceiver() && !words.IsID(facts.Describe(id)) {
		return true
	}
	if b.Site.Is(ir.Upsert) && b.Site.Store == ir.Table && b.Actor.IsTenant() {
		return false // rows that may be new were not loaded
	}
	// Whoever holds a list of rows, or keeps a row where no request can set it, has loaded that, and was judged for that.
	sawField := false
	for part := range facts.Prefixes(id) {
		if sawField && (part.Kind == ir.KindElem || isPrivateField(part)) {
			return true
		}
		sawField = sawField || part.Kind == ir.KindField
	}
	return false
}

func isPrivateField(t *ir.Term) bool {
	return t.Kind == ir.KindField && token.IsIdentifier(t.Text) && !token.IsExported(t.Text) && !words.IsRequest(t.Text)
}

// row returns the fault of the value that a row was loaded by. The row is as untrusted as that.
func (b *Blamer) row(result *ir.Term, path *ir.Path) Fault {
	verdict := doubted(NotChosen)
	if result.IsOpen() {
		return doubted(Unreadable)
	}
	for site := range result.Sites {
		if site.Is(ir.Shared|ir.Unlisted) || facts.IsEntry(site) {
			continue
		}
		if b.MayEnforce(site) {
			return doubted(NotChosen)
		}
		switch outcome := b.restrict(site, ir.Outer, path); outcome.Level {
		case facts.ByID, facts.Misbound:
			if f := b.reason(outcome); f.Kind == rule.ClientID || f.Kind == rule.ClientTenant {
				verdict = f
			} else if f.Kind == rule.IDOnly && f.Doubt == "" && f.Value != nil && facts.SourceOf(f.Value) == facts.Client {
				verdict = Fault{Kind: rule.ClientID, Value: f.Value} // the very id that is in question
			}
		case facts.Doubtful:
			return doubted(b.reason(outcome).Doubt)
		case facts.Optional, facts.Tied:
			return doubted(NotChosen)
		}
	}
	return verdict
}

// tenant returns the fault of a value that stands for the tenant, or else a doubt.
func (b *Blamer) tenant(site ir.Site, value *ir.Term, boundary ir.Boundary, path *ir.Path) Fault {
	f := b.tenantValue(value, path)
	isSwapped := func(leaf *ir.Term) bool { return b.isSwappedID(site, leaf, boundary) }
	if (f.Doubt == UnknownTenant || f.Doubt == ByGateway) && !facts.Keeps(value, boundary) && b.tenantElsewhere(site, boundary) || slices.ContainsFunc(facts.Required(site.Filter), isSwapped) {
		return Fault{Kind: rule.Swapped, Value: value}
	}
	return f
}

// isSwappedID reports whether a row's own id is compared with the actor's tenant, and its tenant with the client's choice.
func (b *Blamer) isSwappedID(site ir.Site, leaf *ir.Term, boundary ir.Boundary) bool {
	class, value := leaf.Column(), leaf.Value()
	if site.Store != ir.Table || site.Is(ir.BySignature|ir.Root) || class&ir.RowID == 0 || class.Boundary() != 0 || value.Mark().Boundary()&boundary == 0 || !facts.IsActors(value) {
		return false
	}
	return slices.ContainsFunc(facts.Required(site.Filter), func(other *ir.Term) bool {
		return other.Column().Boundary()&boundary != 0 && facts.SourceOf(other.Value()) == facts.Client
	})
}

// tenantElsewhere reports whether the real tenant is bound to a column that holds none.
func (b *Blamer) tenantElsewhere(site ir.Site, boundary ir.Boundary) bool {
	return site.Store == ir.Table && site.Action != ir.Insert && slices.ContainsFunc(facts.Required(site.Filter), func(leaf *ir.Term) bool {
		return leaf.Column().Boundary() == 0 && leaf.Column()&ir.Schemaless == 0 && leaf.Value().Mark().Boundary()&boundary != 0
	})
}

func (b *Blamer) tenantValue(value *ir.Term, path *ir.Path) Fault {
	path = facts.Guarded(value, path)
	if f, ok := standIn(value); ok {
		return f
	}
	return b.ask(value, "#trusted", path, func() Fault {
		f := b.tenantBySource(value, path)
		mayBeChecked := f.Kind == rule.ClientTenant || f.Kind == rule.ClientID
		if mayBeChecked && (b.checked(facts.Subject{Value: value, Table: facts.Tenants}, path) || testsKeysBeside(value, path) || b.isUnderCheckedKey(value, path)) {
			return doubted(CheckedOutOfSight)
		}
		return f
	})
}

// standIn returns the fault of a tenant that is picked or made up where there is none.
func standIn(value *ir.Term) (Fault, bool) {
	alts := value.Alternatives()
	isReal := func(alt *ir.Term) bool {
		chosen := facts.Chosen(alt)
		isGiven := alt.Has(ir.HasParam|ir.HasContext|ir.HasInput) && !alt.Has(ir.HasResult)
		return (isGiven || facts.IsActors(alt)) && (chosen == nil || facts.OriginOf(chosen) < ir.FromQuery)
	}
	for _, alt := range append(alts, value) {
		text, constant := alt.Literal()
		isDefault := alt.Bare().Kind == ir.KindGlobal && strings.Contains(strings.ToLower(facts.Describe(alt)), "default")
		switch {
		case facts.IsFirstOfSeveral(alt):
			return Fault{Kind: rule.FirstTenant, Value: alt}, true
		case constant && words.IsWildcard(text):
			return Fault{Kind: rule.Wildcard, Value: alt.Bare()}, true
		case (isDefault || constant && text != "") && slices.ContainsFunc(alts, isReal) && !value.Bare().IsEachItem():
			return Fault{Kind: rule.DefaultTenant, Value: alt.Bare()}, true
		}
	}
	return Fault{}, false
}

func (b *Blamer) tenantBySource(value *ir.Term, path *ir.Path) Fault {
	if isLost(value) {
		return Fault{Kind: rule.FreshContext}
	}
	if several := severalIn(value); several != nil {
		return b.fallback(several, b.worstOf(several, path, b.tenantValue), path)
	}
	switch facts.SourceOf(value) {
	case facts.Empty:
		return Fault{Kind: rule.EmptyTenant, Value: value}.unless(facts.IsSet(value, path) || value.Bare().Kind == ir.KindDerived, LostTrack).
			unless(b.Site.Action == ir.Insert && standsForMissing(path), MayBeEmpty)
	case facts.Constant:
		return Fault{Kind: rule.ConstantScope, Value: value.Bare(), Doubt: FixedTenant}
	case facts.Client:
		return Fault{Kind: rule.ClientTenant, Value: value}.unless(b.mayPassGateway(value), ByGateway)
	case facts.Row:
		if f := b.row(facts.RootOf(value), path); f.Kind == rule.ClientID || f.Kind == rule.ClientTenant {
			return f.unless(isFromHeader(f.Value), ByGateway)
		}
	case facts.Composite:
		if chosen := facts.Chosen(value); chosen != nil && (!facts.Keeps(value, ir.Outer) || facts.Chosen(facts.TenantIn(value, ir.Outer)) != nil) {
			return b.tenantValue(chosen, path)
		}
	}
	if facts.IsCollapsed(value) {
		return doubted(LostTrack)
	}
	return doubted(UnknownTenant)
}

// mayPassGateway reports whether something in front of the service may have checked the client's tenant.
// Nothing has if the service's other handlers check that part of the path themselves.
func (b *Blamer) mayPassGateway(tenant *ir.Term) bool {
	origin := facts.OriginOf(tenant)
	isLeftToService := origin == ir.FromPath && b.Actor.SignedIn && b.CheckedPaths[facts.Describe(tenant)]
	return origin < ir.FromQuery && !isLeftToService
}

// standsForMissing reports whether a path has just found the context's tenant empty.
func standsForMissing(path *ir.Path) bool {
	return path != nil && path.Fact.Kind == ir.KindIsEmpty && path.Fact.Inner().Mark().Boundary()&ir.Outer != 0
}

// isLost reports whether a tenant is read from a fresh context wherever it is not a constant.
func isLost(value *ir.Term) bool {
	lost := false
	for _, alt := range value.Core().Alternatives() {
		source := facts.SourceOf(alt)
		if source != facts.Lost && !alt.IsConstant() {
			return false
		}
		lost = lost || source == facts.Lost
	}
	return lost
}

// isOfNewRow reports whether an id is that of a row which was just inserted, whoever chose it.
func isOfNewRow(id *ir.Term) bool {
	choice := id.Core()
	if choice.Kind != ir.KindChoice || !choice.Cond().Is(ir.Present) {
		return false
	}
	column, ok := facts.ColumnOf(choice.Then())
	return ok && column.Class&ir.RowID != 0 && column.Site.Action == ir.Insert && len(facts.RootOf(column.Row).Args) == 1
}

// isBoundFromPathLast reports whether a field was bound from the path after other inputs, which that overwrites.
func isBoundFromPathLast(choice *ir.Term) bool {
	last := facts.RootOf(choice.Then())
	return choice.Cond().Is(ir.Present) && last.Kind == ir.KindInput && ir.Origin(last.Num) == ir.FromPath
}
