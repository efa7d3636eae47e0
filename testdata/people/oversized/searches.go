package oversized

import "net/http"

// The result is collapsed.
func labelTwice(v View, text string) string { return v.label(v.label(text)) }

// The schema does not have the table, so a part of the collapsed value may be what restricts it.
func (s *Server) SearchRoutes(mux *http.ServeMux, v View) {
	mux.Handle("GET /oversized/labelled", s.signIn(func(w http.ResponseWriter, r *http.Request) {
		topic := labelTwice(v, r.FormValue("topic"))
		s.db.Query("SELECT body FROM passages WHERE topic = $1 ORDER BY embedding <-> $2", topic, r.FormValue("vector")) // unknown `lost track`
	}))
	mux.Handle("GET /oversized/plain", s.signIn(func(w http.ResponseWriter, r *http.Request) {
		topic := r.FormValue("topic")
		s.db.Query("SELECT body FROM passages WHERE topic = $1 ORDER BY embedding <-> $2", topic, r.FormValue("vector")) // want `\(retrieval\)`
	}))
}
