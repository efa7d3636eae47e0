// Package adapted runs stages, which are plain functions, over one state.
package adapted

import (
	"database/sql"
	"net/http"

	"example.com/services/auth"
)

type state struct{ tenantID, taskID string }

type stage interface{ Run(*state) error }

type stageFunc func(*state) error

func (f stageFunc) Run(s *state) error { return f(s) }

func serve(funcs ...stageFunc) http.HandlerFunc {
	stages := asStages(funcs)
	return func(_ http.ResponseWriter, r *http.Request) {
		s := &state{tenantID: auth.Must(r.Context()), taskID: r.PathValue("id")}
		for _, next := range stages {
			if next.Run(s) != nil {
				return
			}
		}
	}
}

func asStages(funcs []stageFunc) (stages []stage) {
	for _, f := range funcs {
		stages = append(stages, f)
	}
	return stages
}

type Tasks struct{ db *sql.DB }

func (t *Tasks) Routes(mux *http.ServeMux) {
	mux.Handle("POST /close/{id}", serve(t.authorize, t.close))
	mux.Handle("POST /drop/{id}", serve(t.drop, t.authorize))
}

func (t *Tasks) authorize(s *state) error {
	var title string
	return t.db.QueryRow("SELECT title FROM tasks WHERE id = $1 AND tenant_id = $2", s.taskID, s.tenantID).Scan(&title)
}

func (t *Tasks) close(s *state) error {
	_, err := t.db.Exec("UPDATE tasks SET status = 'closed' WHERE id = $1", s.taskID) // proved
	return err
}

func (t *Tasks) drop(s *state) error {
	_, err := t.db.Exec("DELETE FROM tasks WHERE id = $1", s.taskID) // want `\(ownership\)`
	return err
}
