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

// An insert for the signed-in person takes anyone's board, so it is not even a doubtful check.
func (s *Server) AfterBookmark(r *http.Request, tenantID string) {
	id, person := r.PathValue("id"), r.Context().Value(personKey{})
	if _, err := s.db.Exec("INSERT INTO bookmarks (tenant_id, user_id, board_id) VALUES ($1, $2, $3)", tenantID, person, id); err == nil {
		s.db.Exec("DELETE FROM boards WHERE id = $1", id) // want `\(ownership\)`
	}
}

// Nor does a row with the person's name make them a member of its tenant.
func (s *Server) FavouriteInOthers(r *http.Request, tenantID string) {
	named := r.PathValue("tenant_id")
	if _, err := s.db.Exec("INSERT INTO favourites (tenant_id, user_id) VALUES ($1, $2)", named, r.Context().Value(personKey{})); err == nil {
		s.db.Exec("DELETE FROM cards WHERE tenant_id = $1", named) // unknown `gateway`
	}
}
