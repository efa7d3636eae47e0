package logins

import (
	"bytes"
	"crypto/sha256"
	"net/http"
)

func (s *Server) kilnRow(id string) (tenantID string, digest, name []byte) {
	s.db.QueryRow("SELECT tenant_id, key_hash, name FROM kilns WHERE id = $1", id).Scan(&tenantID, &digest, &name)
	return tenantID, digest, name
}

func (s *Server) firings(tenantID string) {
	s.db.Query("SELECT id FROM boards WHERE tenant_id = $1", tenantID) // unknown `unknown origin`
}

// The row is found by the client's id, and counts once its digest matches the secret that came with that.
func (s *Server) ByIDAndSecret(w http.ResponseWriter, r *http.Request) {
	tenantID, digest, _ := s.kilnRow(r.FormValue("id"))
	if sum := sha256.Sum256([]byte(r.FormValue("secret"))); bytes.Equal(digest, sum[:]) {
		s.firings(tenantID)
	}
}

func (s *Server) glazes(tenantID string) {
	s.db.Query("SELECT id FROM cards WHERE tenant_id = $1", tenantID) // want `\(ownership\)`
}

func (s *Server) ByIDAndName(w http.ResponseWriter, r *http.Request) {
	tenantID, _, name := s.kilnRow(r.FormValue("id"))
	if bytes.Equal(name, []byte(r.FormValue("name"))) {
		s.glazes(tenantID)
	}
}
