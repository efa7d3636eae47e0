// Package wrapped has its own types for rows and for conditions.
package wrapped

import (
	"database/sql"
	"errors"
	"net/http"
	"strings"
)

var errMissing = errors.New("missing")

type Row struct{ inner *sql.Row }

func (r *Row) Scan(into ...any) error {
	if r.inner.Scan(into...) != nil {
		return errMissing
	}
	return nil
}

type Store struct{ db *sql.DB }

func (s *Store) row(query string, args ...any) *Row { return &Row{s.db.QueryRow(query, args...)} }

// Each variable gets its own column through the wrapper.
func (s *Store) RemoveOwn(r *http.Request, tenantID string) {
	var id, owner string
	if s.row("SELECT id, tenant_id FROM boards WHERE id = $1", r.PathValue("id")).Scan(&id, &owner) == nil && owner == tenantID {
		s.db.Exec("DELETE FROM boards WHERE id = $1", id) // proved
	}
}

func (s *Store) RemoveByTitle(r *http.Request, tenantID string) {
	var id, title string
	if s.row("SELECT id, title FROM boards WHERE id = $1", r.PathValue("id")).Scan(&id, &title) == nil && title == tenantID { // want `\(ownership\)`
		s.db.Exec("DELETE FROM boards WHERE id = $1", id)
	}
}

var (
	conditionsFor func(tenantID string) []string
	minConditions int
)

// Neither the conditions nor whether there are any can be read.
func (s *Store) Count(tenantID string) {
	query := "SELECT title FROM boards"
	if conditions := conditionsFor(tenantID); len(conditions) >= minConditions {
		query += " WHERE " + strings.Join(conditions, " AND ")
	}
	s.db.Query(query, tenantID) // unknown `cannot be read`
}
