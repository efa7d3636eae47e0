package store

import "database/sql"

type Store struct{ DB *sql.DB }

func (s *Store) Count(tenantID, status string) (n int, err error) {
	err = s.DB.QueryRow("SELECT count(*) FROM tickets WHERE tenant_id = $1 AND status = $2", tenantID, status).Scan(&n)
	return n, err
}

func (s *Store) Articles(tenantID string) (*sql.Rows, error) {
	return s.DB.Query("SELECT title FROM articles")
}
