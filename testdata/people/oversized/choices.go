package oversized

import (
	"encoding/json"
	"net/http"
)

type target struct{ Scope, Label string }

// The result is large, but a choice between only two values.
func orDefault(given *target, scope string, v View) *target {
	if given != nil {
		return given
	}
	return &target{scope, v.label("open") + v.label("closed")}
}

func allOrDefault(given []target, scope string, v View) []target {
	if len(given) > 0 {
		return given
	}
	return []target{{scope, v.label("open") + v.label("closed")}}
}

func (s *Server) ChoiceRoutes(mux *http.ServeMux, v View) {
	mux.Handle("POST /oversized/one", s.signIn(func(w http.ResponseWriter, r *http.Request) {
		var in struct{ Target *target }
		json.NewDecoder(r.Body).Decode(&in)
		t := orDefault(in.Target, tenantOf(r), v)
		s.db.Exec("UPDATE cards SET title = $1 WHERE tenant_id = $2", t.Label, t.Scope) // want `the tenant in Scope comes from the request body`
	}))
	mux.Handle("POST /oversized/each", s.signIn(func(w http.ResponseWriter, r *http.Request) {
		var in []target
		json.NewDecoder(r.Body).Decode(&in)
		for _, t := range allOrDefault(in, tenantOf(r), v) {
			s.db.Exec("UPDATE boards SET title = $1 WHERE tenant_id = $2", t.Label, t.Scope) // want `the tenant in Scope comes from the request body`
		}
	}))
	mux.Handle("POST /oversized/own", s.signIn(func(w http.ResponseWriter, r *http.Request) {
		var given *target
		if label := r.FormValue("label"); label != "" {
			given = &target{tenantOf(r), label}
		}
		t := orDefault(given, tenantOf(r), v)
		s.db.Exec("UPDATE cards SET title = $1 WHERE tenant_id = $2", t.Label, t.Scope) // proved
	}))
}
