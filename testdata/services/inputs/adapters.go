package inputs

import (
	"context"
	"database/sql"
	"encoding/json"
	"log"
	"net/http"

	"example.com/services/auth"
)

func decoding[T any](handle func(context.Context, T)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		var body T
		json.NewDecoder(r.Body).Decode(&body)
		handle(r.Context(), body) // quiet
	}
}

type Typed struct{ db *sql.DB }

func (t *Typed) Routes(mux *http.ServeMux) {
	mux.Handle("POST /notes", decoding(t.addNote))
	mux.Handle("DELETE /notes", decoding(t.deleteNote))
	mux.Handle("DELETE /orders", decoding(t.deleteOrder))
}

type noteBody struct{ TenantID, Text string }

// The handler that prefers the body's tenant is blamed, and not the adapter that decodes it.
func (t *Typed) addNote(ctx context.Context, body noteBody) {
	if body.TenantID == "" {
		body.TenantID = auth.Must(ctx)
	}
	t.db.Exec(`INSERT INTO notes (tenant_id, body) VALUES ($1, $2)`, body.TenantID, body.Text) // want `\(untrusted\)`
}

type idBody struct{ ID string }

// Two routes share the adapter's literal, and each has a finding of its own.
func (t *Typed) deleteNote(ctx context.Context, body idBody) {
	log.Print(auth.Must(ctx))
	t.db.Exec(`DELETE FROM notes WHERE id = $1`, body.ID) // want `\(ownership\)`
}

func (t *Typed) deleteOrder(ctx context.Context, body idBody) {
	log.Print(auth.Must(ctx))
	t.db.Exec(`DELETE FROM orders WHERE id = $1`, body.ID) // want `\(ownership\)`
}
