package app

import (
	"context"
	"net/http"
)

type Account struct {
	TenantID   string
	SuperAdmin bool
}

type accountKey struct{}

func (a *App) withAccount(next http.HandlerFunc) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		var account Account
		row := a.db.QueryRow("SELECT s.tenant_id, u.is_admin FROM sessions s JOIN users u ON u.id = s.user_id WHERE s.token = $1", r.Header.Get("Authorization"))
		if row.Scan(&account.TenantID, &account.SuperAdmin) == nil {
			next(w, r.WithContext(context.WithValue(r.Context(), accountKey{}, account)))
		}
	}
}

func (a *App) StaffRoutes(mux *http.ServeMux) {
	mux.Handle("DELETE /boards/{id}", a.withAccount(a.ownOrByStaff))
	mux.Handle("DELETE /cards/{id}", a.withAccount(a.ownOrByWish))
}

// A role that the middleware has read from a row is still a role in the handler, where it may stand in for the owner check.
func (a *App) ownOrByStaff(w http.ResponseWriter, r *http.Request) {
	account := r.Context().Value(accountKey{}).(Account)
	var id, owner string
	err := a.db.QueryRow("SELECT id, tenant_id FROM boards WHERE id = $1", r.PathValue("id")).Scan(&id, &owner)
	if err != nil || owner != account.TenantID && !account.SuperAdmin {
		return
	}
	a.db.Exec("DELETE FROM boards WHERE id = $1", id) // unknown `no proof`
}

func (a *App) ownOrByWish(w http.ResponseWriter, r *http.Request) {
	account := r.Context().Value(accountKey{}).(Account)
	var id, owner string
	err := a.db.QueryRow("SELECT id, tenant_id FROM cards WHERE id = $1", r.PathValue("id")).Scan(&id, &owner)
	if err != nil || owner != account.TenantID && r.FormValue("force") == "" {
		return
	}
	a.db.Exec("DELETE FROM cards WHERE id = $1", id) // want `\(ownership\)`
}
