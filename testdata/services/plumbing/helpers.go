package plumbing

import (
	"context"
	"log"
	"net/http"
)

// A helper that knows the tenant is not at fault for the literals that it runs.
func audited(ctx context.Context, change func() error) {
	if change() == nil {
		log.Print("changed by ", grantSlot.of(ctx).TenantID)
	}
}

func closeTask(w http.ResponseWriter, r *http.Request) {
	audited(r.Context(), func() error { // want `\(ownership\)`
		_, err := db.Exec("UPDATE tasks SET status = 'closed' WHERE id = $1", r.PathValue("id"))
		return err
	})
}

func archiveProject(w http.ResponseWriter, r *http.Request) {
	audited(r.Context(), func() error { // want `\(ownership\)`
		_, err := db.Exec("UPDATE projects SET archived = true WHERE id = $1", r.PathValue("id"))
		return err
	})
}

func RegisterAudited(mux *http.ServeMux) {
	mux.Handle("POST /tasks/{id}/close", admit(http.HandlerFunc(closeTask)))
	mux.Handle("POST /projects/{id}/archive", admit(http.HandlerFunc(archiveProject)))
}
