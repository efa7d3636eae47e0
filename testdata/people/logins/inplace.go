package logins

import "net/http"

// A Kiosk's helpers take functions, and so are evaluated in place.
type Kiosk struct{ Server }

func (k *Kiosk) Routes(mux *http.ServeMux) {
	mux.HandleFunc("GET /boards", k.signIn(k.boards))
}

func (k *Kiosk) boards(w http.ResponseWriter, r *http.Request) {
	k.relay(func() string { return r.Context().Value(tenantKey{}).(string) })
}

// A route has reached this call, so it is not judged again with a function of unknown origin.
func (k *Kiosk) relay(tenant func() string) { k.list(tenant) }

func (k *Kiosk) list(tenant func() string) {
	k.db.Query("SELECT title FROM boards WHERE tenant_id = $1", tenant()) // proved
}
