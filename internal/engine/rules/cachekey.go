package rules

import (
	"cmp"

	"github.com/tenantvet/tenantvet/internal/engine/blame"
	"github.com/tenantvet/tenantvet/internal/engine/facts"
	"github.com/tenantvet/tenantvet/internal/ir"

	"github.com/tenantvet/tenantvet/internal/output/rule"
)

func isCacheKey(_ blame.Fault, a *facts.Access) bool {
	return a.Site.Store == ir.Cache
}

func wordCacheKey(d rule.Defect) string {
	key := d.Named("key") + " of " + cmp.Or(d.Subject, "the cache")
	if d.Via != "" && d.Via != d.Subject {
		key += " through " + d.Via
	}
	switch d.Kind {
	case rule.SharedVariable:
		return d.Subject + " keeps one tenant's data for all tenants; keep it in a map by " + d.Column
	case rule.KeysDiffer:
		return key + " lacks the " + d.Column + " that it has where it is written; build both keys with one function"
	case rule.RowIDKey:
		return key + " rests on an id being unique across tenants; add the " + d.Column + " or allow it with a reason"
	case rule.NoDelimiter:
		return key + " runs the " + d.Column + " together with another value, so keys can collide; put a delimiter between them"
	case rule.WholeCache:
		return d.Access() + " covers the entries of all tenants; read only this " + d.Column + "'s or allow it with a reason"
	case rule.Unproved:
		return key + " is not proved to have the " + d.Column + "; add it or allow it with a reason"
	}
	return key + " lacks the " + d.Column + d.Although() + ", so one tenant can get another's entry; add it to the key"
}
