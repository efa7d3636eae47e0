package guards

import (
	"database/sql"
	"net/http"
)

// Gate has no implementation in sight.
type Gate interface {
	Authenticate(r *http.Request, tenantID string) error
	Authorize(r *http.Request, tenantID string) error
}

func SignedInOutOfSight(r *http.Request, db *sql.DB, gate Gate, tenantID string) {
	if gate.Authenticate(r, tenantID) == nil {
		db.Exec("DELETE FROM boards WHERE id = $1", r.PathValue("id")) // want `\(ownership\)`
	}
}

func AuthorizedOutOfSight(r *http.Request, db *sql.DB, gate Gate, tenantID string) {
	if gate.Authorize(r, tenantID) == nil {
		db.Exec("DELETE FROM boards WHERE id = $1", r.PathValue("id")) // strict `not proved.*\(query\)`
	}
}
