package rules

import (
	"cmp"
	"strings"

	"github.com/tenantvet/tenantvet/internal/engine/blame"
	"github.com/tenantvet/tenantvet/internal/engine/facts"
	"github.com/tenantvet/tenantvet/internal/ir"

	"github.com/tenantvet/tenantvet/internal/output/rule"
)

func isCacheKey(_ blame.Fault, a *facts.Access) bool {
	return a.Site.Store == ir.Cache
}

func wordCacheKey(d rule.Defect) string {
	cache := "the cache"
	if d.Subject != "" && !strings.EqualFold(d.Subject, "cache") {
		cache = "cache " + d.Subject
	}
	if d.Via != "" && d.Via != d.Subject {
		cache += ", used through " + d.Via + ","
	}
	keyed := cache + " is keyed"
	if d.Value != "" {
		keyed += " by " + d.Value
	}
	switch d.Kind {
	case rule.SharedVariable:
		return d.Subject + " keeps one tenant's data for all tenants; keep it in a map by " + d.Column
	case rule.KeysDiffer:
		return keyed + " without the " + d.Column + " here, but with it where it is written; build both keys with one function"
	case rule.IDOnly:
		return d.Access() + " goes by " + cmp.Or(d.Value, "an id") + " alone" + d.Although() + "; compare the row's " + d.Column + " with it, or add it to the key"
	case rule.RowIDKey:
		return keyed + " without the " + d.Column + ", which is safe only if no tenant can ask for another's id; add the " + d.Column + " or allow it with a reason"
	case rule.NoDelimiter:
		return keyed + " with nothing between the " + d.Column + " and the value beside it, so keys can collide; put a delimiter between them"
	case rule.WholeCache:
		return d.Access() + " covers the entries of all tenants; read only this " + d.Column + "'s or allow it with a reason"
	case rule.Unproved:
		return keyed + " with no proof that the " + d.Column + " is in the key; add it or allow it with a reason"
	}
	return keyed + " without the " + d.Column + d.Although() + ", so one tenant can get another's entry; add it to the key"
}
