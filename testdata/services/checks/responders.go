package checks

import (
	"context"
	"log"
	"net/http"

	"example.com/services/auth"
	"example.com/services/taskdb"
	"example.com/services/web"
)

func (a *API) taskIn(ctx context.Context, projectID, id string) (*taskdb.Task, error) {
	if _, err := a.repo.OwnProject(ctx, auth.Must(ctx), projectID); err != nil {
		return nil, err
	}
	t, err := a.repo.Task(ctx, id) // quiet
	if err != nil || t.ProjectID != projectID {
		return nil, auth.ErrDenied
	}
	return t, nil
}

// A responder sends the value only if the error is nil, and so only after the checks.
func (a *API) SentWithItsError(w http.ResponseWriter, r *http.Request) {
	t, err := a.taskIn(r.Context(), r.PathValue("project"), r.PathValue("task")) // quiet
	web.Send(w, t, err)
}

// The error that the responder is given is the load's, and not the check's.
func (a *API) SentWithOtherError(w http.ResponseWriter, r *http.Request, tenantID string) {
	t, err := a.repo.Task(r.Context(), r.PathValue("task")) // want `\(ownership\)`
	log.Print(authorize(r.Context(), t))
	web.Send(w, t, err)
}
