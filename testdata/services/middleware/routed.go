package middleware

import (
	"database/sql"
	"net/http"
	"strings"
)

// routed has handlers that test what their own registrations decide.
type routed struct{ db *sql.DB }

func RoutedRoutes(db *sql.DB) http.Handler {
	s, mux := &routed{db}, http.NewServeMux()
	mux.HandleFunc("DELETE /routed/checked/{id}", s.checksWrites)
	mux.HandleFunc("GET /routed/unchecked/{id}", s.skipsReads)
	mux.Handle("POST /routed/tasks/archive", s.ownProject(s.archiveTasks))
	mux.Handle("POST /routed/project/archive", s.ownProject(s.archiveProject))
	mux.Handle("POST /routed/project/rename", s.ownProject(s.renameProject))
	mux.Handle("POST /routed/guarded/{id}", s.ownUnlessOpen(s.dropGuarded))
	mux.Handle("POST /routed/open/{id}", s.ownUnlessOpen(s.dropOpen))
	return (&basic{db}).signIn(mux)
}

func (s *routed) owns(r *http.Request, id string) bool {
	return s.db.QueryRow("SELECT 1 FROM projects WHERE id = $1 AND tenant_id = $2", id, r.Context().Value(tenantKey{})).Scan(new(int)) == nil // proved
}

func (s *routed) checksWrites(w http.ResponseWriter, r *http.Request) {
	if r.Method != http.MethodGet && !s.owns(r, r.PathValue("id")) {
		return
	}
	s.db.Exec("DELETE FROM projects WHERE id = $1", r.PathValue("id")) // proved
}

func (s *routed) skipsReads(w http.ResponseWriter, r *http.Request) {
	if r.Method != http.MethodGet && !s.owns(r, r.PathValue("id")) {
		return
	}
	s.db.Exec("UPDATE projects SET archived = false WHERE id = $1", r.PathValue("id")) // want "no owner check.*\\(ownership\\)"
}

func projectIn(r *http.Request) string {
	if id := r.URL.Query().Get("id"); strings.Contains(r.URL.Path, "/project/") && id != "" {
		return id
	}
	return r.URL.Query().Get("project_id")
}

func (s *routed) ownProject(next http.HandlerFunc) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if s.owns(r, projectIn(r)) {
			next(w, r)
		}
	})
}

func (s *routed) archiveTasks(w http.ResponseWriter, r *http.Request) {
	s.db.Exec("DELETE FROM tasks WHERE project_id = $1", r.URL.Query().Get("project_id")) // unknown "a check that is no proof"
}

func (s *routed) archiveProject(w http.ResponseWriter, r *http.Request) {
	s.db.Exec("UPDATE projects SET archived = true WHERE id = $1", r.URL.Query().Get("project_id")) // want "a client that also sends id has only that checked"
}

func (s *routed) renameProject(w http.ResponseWriter, r *http.Request) {
	id := r.URL.Query().Get("id")
	if id == "" {
		id = r.URL.Query().Get("project_id")
	}
	s.db.Exec("UPDATE projects SET name = '' WHERE id = $1", id) // unknown "a check that is no proof"
}

func (s *routed) ownUnlessOpen(next http.HandlerFunc) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if strings.HasPrefix(r.URL.Path, "/routed/open/") || s.owns(r, r.PathValue("id")) {
			next(w, r)
		}
	})
}

func (s *routed) dropGuarded(w http.ResponseWriter, r *http.Request) {
	s.db.Exec("DELETE FROM projects WHERE id = $1", r.PathValue("id")) // proved
}

func (s *routed) dropOpen(w http.ResponseWriter, r *http.Request) {
	s.db.Exec("DELETE FROM projects WHERE id = $1", r.PathValue("id")) // want "no owner check.*\\(ownership\\)"
}
