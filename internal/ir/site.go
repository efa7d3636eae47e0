package ir

import "strings"

// A Site is one access to one table, index, memory or cache. A call may have
// several: one for each table of a statement, or each leg of a search.
type Site struct {
	Store  Store
	Action Action
	Flags  SiteFlag
	// Needs holds the boundaries that must restrict the access. Outer is implied.
	Needs Boundary
	// Name is the table or collection if known, else what the library calls it.
	Name string
	// Column is the tenant column for messages. With Unreadable, it is the cause.
	Column string

	// Filter is the predicate tree. For a write it says what the new data is
	// tagged with. Nil means Anything.
	Filter *Term
	// Partition is the list of values that select a hard partition: collection
	// and database names, namespaces, shard keys, and handles of unknown origin.
	Partition *Term
	// Key is the key of a cache or prompt cache.
	Key *Term
	// Value is what a cache is given, or the messages that a model is sent.
	Value *Term
	// Returns lists the columns that a statement returns, in order, each as an
	// Equals with the column's class and name. Nil means that they are not known.
	Returns *Term
	// Policy is the predicate that the database adds to this very action: its
	// row-level policies, or the definition of a view. It has no parameters, and
	// names the tenant as a [SessionTenant]. Nil means Anything.
	Policy *Term
}

// The names of returned columns that compare something with an argument.
const (
	OwnerTest = "#owner test" // the tenant of the row, or of each
	CountTest = "#count test" // the number of rows
)

const sessionPrefix = "session:"

// SessionTenant returns the tenant that a database session holds under a name.
func SessionTenant(b Boundary, name string) *Term {
	return Marked(Mark(b), name, Unknown(sessionPrefix+name))
}

// IsSessionTenant reports whether the value was made by SessionTenant.
func (t *Term) IsSessionTenant() bool {
	t = t.Bare()
	return t.Kind == KindUnknown && strings.HasPrefix(t.Text, sessionPrefix)
}

// Store is the kind of place that a site touches.
type Store uint8

// The stores.
const (
	Table  Store = iota // a SQL table or a Mongo collection
	Index               // a vector or search index
	Memory              // an agent's memory, history, session or checkpoint
	Cache
	Model // a model, and its provider's prompt cache
)

// Action is what a site does.
type Action uint8

// The actions.
const (
	Read   Action = iota
	Search        // by similarity or full text
	Insert
	Update
	Delete
	Scan // reads a whole cache
)

// SiteFlag is a set of further facts about a site.
type SiteFlag uint32

// The flags.
const (
	// Shared means that the table holds no tenant data.
	Shared SiteFlag = 1 << iota
	// Enforced means that row-level security, a hook or a policy restricts the table.
	Enforced
	// Single means that one row is asked for, and that none is an error.
	Single
	// Like means that the statement matches a pattern that is not constant.
	Like
	// Unreadable means that the statement's text is known but does not parse.
	Unreadable
	// SessionWide means that the statement sets the tenant for a whole pooled connection.
	SessionWide
	// Root means that the table is the tenant table itself.
	Root
	// Upsert means that the site is the update half of an insert.
	Upsert
	// Remote means that a cache's handle leads to a server that others share.
	Remote
	// Keyless means that the provider's request has no prompt-cache key.
	Keyless
	// Explicit means that the provider stores the cached content under a name.
	Explicit
	// BySignature means that the store is the project's own and its body decided nothing.
	BySignature
	// Unlisted means that the schema does not have the table.
	Unlisted
	// Keyed means that a memory is a container like a cache, with a Key.
	Keyed
	// Variable means that a cache is a single variable, or an index a list in its receiver.
	Variable
	// MultiTenant means that other parts of the store's API have a tenant.
	MultiTenant
	// Undescribed means that the catalogue does not say what the call does. Name is its library.
	Undescribed
	// Message means that a cache's key names a channel or a stream, which passes on what is written.
	Message
	// Appends means that a write adds to a list, and replaces nothing.
	Appends
	// Incidental means that the statement can find a row although this table has none, as with an outer join.
	Incidental
	// Assigned means that the site stands for a tenant or a parent that an update sets, and matters only if the client chose that.
	Assigned
)

// Term encodes the site, so that it can be part of a summary.
func (s Site) Term() *Term {
	or := func(t, absent *Term) *Term {
		if t == nil {
			return absent
		}
		return t
	}
	num := uint32(s.Needs|Outer)<<8 | uint32(s.Store)<<4 | uint32(s.Action)
	return New(KindSite, num, s.Name,
		New(KindConst, uint32(s.Flags), s.Column), or(s.Filter, Anything), or(s.Partition, Zero), or(s.Key, Zero), or(s.Value, Zero), or(s.Returns, Zero),
		or(s.Policy, Anything))
}

// Site decodes a term of KindSite.
func (t *Term) Site() Site {
	return Site{
		Store: Store(t.Num >> 4 & 0xf), Action: Action(t.Num & 0xf),
		Flags: SiteFlag(t.Args[0].Num), Needs: Boundary(t.Num >> 8 & 0xff),
		Name: t.Text, Column: t.Args[0].Text,
		Filter: t.Args[1], Partition: t.Args[2], Key: t.Args[3], Value: t.Args[4], Returns: t.Args[5], Policy: t.Args[6],
	}
}

// Is reports whether the site has any of the flags.
func (s Site) Is(flags SiteFlag) bool { return s.Flags&flags != 0 }

// Reads reports whether the site changes nothing.
func (s Site) Reads() bool { return s.Action == Read || s.Action == Search || s.Action == Scan }

// Call returns a catalogued call. receiver is Zero for a function. args leave
// out contexts, and a variadic call's last argument is a list.
func Call(symbol string, receiver *Term, args ...*Term) *Term {
	return New(KindCall, 0, symbol, append([]*Term{receiver}, args...)...)
}

// String returns the store's name in reports.
func (s Store) String() string {
	return [...]string{Table: "table", Index: "index", Memory: "memory", Cache: "cache", Model: "model"}[s]
}

// ExcludedTenant returns the tenant whose rows alone a site leaves out, or nil. A constant is none.
func (s Site) ExcludedTenant() *Term {
	if s.Filter.Kind != KindAnd {
		return nil
	}
	for _, part := range s.Filter.Args {
		if leaf, holds := part.Atom(); !holds && leaf.Kind == KindEquals && leaf.Column().Boundary()&Outer != 0 && !leaf.Value().IsConstant() {
			return leaf.Value()
		}
	}
	return nil
}
