package plumbing

import (
	"context"
	"database/sql"
	"net/http"
	"slices"
)

type txKey struct{}

func DeletesInCallersTransaction(r *http.Request, tenantID string) error {
	tx, id := r.Context().Value(txKey{}).(*sql.Tx), r.PathValue("id")
	if _, err := tx.Exec("DELETE FROM comments WHERE task_id = $1", id); err != nil { // unknown `no proof`
		return err
	}
	return tx.QueryRow("DELETE FROM tasks WHERE id = $1 AND tenant_id = $2 RETURNING id", id, tenantID).Scan(&id)
}

func DeletesUncheckedInTransaction(r *http.Request, tenantID string) error {
	_, err := r.Context().Value(txKey{}).(*sql.Tx).Exec("DELETE FROM comments WHERE task_id = $1", r.PathValue("id")) // want `\(ownership\)`
	return err
}

func OrdersByListed(r *http.Request, tenantID string) {
	column := "id"
	if slices.Contains([]string{"title", "status"}, r.FormValue("sort")) {
		column = r.FormValue("sort")
	}
	db.Query("SELECT title FROM tasks WHERE tenant_id = $1 ORDER BY "+column, tenantID) // proved
}

type person struct{ TenantID string }

type personKey struct{}

var nobody = &person{}

func identify(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		p := new(person)
		if r.Header.Get("Authorization") == "" {
			p = nobody
		} else if db.QueryRow("SELECT tenant_id FROM api_keys WHERE digest = $1", r.Header.Get("Authorization")).Scan(&p.TenantID) != nil {
			return
		}
		next.ServeHTTP(w, r.WithContext(context.WithValue(r.Context(), personKey{}, p)))
	})
}

func refuseNobody(next http.HandlerFunc) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if r.Context().Value(personKey{}).(*person) != nobody {
			next(w, r)
		}
	}
}

func dropMine(w http.ResponseWriter, r *http.Request) {
	db.Exec("DELETE FROM tasks WHERE tenant_id = $1", r.Context().Value(personKey{}).(*person).TenantID) // proved
}

func RegisterIdentified(mux *http.ServeMux) {
	mux.Handle("DELETE /mine", identify(refuseNobody(dropMine)))
}
