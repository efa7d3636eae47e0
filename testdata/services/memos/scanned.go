package memos

import (
	"database/sql"
	"sync"
)

type Letterhead struct {
	db   *sql.DB
	once sync.Once
	name string
}

func (l *Letterhead) Name(tenantID string) string {
	l.once.Do(func() {
		l.db.QueryRow("SELECT name FROM tenants WHERE id = $1", tenantID).Scan(&l.name) // want `\(cachekey\)`
	})
	return l.name
}
