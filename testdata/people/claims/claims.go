// Package claims keys a cache by what a token says of its holder.
package claims

import (
	"database/sql"
	"encoding/json"
	"net/http"
)

type Claims struct{ TenantID, UserID string }

type Verifier interface {
	Verify(token string) (*Claims, error)
}

type Server struct {
	db         *sql.DB
	verifier   Verifier
	titleCache map[string]string
}

func (s *Server) Title(w http.ResponseWriter, r *http.Request) {
	claims, err := s.verifier.Verify(r.Header.Get("Authorization"))
	if err != nil {
		return
	}
	title, ok := s.titleCache[claims.UserID] // want `\(cachekey\)`
	if !ok {
		s.db.QueryRow("SELECT title FROM boards WHERE tenant_id = $1", claims.TenantID).Scan(&title) // proved
		s.titleCache[claims.UserID] = title
	}
	json.NewEncoder(w).Encode(title)
}
