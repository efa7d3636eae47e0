// Package cache has a layer that is named for where it keeps its entries, and is no agent's memory.
package cache

import (
	"database/sql"
	"sync"
)

type memory struct{ entries sync.Map }

func (m *memory) Get(key string) (any, bool) { return m.entries.Load(key) }

func (m *memory) Set(key string, value any) { m.entries.Store(key, value) }

type Titles struct {
	layer *memory
	db    *sql.DB
}

func (t *Titles) Of(tenantID, id string) any {
	if title, ok := t.layer.Get(id); ok { // want `\(cachekey\)`
		return title
	}
	var title string
	t.db.QueryRow("SELECT title FROM tasks WHERE id = $1 AND tenant_id = $2", id, tenantID).Scan(&title)
	t.layer.Set(id, title)
	return title
}
