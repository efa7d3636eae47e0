// Package rule names the rules and says what each one's package provides.
package rule

import (
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
)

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

// New returns a rule whose help text is the comment in its package's doc.go,
// after the first paragraph.
func New(name Name, docFile string, word func(Defect) string) Rule {
	var lines []string
	for line := range strings.Lines(docFile) {
		if text, ok := strings.CutPrefix(strings.TrimRight(line, "\r\n"), "//"); ok {
			lines = append(lines, strings.TrimPrefix(text, " "))
		}
	}
	_, doc, _ := strings.Cut(strings.Join(lines, "\n"), "\n\n")
	return Rule{Name: name, Doc: doc, Word: word}
}

// Nearest returns the rule that a misspelt name most likely means, or "".
func Nearest(name string) Name {
	const maxSlips = 2
	best, fewest := Name(""), maxSlips+1
	for _, candidate := range Names() {
		if slips := levenshtein.ComputeDistance(strings.ToLower(name), string(candidate)); slips < fewest {
			best, fewest = candidate, slips
		}
	}
	return best
}
