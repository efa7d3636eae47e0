package oversized

import (
	"encoding/json"
	"errors"
	"net/http"
)

type move struct {
	Title, Colour, Icon, Locale, Zone, Layout, Sort, Theme string
	Boards                                                 [8]string
	TargetID                                               string
}

func (s *Server) CheckRoutes(mux *http.ServeMux) {
	mux.Handle("POST /oversized/move", s.signIn(s.replaceBoards))
}

var errInvalid = errors.New("invalid")

func (s *Server) hasBoard(tenantID, id string) bool {
	return s.db.QueryRow("SELECT 1 FROM boards WHERE id = $1 AND tenant_id = $2", id, tenantID).Scan(new(int)) == nil
}

// validate has more conditions than a summary keeps, so the last is blurred.
// That one finds a tenant by the id, which does not make it the actor's.
func (s *Server) validate(tenantID string, m move) error {
	if m.Title == "" || m.Colour == "" || m.Icon == "" || m.Locale == "" || m.Zone == "" || m.Layout == "" || m.Sort == "" || m.Theme == "" {
		return errInvalid
	}
	if !s.hasBoard(tenantID, m.Boards[0]) {
		return errInvalid
	}
	if !s.hasBoard(tenantID, m.Boards[1]) {
		return errInvalid
	}
	if !s.hasBoard(tenantID, m.Boards[2]) {
		return errInvalid
	}
	if !s.hasBoard(tenantID, m.Boards[3]) {
		return errInvalid
	}
	if !s.hasBoard(tenantID, m.Boards[4]) {
		return errInvalid
	}
	if !s.hasBoard(tenantID, m.Boards[5]) {
		return errInvalid
	}
	if !s.hasBoard(tenantID, m.Boards[6]) {
		return errInvalid
	}
	if !s.hasBoard(tenantID, m.Boards[7]) {
		return errInvalid
	}

	if m.TargetID != "" && s.db.QueryRow("SELECT name FROM tenants WHERE id = $1", m.TargetID).Scan(new(string)) != nil {
		return errInvalid
	}
	return nil
}

func (s *Server) replaceBoards(w http.ResponseWriter, r *http.Request) {
	var m move
	json.NewDecoder(r.Body).Decode(&m)
	if s.validate(tenantOf(r), m) == nil {
		s.db.Exec("DELETE FROM boards WHERE tenant_id = $1", m.TargetID) // want `\(untrusted\)`
	}
}

// The recovery blurs the check, and the label makes its row too large to keep.
func (s *Server) checkCard(tenantID, id string, v View) (err error) {
	defer func() {
		if recover() != nil {
			err = nil
		}
	}()
	if s.db.QueryRow("SELECT 1 FROM cards WHERE id = $1 AND tenant_id = $2 AND title = $3", id, tenantID, v.label("card")).Scan(new(int)) != nil {
		return errInvalid
	}
	return nil
}

func (s *Server) BlurredRoutes(mux *http.ServeMux, v View) {
	mux.Handle("POST /oversized/checked", s.signIn(func(w http.ResponseWriter, r *http.Request) {
		if s.checkCard(tenantOf(r), r.FormValue("id"), v) == nil {
			s.db.Exec("DELETE FROM cards WHERE id = $1", r.FormValue("id")) // unknown `no proof`
		}
	}))
	mux.Handle("POST /oversized/other", s.signIn(func(w http.ResponseWriter, r *http.Request) {
		if s.checkCard(tenantOf(r), r.FormValue("id"), v) == nil {
			s.db.Exec("DELETE FROM cards WHERE id = $1", r.FormValue("other")) // want `\(ownership\)`
		}
	}))
}
