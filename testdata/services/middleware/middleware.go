// Package middleware checks owners before handlers run.
package middleware

import (
	"log/slog"
	"net/http"

	"example.com/services/auth"
	"example.com/services/taskdb"
	"example.com/services/web"
)

type server struct{ repo *taskdb.Repo }

func Routes(repo *taskdb.Repo) http.Handler {
	s, mux := &server{repo}, http.NewServeMux()
	mux.Handle("DELETE /a/{task}", s.ownTask(http.HandlerFunc(s.behindCheck)))
	mux.Handle("DELETE /b/{task}/{other}", s.ownTask(http.HandlerFunc(s.otherParameter)))
	mux.HandleFunc("DELETE /c/{task}", s.notBehindCheck)
	mux.HandleFunc("DELETE /d/{task}", s.audited(s.behindAudit))
	mux.HandleFunc("DELETE /e/{task}", s.withTask(s.handedRow))
	return mux
}

func (s *server) ownTask(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if _, err := s.repo.OwnTask(r.Context(), auth.Must(r.Context()), r.PathValue("task")); err != nil {
			web.Deny(w)
			return
		}
		next.ServeHTTP(w, r)
	})
}

func (s *server) audited(next http.HandlerFunc) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if _, err := s.repo.OwnTask(r.Context(), auth.Must(r.Context()), r.PathValue("task")); err != nil {
			slog.Warn("foreign task")
		}
		next(w, r)
	}
}

func (s *server) withTask(next func(*http.Request, taskdb.Task) error) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		t, err := s.repo.OwnTask(r.Context(), auth.Must(r.Context()), r.PathValue("task"))
		if err != nil {
			return
		}
		web.Send(w, nil, next(r, t))
	}
}

func (s *server) behindCheck(w http.ResponseWriter, r *http.Request) {
	web.Send(w, auth.Must(r.Context()), s.repo.Remove(r.Context(), r.PathValue("task"))) // quiet
}

func (s *server) otherParameter(w http.ResponseWriter, r *http.Request) {
	web.Send(w, auth.Must(r.Context()), s.repo.Remove(r.Context(), r.PathValue("other"))) // want "\\(ownership\\)"
}

func (s *server) notBehindCheck(w http.ResponseWriter, r *http.Request) {
	web.Send(w, auth.Must(r.Context()), s.repo.Remove(r.Context(), r.PathValue("task"))) // want "\\(ownership\\)"
}

func (s *server) behindAudit(w http.ResponseWriter, r *http.Request) {
	web.Send(w, auth.Must(r.Context()), s.repo.Remove(r.Context(), r.PathValue("task"))) // want "\\(ownership\\)"
}

func (s *server) handedRow(r *http.Request, t taskdb.Task) error {
	slog.Info("delete", "tenant", auth.Must(r.Context()))
	return s.repo.Remove(r.Context(), t.ID)
}
