package checks

import (
	"context"
	"fmt"
	"log"
	"log/slog"
	"net/http"
	"slices"

	"example.com/services/auth"
	"example.com/services/taskdb"
	"example.com/services/web"
)

func authorize(ctx context.Context, t *taskdb.Task) error {
	if t.TenantID != auth.Must(ctx) {
		return fmt.Errorf("task: %w", auth.ErrDenied)
	}
	return nil
}

func visible(c auth.Caller, t *taskdb.Task) bool { return c.TenantID == t.TenantID }

func mustMatch(a, b string) {
	if a != b {
		panic(auth.ErrDenied)
	}
}

func lenient(ctx context.Context, t *taskdb.Task) error {
	if t.TenantID != auth.Must(ctx) {
		log.Print("tenant mismatch")
	}
	return nil
}

func (a *API) ownOrNil(r *http.Request) *taskdb.Task {
	t, err := a.repo.Task(r.Context(), r.PathValue("id")) // quiet
	if err != nil || t.TenantID != auth.Must(r.Context()) {
		return nil
	}
	return t
}

func (a *API) ErrorGuard(w http.ResponseWriter, r *http.Request) {
	t, err := a.repo.Task(r.Context(), r.PathValue("id")) // quiet
	if err != nil {
		return
	}
	if err := authorize(r.Context(), t); err != nil {
		return
	}
	web.Send(w, t, nil)
}

func (a *API) ErrorGuardIgnored(w http.ResponseWriter, r *http.Request) {
	slog.Info("show", "tenant", auth.Must(r.Context()))
	t, err := a.repo.Task(r.Context(), r.PathValue("id")) // want "\\(ownership\\)"
	if err != nil {
		return
	}
	_ = authorize(r.Context(), t)
	web.Send(w, t, nil)
}

func (a *API) GuardThatNeverFails(w http.ResponseWriter, r *http.Request) {
	slog.Info("show", "tenant", auth.Must(r.Context()))
	t, err := a.repo.Task(r.Context(), r.PathValue("id")) // want "\\(ownership\\)"
	if err != nil || lenient(r.Context(), t) != nil {
		return
	}
	web.Send(w, t, nil)
}

func (a *API) BoolGuard(w http.ResponseWriter, r *http.Request) {
	c, ok := auth.From(r.Context())
	if !ok {
		return
	}
	t, err := a.repo.Task(r.Context(), r.PathValue("id")) // quiet
	if err != nil || !visible(c, t) {
		return
	}
	web.Send(w, t, nil)
}

func (a *API) PanickingGuard(w http.ResponseWriter, r *http.Request) {
	t, err := a.repo.Task(r.Context(), r.PathValue("id")) // quiet
	if err != nil {
		return
	}
	mustMatch(t.TenantID, auth.Must(r.Context()))
	web.Send(w, t, nil)
}

func (a *API) NilGuard(w http.ResponseWriter, r *http.Request) {
	t := a.ownOrNil(r)
	if t == nil {
		return
	}
	web.Send(w, nil, a.repo.Remove(r.Context(), t.ID)) // quiet
}

func (a *API) DeferredGuard(w http.ResponseWriter, r *http.Request) {
	tenantID := auth.Must(r.Context())
	t, err := a.repo.Task(r.Context(), r.PathValue("id")) // want "\\(ownership\\)"
	if err != nil {
		return
	}
	defer mustMatch(t.TenantID, tenantID)
	web.Send(w, t, nil)
}

type owned interface{ owner() string }

type card struct{ task *taskdb.Task }

func (c card) owner() string { return c.task.TenantID }

func belongs[T owned](v T, tenantID string) bool { return v.owner() == tenantID }

func (a *API) GenericGuard(w http.ResponseWriter, r *http.Request) {
	t, err := a.repo.Task(r.Context(), r.PathValue("id"))
	if err != nil || !belongs(card{t}, auth.Must(r.Context())) {
		return
	}
	web.Send(w, t, nil)
}

type member struct{ TenantIDs []string }

func (a *API) Membership(m member) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		t, err := a.repo.Task(r.Context(), r.PathValue("id")) // quiet
		if err != nil || !slices.Contains(m.TenantIDs, t.TenantID) {
			return
		}
		web.Send(w, t, nil)
	}
}
