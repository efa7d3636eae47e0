package layers

import (
	"database/sql"
	"net/http"
)

func needsTenant(next http.HandlerFunc) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if r.Header.Get("X-Tenant-ID") != "" {
			next(w, r)
		}
	}
}

func logsTenant(next http.HandlerFunc) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		println(r.Header.Get("X-Tenant-ID"))
		next(w, r)
	}
}

func RoutesBehindGateway(db *sql.DB) http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("/cards", needsTenant(func(w http.ResponseWriter, r *http.Request) {
		db.Query("SELECT title FROM cards") // want `\(query\)`
	}))
	mux.HandleFunc("/status", logsTenant(func(w http.ResponseWriter, r *http.Request) {
		db.Query("SELECT title FROM boards") // unknown `no tenant is acting`
	}))
	return mux
}
