// Package rule names the rules and says what each one's package provides.
package rule

import "slices"

// Name is the name of a rule, as users write it.
type Name string

// The rules.
const (
	Untrusted   Name = "untrusted"
	Handoff     Name = "handoff"
	AllTenants  Name = "alltenants"
	Ownership   Name = "ownership"
	PromptCache Name = "promptcache"
	Memory      Name = "memory"
	Retrieval   Name = "retrieval"
	CacheKey    Name = "cachekey"
	Query       Name = "query"
	Namespace   Name = "namespace"
	Signature   Name = "signature"
	Directive   Name = "directive"
)

// Names returns all rules, the most specific first.
func Names() []Name {
	return []Name{
		Untrusted, Handoff, AllTenants, Ownership, PromptCache, Memory,
		Retrieval, CacheKey, Query, Namespace, Signature, Directive,
	}
}

// Rank returns the rule's place in Names, or -1 if there is no such rule.
func (n Name) Rank() int { return slices.Index(Names(), n) }

// URL returns the address of the rule's page.
func (n Name) URL() string {
	return "https://github.com/tenantvet/tenantvet/blob/main/docs/rules/" + string(n) + ".md"
}

// A Rule is one check as users meet it.
type Rule struct {
	Name Name
	// Doc is the help text. Its first line is a summary.
	Doc string
	// Word returns the message for one of the rule's defects.
	Word func(Defect) string
}
