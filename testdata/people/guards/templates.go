package guards

import (
	"encoding/json"
	"errors"
	"net/http"
)

type template struct{ TenantID, Title string }

func (s *Server) template(id string) (*template, error) {
	var t template
	if err := s.db.QueryRow("SELECT tenant_id, title FROM boards WHERE id = $1", id).Scan(&t.TenantID, &t.Title); err != nil { // unknown `no proof`
		return nil, err
	}
	if t.TenantID != "" {
		return nil, errors.New("no template")
	}
	return &t, nil
}

func (s *Server) templateOrBlank(id string) (*template, error) {
	if id != "" {
		return s.template(id)
	}
	return &template{Title: "blank"}, nil
}

func (s *Server) ShowTemplate(w http.ResponseWriter, r *http.Request, tenantID string) {
	if t, err := s.templateOrBlank(r.FormValue("id")); err == nil {
		json.NewEncoder(w).Encode(t)
	}
}
