// Package cachekey defines the rule of that name.
//
// report caches that hold tenant data under a key without the tenant
//
// The first tenant fills the entry and the next one reads it, however well the
// load was restricted. Put the tenant in the key.
//
//	cache.Set("settings:"+name, v)              // shared
//	cache.Set("settings:"+tenantID+":"+name, v) // the tenant's
package cachekey
