package paths

import "net/http"

func ownHouse(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.PathValue("house") == tenantID(r.Context()) {
			next.ServeHTTP(w, r)
		}
	})
}

func (s *Server) Mount(front *http.ServeMux) {
	stripped, whole := http.NewServeMux(), http.NewServeMux()
	stripped.HandleFunc("DELETE /cards", s.clearCards)
	stripped.HandleFunc("DELETE /guests/{house}/cards", s.clearGuestCards)
	stripped.HandleFunc("DELETE /guests/{house}/cards/{card}", s.clearGuestCard)
	whole.HandleFunc("DELETE /v2/{house}/cards", s.clearCardsAgain)
	front.Handle("/v1/{house}/", ownHouse(http.StripPrefix("/v1", stripped)))
	front.Handle("/v2/{house}/", ownHouse(whole))
}

func (s *Server) clearCards(w http.ResponseWriter, r *http.Request) {
	s.db.Exec("DELETE FROM cards WHERE tenant_id = $1", r.PathValue("house")) // proved
}

// Its own pattern gives the name to another part of the path.
func (s *Server) clearGuestCards(w http.ResponseWriter, r *http.Request) {
	s.db.Exec("DELETE FROM cards WHERE tenant_id = $1", r.PathValue("house")) // unknown `no proof`
}

func (s *Server) clearCardsAgain(w http.ResponseWriter, r *http.Request) {
	s.db.Exec("DELETE FROM cards WHERE tenant_id = $1", r.PathValue("house")) // proved
}

func (s *Server) clearGuestCard(w http.ResponseWriter, r *http.Request) {
	if tenantID(r.Context()) != "" {
		s.db.Exec("DELETE FROM cards WHERE id = $1", r.PathValue("card")) // want `\(ownership\)`
	}
}
