// Package decorators puts a second implementation of an interface in front of a store.
package decorators

import (
	"context"
	"log"
	"net/http"

	"example.com/services/auth"
	"example.com/services/taskdb"
	"example.com/services/web"
)

type Finder interface {
	Find(ctx context.Context, id string) (*taskdb.Task, error)
}

type finder struct{ repo *taskdb.Repo }

func (f finder) Find(ctx context.Context, id string) (*taskdb.Task, error) {
	return f.repo.Task(ctx, id)
}

type callerKey struct{}

func callerOf(ctx context.Context) auth.Caller { return ctx.Value(callerKey{}).(auth.Caller) }

type guarded struct{ next Finder }

func (g guarded) Find(ctx context.Context, id string) (*taskdb.Task, error) {
	t, err := g.next.Find(ctx, id)
	if err != nil || t.TenantID != callerOf(ctx).TenantID {
		return nil, auth.ErrDenied
	}
	return t, nil
}

type Loader interface {
	Load(ctx context.Context, id string) (*taskdb.Task, error)
}

type loader struct{ repo *taskdb.Repo }

func (l loader) Load(ctx context.Context, id string) (*taskdb.Task, error) {
	return l.repo.Task(ctx, id)
}

type logged struct{ next Loader }

func (l logged) Load(ctx context.Context, id string) (*taskdb.Task, error) {
	log.Print("loading ", id)
	return l.next.Load(ctx, id)
}

// An API is wired out of sight.
type API struct {
	Finder Finder
	Loader Loader
}

func Guarded(repo *taskdb.Repo) Finder { return guarded{finder{repo}} }

func Logged(repo *taskdb.Repo) Loader { return logged{loader{repo}} }

// The store is only doubted, since a decorator that checks the owner may stand in front of it.
func (a *API) BehindGuard(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("X-Tenant", callerOf(r.Context()).TenantID)
	t, err := a.Finder.Find(r.Context(), r.PathValue("id")) // strict `\(ownership\)`
	web.Send(w, t, err)
}

// A decorator that only logs guards nothing.
func (a *API) BehindLog(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("X-Tenant", callerOf(r.Context()).TenantID)
	t, err := a.Loader.Load(r.Context(), r.PathValue("id")) // want `\(ownership\)`
	web.Send(w, t, err)
}
