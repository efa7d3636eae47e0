// Package addresses fills structs in through helpers that refuse nil. The address of a zero struct is not nil.
package addresses

import (
	"database/sql"
	"errors"
	"net/http"
)

var errNil = errors.New("nothing to fill in")

type Server struct{ db *sql.DB }

type board struct{ ID, TenantID string }

func (s *Server) loadOwn(tenantID, id string, into *board) error {
	if into == nil {
		return errNil
	}
	return s.db.QueryRow("SELECT id, tenant_id FROM boards WHERE id = $1 AND tenant_id = $2", id, tenantID).Scan(&into.ID, &into.TenantID)
}

func (s *Server) ClearChecked(tenantID string, r *http.Request) {
	var b board
	if s.loadOwn(tenantID, r.FormValue("id"), &b) == nil {
		s.db.Exec("DELETE FROM cards WHERE board_id = $1", r.FormValue("id")) // proved
	}
}

func (s *Server) ClearOther(tenantID string, r *http.Request) {
	var b board
	if s.loadOwn(tenantID, r.FormValue("id"), &b) == nil {
		s.db.Exec("DELETE FROM cards WHERE board_id = $1", r.FormValue("other")) // want `\(ownership\)`
	}
}

type removal struct{ TenantID string }

func read(r *http.Request, into *removal) error {
	if into == nil {
		return errNil
	}
	into.TenantID = r.FormValue("tenant_id")
	return nil
}

func parse(r *http.Request) (removal, error) {
	var in removal
	if err := read(r, &in); err != nil {
		return removal{}, err
	}
	return in, nil
}

func (s *Server) ClearAll(w http.ResponseWriter, r *http.Request) {
	if in, err := parse(r); err == nil {
		s.db.Exec("DELETE FROM cards WHERE tenant_id = $1", in.TenantID) // want `\(untrusted\)`
	}
}
