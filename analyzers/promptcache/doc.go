// Package promptcache defines the rule of that name.
//
// report provider prompt caches that tenants share
//
// A shared prompt cache replays no answers, but latency and cached-token counts
// can confirm that another tenant sent a guessed prefix. Put the tenant in the
// key.
//
//	PromptCacheKey: openai.String(agent)                  // shared
//	PromptCacheKey: openai.String(tenantID + ":" + agent) // separate
package promptcache
