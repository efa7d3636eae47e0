// Package rules words the defects of each rule. The packages under analyzers
// cannot: each runs the whole analysis, which needs the words of all.
package rules

import "github.com/tenantvet/tenantvet/internal/output/rule"

// Wording returns the function that gives the messages of a rule.
func Wording(name rule.Name) func(rule.Defect) string {
	return map[rule.Name]func(rule.Defect) string{
		rule.Untrusted:   wordUntrusted,
		rule.Handoff:     wordHandoff,
		rule.AllTenants:  wordAllTenants,
		rule.Ownership:   wordOwnership,
		rule.PromptCache: wordPromptCache,
		rule.Memory:      wordMemory,
		rule.Retrieval:   wordRetrieval,
		rule.CacheKey:    wordCacheKey,
		rule.Query:       wordQuery,
		rule.Namespace:   wordNamespace,
		rule.Signature:   wordSignature,
		rule.Directive:   wordDirective,
	}[name]
}
