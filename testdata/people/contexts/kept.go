package contexts

import (
	"context"
	"database/sql"
	"net/http"
)

type Worker struct {
	db   *sql.DB
	last context.Context
}

func Serve(db *sql.DB) {
	w := &Worker{db: db}
	http.HandleFunc("/sweep", w.sweep)
}

// The context that the service keeps may be that of any tenant's request.
func (w *Worker) sweep(_ http.ResponseWriter, r *http.Request) {
	w.db.Exec("DELETE FROM boards WHERE tenant_id = $1", tenantOf(w.last)) // unknown `unknown origin`
	w.last = r.Context()
}
