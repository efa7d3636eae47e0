package batches

import "net/http"

func (s *Server) Rejected(w http.ResponseWriter, r *http.Request) {
	ids := r.URL.Query()["id"]
	var rejected []string
	for _, id := range ids {
		if s.check(r, id) != nil {
			rejected = append(rejected, id)
		}
	}
	if len(rejected) > 0 {
		return
	}
	s.db.Exec("DELETE FROM racks WHERE id = ANY($1)", ids) // proved
}

func (s *Server) RejectedReversed(w http.ResponseWriter, r *http.Request) {
	ids := r.URL.Query()["id"]
	var rejected []string
	for _, id := range ids {
		if s.check(r, id) != nil {
			rejected = append(rejected, id)
		}
	}
	if len(rejected) == 0 {
		return
	}
	s.db.Exec("DELETE FROM racks WHERE id = ANY($1)", ids) // want `\(ownership\)`
}

func (s *Server) RejectedReset(w http.ResponseWriter, r *http.Request) {
	ids := r.URL.Query()["id"]
	var rejected []string
	for _, id := range ids {
		if s.check(r, id) != nil {
			rejected = append(rejected, id)
		} else {
			rejected = nil
		}
	}
	if len(rejected) > 0 {
		return
	}
	s.db.Exec("DELETE FROM racks WHERE id = ANY($1)", ids) // want `\(ownership\)`
}

func (s *Server) Flag(w http.ResponseWriter, r *http.Request) {
	ids := r.URL.Query()["id"]
	ok := true
	for _, id := range ids {
		if s.check(r, id) != nil {
			ok = false
		}
	}
	if !ok {
		return
	}
	s.db.Exec("DELETE FROM racks WHERE id = ANY($1)", ids) // proved
}

func (s *Server) FlagReset(w http.ResponseWriter, r *http.Request) {
	ids := r.URL.Query()["id"]
	ok := true
	for _, id := range ids {
		if s.check(r, id) != nil {
			ok = false
		} else {
			ok = true
		}
	}
	if !ok {
		return
	}
	s.db.Exec("DELETE FROM racks WHERE id = ANY($1)", ids) // want `\(ownership\)`
}
