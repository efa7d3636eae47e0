// Package promptcache defines the rule of that name.
//
// report provider prompt caches that tenants share
//
// A shared prompt cache replays no answers, but it is a side channel: latency
// and cached-token counts can confirm that another tenant sent a guessed
// prefix. The rule reports a prompt-cache key that is set, with a tenant in
// hand, but lacks it. It also reports an explicit cache of tenant content that
// is shared, which anyone who names it can read.
//
//	PromptCacheKey: openai.String(agent)                  // shared
//	PromptCacheKey: openai.String(tenantID + ":" + agent) // separate
//
// Under strict it also reports calls that set no key where the provider has
// one.
package promptcache
