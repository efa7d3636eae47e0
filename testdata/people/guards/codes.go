package guards

import (
	"database/sql"
	"errors"
	"net/http"
)

func (s *Server) ownerOf(id string) (string, error) {
	var owner string
	if err := s.db.QueryRow("SELECT tenant_id FROM boards WHERE id = $1", id).Scan(&owner); err != nil {
		return "", err
	}
	return owner, nil
}

func (s *Server) codeFor(tenantID, id string) int {
	owner, err := s.ownerOf(id)
	if err != nil {
		if errors.Is(err, sql.ErrNoRows) {
			return http.StatusNotFound
		}
		return http.StatusInternalServerError
	}
	if owner != tenantID {
		return http.StatusForbidden
	}
	return http.StatusOK
}

func (s *Server) ByChain(w http.ResponseWriter, r *http.Request, tenantID string) {
	id := r.PathValue("id")
	if code := s.codeFor(tenantID, id); code == http.StatusNotFound {
		http.NotFound(w, r)
	} else if code == http.StatusForbidden {
		http.Error(w, "not yours", code)
	} else if code != http.StatusOK {
		w.WriteHeader(code)
	} else {
		s.db.Exec("DELETE FROM boards WHERE id = $1", id) // proved
	}
}

func (s *Server) ByChainWithGap(w http.ResponseWriter, r *http.Request, tenantID string) {
	id := r.PathValue("id")
	if code := s.codeFor(tenantID, id); code == http.StatusNotFound {
		http.NotFound(w, r)
	} else if code == http.StatusInternalServerError {
		w.WriteHeader(code)
	} else {
		s.db.Exec("DELETE FROM boards WHERE id = $1", id) // want `\(ownership\)`
	}
}

// The answer is not the last result.
func (s *Server) mayEdit(tenantID, id string) (ok bool, status int) {
	if owner, err := s.ownerOf(id); err != nil || owner != tenantID {
		return false, http.StatusForbidden
	}
	return true, http.StatusOK
}

func (s *Server) ByFirstResult(w http.ResponseWriter, r *http.Request, tenantID string) {
	id := r.PathValue("id")
	if ok, status := s.mayEdit(tenantID, id); !ok {
		w.WriteHeader(status)
		return
	}
	s.db.Exec("DELETE FROM boards WHERE id = $1", id) // proved
}

func (s *Server) DespiteFirstResult(w http.ResponseWriter, r *http.Request, tenantID string) {
	id := r.PathValue("id")
	if ok, status := s.mayEdit(tenantID, id); !ok {
		w.WriteHeader(status)
	}
	s.db.Exec("DELETE FROM boards WHERE id = $1", id) // want `\(ownership\)`
}
