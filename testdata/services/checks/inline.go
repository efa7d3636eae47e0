// Package checks holds owner checks, and code that only looks like one.
package checks

import (
	"log"
	"log/slog"
	"net/http"
	"os"
	"slices"

	"example.com/services/auth"
	"example.com/services/taskdb"
	"example.com/services/web"
)

type API struct{ repo *taskdb.Repo }

func (a *API) Compared(w http.ResponseWriter, r *http.Request) {
	t, err := a.repo.Task(r.Context(), r.PathValue("id")) // quiet
	if err != nil || t.TenantID != auth.Must(r.Context()) {
		web.Deny(w)
		return
	}
	web.Send(w, t, nil)
}

func (a *API) UsedOnlyIfEqual(w http.ResponseWriter, r *http.Request) {
	tenantID := auth.Must(r.Context())
	if t, err := a.repo.Task(r.Context(), r.PathValue("id")); err == nil && tenantID == t.TenantID { // quiet
		web.Send(w, t, nil)
		return
	}
	http.NotFound(w, r)
}

func (a *API) Switched(w http.ResponseWriter, r *http.Request) {
	t, err := a.repo.Task(r.Context(), r.PathValue("id")) // quiet
	switch {
	case err != nil:
		http.NotFound(w, r)
	case t.TenantID != auth.Must(r.Context()):
		web.Deny(w)
	default:
		web.Send(w, t, nil)
	}
}

func (a *API) Unchecked(w http.ResponseWriter, r *http.Request) {
	slog.Info("show", "tenant", auth.Must(r.Context()))
	t, err := a.repo.Task(r.Context(), r.PathValue("id")) // want "\\(ownership\\)"
	web.Send(w, t, err)
}

func (a *API) MismatchOnlyLogged(w http.ResponseWriter, r *http.Request) {
	t, err := a.repo.Task(r.Context(), r.PathValue("id")) // want "\\(ownership\\)"
	if err != nil {
		return
	}
	if t.TenantID != auth.Must(r.Context()) {
		slog.Warn("foreign task", "id", t.ID)
	}
	web.Send(w, t, nil)
}

func (a *API) DeniedWithoutReturn(w http.ResponseWriter, r *http.Request) {
	t, err := a.repo.Task(r.Context(), r.PathValue("id")) // want "\\(ownership\\)"
	if err != nil {
		return
	}
	if t.TenantID != auth.Must(r.Context()) {
		web.Deny(w)
	}
	web.Send(w, t, nil)
}

func (a *API) DeniedByAbort(w http.ResponseWriter, r *http.Request) {
	t, err := a.repo.Task(r.Context(), r.PathValue("id")) // quiet
	if err != nil {
		return
	}
	if t.TenantID != auth.Must(r.Context()) {
		web.Abort(w)
	}
	web.Send(w, t, nil)
}

func (a *API) DeniedByExit(w http.ResponseWriter, r *http.Request) {
	t, err := a.repo.Task(r.Context(), r.PathValue("id")) // quiet
	if err != nil {
		os.Exit(1)
	}
	if t.TenantID != auth.Must(r.Context()) {
		log.Panicf("foreign task")
	}
	web.Send(w, t, nil)
}

func (a *API) CheckedAfterUse(w http.ResponseWriter, r *http.Request) {
	t, err := a.repo.Task(r.Context(), r.PathValue("id")) // want "\\(ownership\\)"
	if err != nil {
		return
	}
	web.Send(w, t, nil)
	if t.TenantID != auth.Must(r.Context()) {
		web.Deny(w)
		return
	}
}

func (a *API) Inverted(w http.ResponseWriter, r *http.Request) {
	t, err := a.repo.Task(r.Context(), r.PathValue("id")) // want "\\(ownership\\)"
	if err != nil || t.TenantID == auth.Must(r.Context()) {
		return
	}
	web.Send(w, t, nil)
}

func (a *API) CheckedOnOneBranch(w http.ResponseWriter, r *http.Request) {
	tenantID, id := auth.Must(r.Context()), r.PathValue("id")
	if r.FormValue("force") == "" {
		if _, err := a.repo.OwnTask(r.Context(), tenantID, id); err != nil {
			return
		}
	}
	web.Send(w, nil, a.repo.Remove(r.Context(), id)) // want "\\(ownership\\)"
}

func (a *API) ReadScopedFirst(w http.ResponseWriter, r *http.Request) {
	id := r.PathValue("id")
	if _, err := a.repo.OwnTask(r.Context(), auth.Must(r.Context()), id); err != nil {
		return
	}
	web.Send(w, nil, a.repo.Remove(r.Context(), id)) // quiet
}

func (a *API) ScopedReadIgnored(w http.ResponseWriter, r *http.Request) {
	id := r.PathValue("id")
	_, _ = a.repo.OwnTask(r.Context(), auth.Must(r.Context()), id)
	web.Send(w, nil, a.repo.Remove(r.Context(), id)) // want "\\(ownership\\)"
}

func (a *API) AnotherIDChecked(w http.ResponseWriter, r *http.Request) {
	if _, err := a.repo.OwnTask(r.Context(), auth.Must(r.Context()), r.PathValue("id")); err != nil {
		return
	}
	web.Send(w, nil, a.repo.Remove(r.Context(), r.PathValue("duplicate"))) // want "\\(ownership\\)"
}

func (a *API) Exists(w http.ResponseWriter, r *http.Request) {
	id := r.PathValue("id")
	found, err := a.repo.Has(r.Context(), auth.Must(r.Context()), id)
	if err != nil || !found {
		return
	}
	web.Send(w, nil, a.repo.Remove(r.Context(), id)) // quiet
}

func (a *API) ExistsAnswerDropped(w http.ResponseWriter, r *http.Request) {
	id := r.PathValue("id")
	if _, err := a.repo.Has(r.Context(), auth.Must(r.Context()), id); err != nil {
		return
	}
	web.Send(w, nil, a.repo.Remove(r.Context(), id)) // want "\\(ownership\\)"
}

func (a *API) Counted(w http.ResponseWriter, r *http.Request) {
	id := r.PathValue("id")
	if n, err := a.repo.Count(r.Context(), auth.Must(r.Context()), id); err != nil || n == 0 {
		return
	}
	web.Send(w, nil, a.repo.Remove(r.Context(), id)) // quiet
}

func (a *API) CountDropped(w http.ResponseWriter, r *http.Request) {
	id := r.PathValue("id")
	if _, err := a.repo.Count(r.Context(), auth.Must(r.Context()), id); err != nil {
		return
	}
	web.Send(w, nil, a.repo.Remove(r.Context(), id)) // want "\\(ownership\\)"
}

func (a *API) AmongOwnIDs(w http.ResponseWriter, r *http.Request) {
	id := r.PathValue("id")
	own, err := a.repo.IDs(r.Context(), auth.Must(r.Context()))
	if err != nil || !slices.Contains(own, id) {
		return
	}
	web.Send(w, nil, a.repo.Remove(r.Context(), id)) // quiet
}

func (a *API) NoTenantInHand(w http.ResponseWriter, r *http.Request) {
	web.Send(w, nil, a.repo.Remove(r.Context(), r.PathValue("id"))) // strict "\\(ownership\\)"
}

func (a *API) OwnedOrShared(w http.ResponseWriter, r *http.Request) {
	tenantID := auth.Must(r.Context())
	t, err := a.repo.Task(r.Context(), r.PathValue("id"))
	if err != nil {
		return
	}
	if t.TenantID == tenantID {
		web.Send(w, t, nil)
		return
	}
	var role string
	err = a.repo.DB.QueryRow(`SELECT name FROM contacts WHERE tenant_id = $1 AND email = $2`, tenantID, t.Title).Scan(&role)
	if err == nil && role == "viewer" {
		web.Send(w, t, nil)
	}
}
