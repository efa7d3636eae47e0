package members

import "net/http"

// A person from the path is the signed-in one once the two are compared.
func (s *Server) OfSelf(r *http.Request, tenantID string) {
	if named := r.PathValue("user_id"); named == r.Context().Value(personKey{}).(string) {
		s.db.Query("SELECT token FROM sessions WHERE user_id = $1", named) // unknown `signed-in person`
	}
}

func (s *Server) OfAnyone(r *http.Request, tenantID string) {
	if r.Context().Value(personKey{}).(string) != "" {
		s.db.Query("SELECT token FROM sessions WHERE user_id = $1", r.PathValue("user_id")) // want `\(query\)`
	}
}
