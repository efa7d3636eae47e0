package drivers

import (
	"database/sql"
	"net/http"
)

func (s *Store) ownerOf(id, email sql.NullString) (tenantID string, err error) {
	const byEither = "SELECT tenant_id FROM guests WHERE CASE WHEN $1 IS NOT NULL THEN id = $1 WHEN $2 IS NOT NULL THEN email = $2 ELSE false END"
	err = s.db.QueryRow(byEither, id, email).Scan(&tenantID)
	return tenantID, err
}

func (s *Store) CheckedByID(r *http.Request, tenantID string) {
	id := r.PathValue("id")
	if owner, err := s.ownerOf(sql.NullString{String: id, Valid: true}, sql.NullString{}); err == nil && owner == tenantID {
		_, _ = s.db.Exec("DELETE FROM guests WHERE id = $1", id) // proved
	}
}

func (s *Store) CheckedByEither(r *http.Request, tenantID string) {
	id, email := r.PathValue("id"), r.FormValue("email")
	if owner, err := s.ownerOf(sql.NullString{String: id, Valid: true}, sql.NullString{String: email, Valid: true}); err == nil && owner == tenantID {
		_, _ = s.db.Exec("DELETE FROM guests WHERE id = $1", id) // want `guests.*\(ownership\)`
	}
}
