package checks

import (
	"net/http"

	"example.com/services/auth"
	"example.com/services/taskdb"
	"example.com/services/web"
)

type access int

const (
	noAccess access = iota
	mayRead
	mayWrite
)

func isEditor(c auth.Caller) bool { return c.Admin }

func accessTo(c auth.Caller, t *taskdb.Task) access {
	switch {
	case !visible(c, t):
		return noAccess
	case isEditor(c):
		return mayWrite
	default:
		return mayRead
	}
}

// Each level but the lowest says that the task is the caller's tenant's.
func (a *API) AboveLowestLevel(w http.ResponseWriter, r *http.Request, c auth.Caller) {
	t, err := a.repo.Task(r.Context(), r.PathValue("id")) // quiet
	if err != nil || accessTo(c, t) == noAccess {
		return
	}
	web.Send(w, t, nil)
}

// To refuse the middle level lets the lowest through.
func (a *API) BesideMiddleLevel(w http.ResponseWriter, r *http.Request, c auth.Caller) {
	t, err := a.repo.Task(r.Context(), r.PathValue("id")) // want `\(ownership\)`
	if err != nil || accessTo(c, t) == mayRead {
		return
	}
	web.Send(w, t, nil)
}
