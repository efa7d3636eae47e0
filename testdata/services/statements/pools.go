package statements

import "database/sql"

type Shards struct {
	control *sql.DB
	pools   map[string]*sql.DB
}

func (s *Shards) dial(tenantID string) *sql.DB {
	var address string
	s.control.QueryRow(`SELECT slug FROM tenants WHERE id = $1`, tenantID).Scan(&address)
	db, _ := sql.Open("postgres", address)
	return db
}

func (s *Shards) pool(tenantID string) *sql.DB {
	if db, ok := s.pools[tenantID]; ok {
		return db
	}
	db := s.dial(tenantID)
	s.pools[tenantID] = db
	return db
}

// The connection is the tenant's own, whether it was kept or is new.
func (s *Shards) Pooled(tenantID string) {
	s.pool(tenantID).Query(`SELECT title FROM tasks`) // proved
}

func (s *Shards) poolOrShared(tenantID string) *sql.DB {
	if db, ok := s.pools[tenantID]; ok {
		return db
	}
	return s.control
}

// A tenant with no connection of its own gets the one that all share.
func (s *Shards) PooledOrShared(tenantID string) {
	s.poolOrShared(tenantID).Query(`SELECT title FROM tasks`) // want `\(query\)`
}
