// Package cachekey defines the rule of that name.
//
// report caches that hold tenant data under a key without the tenant
//
// The rule reports a cache, singleflight group, sync.Map, long-lived map,
// sync.Once or package variable that holds tenant data or a model's answer
// under a key that lacks the tenant, and keys that differ between read and
// write in their tenant part. Values that depend only on their key, and caches
// that belong to one tenant, are fine.
//
//	cache.Set("settings:"+name, v)              // shared
//	cache.Set("settings:"+tenantID+":"+name, v) // the tenant's
//
// Under strict it also reports keys that rest on a row id being globally
// unique, a tenant and an id joined with no delimiter, and reads of a whole
// shared cache.
package cachekey
