package logins

import "net/http"

// A Portal has its login behind the same middleware as its other routes.
type Portal struct{ Server }

func (p *Portal) Routes(mux *http.ServeMux) {
	mux.HandleFunc("POST /login", p.signIn(p.Login))
	mux.HandleFunc("POST /lookup", p.signIn(p.Lookup))
}

func (p *Portal) Login(w http.ResponseWriter, r *http.Request) {
	p.db.Query("SELECT id FROM potters WHERE tenant_id = $1 AND email = $2", r.FormValue("tenant_id"), r.FormValue("email")) // unknown `no tenant is acting`
}

func (p *Portal) Lookup(w http.ResponseWriter, r *http.Request) {
	p.db.Query("SELECT id FROM potters WHERE tenant_id = $1 AND email = $2", r.FormValue("tenant_id"), r.FormValue("email")) // want `\(untrusted\)`
}
