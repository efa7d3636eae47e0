// Package facts says what is known of an access: where its values came from, how
// far its predicate restricts it, and what a check is about. It draws no
// conclusion. Packages prove and blame do that, each by its own standard.
package facts

import (
	"iter"
	"slices"
	"strings"

	"github.com/tenantvet/tenantvet/internal/engine/budget"
	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/project/words"
)

// An Access is one site, as one entry reaches it.
type Access struct {
	// Site has the real arguments, and Written the parameters of the function that makes it.
	Site, Written ir.Site
	// Path is what holds on the way from the entry, and Local the part within that function.
	Path, Local *ir.Path
	Actor       Actor
	// OwnTenant is set if that function itself is given or reads a tenant.
	OwnTenant bool
	// Entry is the function whose parameters the values are about, or nil for a request.
	Entry *ir.Func
	// Slot is set for an entry of a cache.
	Slot      *Slot
	EntryName string
	// Generated is set in generated code, Remembered in an agent's memory, and
	// Detached in a goroutine of its own.
	Generated, Remembered, Detached bool
	// ArgumentsLost is set if a call on the way was followed without its arguments.
	ArgumentsLost bool
	// IsPublic is set if the entry is a route that lies before the sign-in which others have.
	IsPublic bool
	// IsBodyless is set if the route is one for GET, HEAD or DELETE.
	IsBodyless bool
	// IsReset is set if the function takes back what the access sets for its connection.
	IsReset bool
	// SplicesRaw is set if the function takes an order or the like from the client, and never looks at it.
	SplicesRaw bool
	// TestsNamespace is set if the function may sift the list that it reads by a namespace.
	TestsNamespace bool
	// OfPeople is set if the statement is on the table of [Project.People].
	OfPeople bool
	// OfTenants is set if it is on the tenant table, to which the site's own may be joined for counts or for one row each.
	OfTenants bool
	// IsUnaware is set if the package that makes it never names a tenant.
	IsUnaware bool
	*Project
}

// Project is what the schema and the configuration say.
type Project struct {
	Words *words.Vocabulary
	// Refers returns the table whose rows a column identifies, or "".
	Refers func(table, column string) string
	// IsNullable reports whether a table's rows may leave a column for a tenant or a parent unset.
	IsNullable func(table, column string) bool
	// HasRowPerTenant reports whether a table's key is the tenant.
	HasRowPerTenant func(table string) bool
	// Enforced is set if every table is restricted below the query.
	Enforced bool
	// PerConnection is set if each tenant has connections of its own.
	PerConnection bool
	// TenantInContext is set if the program keeps a tenant in contexts.
	TenantInContext bool
	// HasLostCaller holds the functions that are used by code which could not be analysed.
	HasLostCaller map[string]bool
	// People names the table of people if one of them can belong to several tenants, and else is "".
	People string
	// PeopleHaveRoles is set if that table has a column for a role, which is then none within a tenant.
	PeopleHaveRoles bool
	// PersonalRows is set if the program has rows that belong to a person and to no tenant.
	PersonalRows bool
	// CheckedPaths holds the parameters of the path that some handler compares with the signed-in tenant.
	CheckedPaths map[string]bool
	// Pooled holds the tables that statements filter by tenant although each tenant has connections of its own.
	Pooled map[string]bool

	indexes  memo[uint64, checkIndex]
	covered  memo[uint64, bool]
	contents memo[uint64, contents]
	selected memo[uint64, []Subject]
	keys     memo[uint64, *ir.Term]
}

// Declares reports whether the configuration says that a site is restricted below the query.
func (p *Project) Declares(site ir.Site) bool { return p.Enforced && !p.Pooled[site.Name] }

// MayEnforce reports whether a hook, a policy or the configuration may restrict a site below the query.
func (p *Project) MayEnforce(site ir.Site) bool {
	return site.Is(ir.Enforced) || !site.Policy.Is(ir.Anything) || site.Store == ir.Table && p.Declares(site)
}

// An Actor is whom an access is made for.
type Actor struct {
	Kind ActorKind
	// Tenant is what the user calls the tenant, if the code names one.
	Tenant string
	// SignedIn is set if the actor is known other than by the client's word.
	SignedIn bool
	// OrOperator is set if sign-in lets nobody in without a tenant but an operator.
	OrOperator bool
}

// ActorKind is a kind of actor.
type ActorKind uint8

// The kinds of actor.
const (
	Anonymous ActorKind = iota
	System
	Tenant
	Operator
)

// String returns the kind's name in reports.
func (k ActorKind) String() string {
	return [...]string{Anonymous: "anonymous", System: "system", Tenant: "tenant", Operator: "operator"}[k]
}

// IsTenant reports whether a tenant is acting.
func (a Actor) IsTenant() bool { return a.Kind == Tenant }

// Predicate returns all that selects the data of a site: its filter, its partition and its key.
func (p *Project) Predicate(site ir.Site) *ir.Term { return p.predicate(site, byKind) }

// ExactPredicate is [Project.Predicate] with each choice in a key kept as one.
func (p *Project) ExactPredicate(site ir.Site) *ir.Term { return p.predicate(site, bySide) }

func (p *Project) predicate(site ir.Site, r reading) *ir.Term {
	filter := site.Filter
	switch {
	case IsEntry(site):
		return ir.And(p.rememberedKeyPredicate(site.Key, r), r.partitionPredicate(site))
	case site.Store == ir.Model:
		return r.keyPredicate(site.Key)
	case site.Action == ir.Insert && site.Store == ir.Table && !site.Is(ir.BySignature):
		filter = p.tagsOf(site)
	case site.Action == ir.Insert && filter.Kind == ir.KindAnd:
		filter = p.ownersIn(filter)
	}
	if partition := r.partitionPredicate(site); !partition.Is(ir.Anything) {
		return ir.And(filter, partition)
	}
	return filter
}

// IsHit reports whether a value was read from a cache.
func IsHit(value *ir.Term) bool {
	return slices.ContainsFunc(slices.Collect(RootOf(value).Sites), IsEntry)
}

// IsEntry reports whether a site is an entry of a cache, or of a memory that is like one.
func IsEntry(site ir.Site) bool {
	isList := site.Is(ir.Variable) && site.Action != ir.Insert
	return (site.Store == ir.Cache || site.Is(ir.Keyed)) && !site.Is(ir.Undescribed) && !isList
}

// tagsOf returns what says whose a new row is. Its own id does not, nor does a
// parent's if the table has a tenant column to fill.
func (p *Project) tagsOf(site ir.Site) *ir.Term {
	hasColumn := p.Words.Tenant(site.Column) == ir.Outer
	for leaf := range Leaves(site.Filter) {
		hasColumn = hasColumn || leaf.Kind == ir.KindEquals && leaf.Column().Boundary()&ir.Outer != 0
	}
	return ir.Rewrite(site.Filter, func(t *ir.Term, rewrite ir.Rewriter) *ir.Term {
		switch t.Kind {
		case ir.KindEquals:
			if t.Column().Boundary() == 0 && (hasColumn && t.Text != site.Column || t.Column()&ir.ParentID == 0) {
				return ir.Anything
			}
		case ir.KindAnd, ir.KindOr:
			args := make([]*ir.Term, len(t.Args))
			for i, arg := range t.Args {
				args[i] = rewrite(arg)
			}
			return ir.New(t.Kind, 0, "", args...)
		case ir.KindChoice:
			return ir.Choice(t.Cond(), rewrite(t.Then()), rewrite(t.Else()))
		}
		return t
	})
}

// ownersIn drops from a document's tags the qualified references to a tenant, if it has a plain one.
func (p *Project) ownersIn(tags *ir.Term) *ir.Term {
	isPlain := func(tag *ir.Term) bool { return tag.Kind == ir.KindEquals && p.Words.Exactly(tag.Text) == ir.Outer }
	if !slices.ContainsFunc(tags.Args, isPlain) {
		return tags
	}
	return ir.And(slices.DeleteFunc(slices.Clone(tags.Args), func(tag *ir.Term) bool {
		return tag.Kind == ir.KindEquals && !isPlain(tag) && p.Words.Tenant(tag.Text) == ir.Outer
	})...)
}

// Leaves yields the comparisons and unreadable parts of a predicate.
func Leaves(pred *ir.Term) iter.Seq[*ir.Term] {
	return func(yield func(*ir.Term) bool) {
		more := true
		pred.Flows(0, func(t *ir.Term) bool {
			switch t.Kind {
			case ir.KindEquals, ir.KindOpaque:
				more = more && yield(t)
				return false
			case ir.KindAnd, ir.KindOr, ir.KindChoice, ir.KindOptional:
				return more
			}
			return false
		})
	}
}

// Required returns the comparisons that every row of a predicate satisfies.
func Required(pred *ir.Term) (leaves []*ir.Term) {
	switch pred.Kind {
	case ir.KindEquals:
		return []*ir.Term{pred}
	case ir.KindOptional:
		return Required(pred.Predicate())
	case ir.KindAnd:
		for _, part := range pred.Args {
			leaves = append(leaves, Required(part)...)
		}
	case ir.KindOr:
		possible := slices.DeleteFunc(slices.Clone(pred.Args), func(arm *ir.Term) bool { return equalsNull(arm) || arm.Is(ir.Nothing) })
		if len(possible) == 1 && slices.ContainsFunc(pred.Args, equalsNull) {
			return Required(possible[0])
		}
	case ir.KindChoice:
		if cond := pred.Cond(); cond.Kind == ir.KindIsEmpty && cond.Inner().IsZero() {
			return Required(pred.Then())
		}
		if pred.Span() > budget.Value {
			return nil
		}
		then, otherwise := Required(pred.Then()), Required(pred.Else())
		for _, leaf := range otherwise {
			// A comparison that is left out only for an empty value says nothing wrong of that value.
			skippedIfEmpty := pred.Cond().Kind == ir.KindIsEmpty && pred.Cond().Inner().Identity() == leaf.Value().Identity()
			if skippedIfEmpty || slices.ContainsFunc(then, leaf.Is) {
				leaves = append(leaves, leaf)
			}
		}
	}
	return leaves
}

// equalsNull reports whether a predicate matches no row, because it compares a
// column with a struct such as sql.NullString that is left empty.
func equalsNull(pred *ir.Term) bool {
	if pred.Kind != ir.KindEquals {
		return false
	}
	value := pred.Value()
	return value.Kind == ir.KindTyped && len(value.Shape().Args) > 0 && value.Inner().IsZero()
}

// HasTenant reports whether a tenant is in a site's filter, key or partition, on every path.
func HasTenant(site ir.Site) bool {
	return site.Filter.Has(ir.HasTenant) && Restricts(site.Filter, ir.Outer) || Keeps(site.Key, ir.Outer) || TenantOfHandle(site.Partition) != nil
}

// TableOf returns the table whose rows a comparison identifies, or "" if that is not known.
func (p *Project) TableOf(site ir.Site, leaf *ir.Term) string {
	if leaf.Column().Boundary()&ir.Outer != 0 {
		return Tenants
	}
	if site.Store != ir.Table || site.Is(ir.BySignature) {
		return ""
	}
	if dot := strings.LastIndexByte(leaf.Text, '.'); dot >= 0 && leaf.Column()&ir.RowID != 0 {
		return p.Refers(leaf.Text[:dot], leaf.Text[dot+1:]) // the id of a joined row
	}
	return p.Refers(site.Name, leaf.Text)
}

// Tenants stands for the table of tenants, whatever it is called.
const Tenants = "#tenants"

// SavesNewRow reports whether an upsert leaves its id to the database, so that it meets no row.
func SavesNewRow(site ir.Site) bool {
	return site.Is(ir.Upsert) && site.Filter.Kind == ir.KindEquals && site.Filter.Value().IsZero()
}
