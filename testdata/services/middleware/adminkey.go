package middleware

import (
	"database/sql"
	"net/http"
	"os"
)

func AdminKeyRoutes(db *sql.DB, mux *http.ServeMux) {
	key := os.Getenv("ADMIN_KEY")
	mux.HandleFunc("DELETE /keyed/orders", func(w http.ResponseWriter, r *http.Request) {
		if r.Header.Get("X-Admin-Key") == key {
			db.Exec("DELETE FROM orders WHERE tenant_id = $1", r.FormValue("tenant")) // unknown "no tenant is acting"
		}
	})
}
