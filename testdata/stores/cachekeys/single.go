package cachekeys

import (
	"sync"

	"example.com/stores/backend"
)

// LastReport keeps one entry, with its key beside it.
type LastReport struct {
	mu        sync.Mutex
	src       backend.Source
	key, text string
}

func (l *LastReport) ByTenantAndName(tenantID, name string) string {
	if key := tenantID + ":" + name; l.key != key {
		l.text = l.src.Report(tenantID, name) // unknown `no proof`
		l.key = key
	}
	return l.text
}

type LastByName struct {
	mu         sync.Mutex
	src        backend.Source
	name, text string
}

func (l *LastByName) ByName(tenantID, name string) string {
	if key := "report:" + name; l.name != key {
		l.text = l.src.Report(tenantID, name) // want `\(cachekey\)`
		l.name = key
	}
	return l.text
}
