package rule

// A Defect is what is wrong with an access, in the user's own names.
type Defect struct {
	Kind Kind
	// Action is a noun for the access, such as "query" or "search".
	Action string
	// Subject is the table, index, cache or function.
	Subject string
	// Column is the tenant column, or the word for the missing boundary.
	Column string
	// Tenant names the tenant that the code could have used, if it has one.
	Tenant string
	// Value names the value at fault: an id, a key or a filter.
	Value string
	// Source says where that value came from.
	Source string
	// Instead names the input that a guard checks in place of that value, if the client sends both.
	Instead string
	// ByID names the id that restricts a table on every path, if one does.
	ByID string
	// ByParent is set for a table that has no tenant column, and is owned through its parent.
	ByParent bool
	// InMemory is set for a list that the program holds.
	InMemory bool
	// Via is the called function that makes the access, if it is not made here.
	Via string
	// InCallee is set if the filter or key is written in Via, or below it.
	InCallee bool
}

// Kind is a kind of defect. Several rules may share one.
type Kind uint8

// The kinds of defect.
const (
	None Kind = iota

	Unrestricted // nothing restricts the access
	Escaped      // a tenant is there, but does not restrict on every path
	IDOnly       // only an id restricts, although a tenant is acting
	LocalKey     // a look-up by a key that is unique only within a tenant
	Untagged     // data is written without its tenant
	Overwritable // the tenant of written data can be overwritten
	Takeover     // an upsert can replace another tenant's row
	SessionWide  // the tenant is set for a whole pooled connection
	Unproved     // nothing shows the access to be scoped
	UnprovedID   // the access rests on an id of unproved origin
	ConstantScope
	SharedBuffer

	KeyLacksTenant
	KeysDiffer
	SharedVariable
	RowIDKey
	NoDelimiter
	WholeCache
	NoPromptKey

	SkippedWhenEmpty
	EmptyTenant
	DefaultTenant
	Wildcard
	Bypass

	ClientID
	ForeignID

	ClientTenant
	ClientFilter
	SplicedTenant
	FirstTenant

	FreshContext
	EmptyField
	Transcript

	MetadataOnly

	TenantAbsent
	TenantOptional

	NoReason
	UnknownRule
	Unused

	Swapped       // the tenant is bound to another column than its own
	ClientText    // the client's text is spliced into a statement
	GuardSkipped  // a guard passes if the tenant is missing
	ProviderCache // a provider's cache of one tenant's content is shared
	AllTenantsFlag
)

// String returns the kind's name. Baseline files hold these names, so none may change.
func (k Kind) String() string {
	return [...]string{
		None:             "none",
		Unrestricted:     "unrestricted",
		Escaped:          "escaped",
		IDOnly:           "id-only",
		LocalKey:         "local-key",
		Untagged:         "untagged",
		Overwritable:     "overwritable",
		Takeover:         "takeover",
		SessionWide:      "session-wide",
		Unproved:         "unproved",
		UnprovedID:       "unproved-id",
		ConstantScope:    "constant-scope",
		SharedBuffer:     "shared-buffer",
		KeyLacksTenant:   "key-lacks-tenant",
		KeysDiffer:       "keys-differ",
		SharedVariable:   "shared-variable",
		RowIDKey:         "row-id-key",
		NoDelimiter:      "no-delimiter",
		WholeCache:       "whole-cache",
		NoPromptKey:      "no-prompt-key",
		SkippedWhenEmpty: "skipped-when-empty",
		EmptyTenant:      "empty-tenant",
		DefaultTenant:    "default-tenant",
		Wildcard:         "wildcard",
		Bypass:           "bypass",
		ClientID:         "client-id",
		ForeignID:        "foreign-id",
		ClientTenant:     "client-tenant",
		ClientFilter:     "client-filter",
		SplicedTenant:    "spliced-tenant",
		FirstTenant:      "first-tenant",
		FreshContext:     "fresh-context",
		EmptyField:       "empty-field",
		Transcript:       "transcript",
		MetadataOnly:     "metadata-only",
		TenantAbsent:     "tenant-absent",
		TenantOptional:   "tenant-optional",
		NoReason:         "no-reason",
		UnknownRule:      "unknown-rule",
		Swapped:          "swapped",
		ClientText:       "client-text",
		GuardSkipped:     "guard-skipped",
		ProviderCache:    "provider-cache",
		AllTenantsFlag:   "all-tenants-flag",
		Unused:           "unused",
	}[k]
}
