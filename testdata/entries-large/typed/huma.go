// Package typed has handlers that huma gives a struct.
package typed

import (
	"context"
	"database/sql"
	"net/http"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humachi"
	"github.com/go-chi/chi/v5"
)

type tenantKey struct{}

type Tokens interface {
	Verify(token string) (tenantID string, err error)
}

type Typed struct {
	db     *sql.DB
	tokens Tokens
}

type reply struct{ Body string }

type byID struct {
	ID string `path:"id"`
}

func (t *Typed) authenticate(ctx huma.Context, next func(huma.Context)) {
	tenantID, err := t.tokens.Verify(ctx.Header("Authorization"))
	if err != nil {
		ctx.SetStatus(http.StatusUnauthorized)
		return
	}
	next(huma.WithValue(ctx, tenantKey{}, tenantID))
}

func (t *Typed) authenticateHTTP(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if tenantID, err := t.tokens.Verify(r.Header.Get("Authorization")); err == nil {
			next.ServeHTTP(w, r.WithContext(context.WithValue(r.Context(), tenantKey{}, tenantID)))
		}
	})
}

func (t *Typed) Routes() http.Handler {
	router := chi.NewRouter()
	api := humachi.New(router, huma.Config{})
	huma.Get(api, "/public/{id}", t.public)
	huma.Register(api, huma.Operation{Middlewares: huma.Middlewares{t.authenticate}}, t.behindOwnMiddleware)

	private := huma.NewGroup(api, "/private")
	private.UseMiddleware(t.authenticate)
	huma.Get(private, "/any/{id}", t.behindGroup)
	huma.Get(private, "/own/{id}", t.own)
	huma.Post(private, "/count/{tenant}", t.count)

	router.Group(func(r chi.Router) {
		r.Use(t.authenticateHTTP)
		huma.Get(humachi.New(r, huma.Config{}), "/router/{id}", t.behindRouter)
	})
	return router
}

func (t *Typed) public(ctx context.Context, in *byID) (out *reply, err error) {
	return out, t.db.QueryRow("SELECT title FROM menus WHERE id = $1", in.ID).Scan(&out.Body) // strict `menus`
}

func (t *Typed) behindOwnMiddleware(ctx context.Context, in *byID) (out *reply, err error) {
	return out, t.db.QueryRow("SELECT title FROM menus WHERE id = $1", in.ID).Scan(&out.Body) // want `menus.*\(ownership\)`
}

func (t *Typed) behindGroup(ctx context.Context, in *byID) (out *reply, err error) {
	return out, t.db.QueryRow("SELECT title FROM menus WHERE id = $1", in.ID).Scan(&out.Body) // want `menus.*\(ownership\)`
}

func (t *Typed) behindRouter(ctx context.Context, in *byID) (out *reply, err error) {
	return out, t.db.QueryRow("SELECT title FROM menus WHERE id = $1", in.ID).Scan(&out.Body) // want `menus.*\(ownership\)`
}

func (t *Typed) own(ctx context.Context, in *byID) (out *reply, err error) {
	return out, t.db.QueryRow("SELECT title FROM menus WHERE id = $1 AND tenant_id = $2", in.ID, ctx.Value(tenantKey{})).Scan(&out.Body) // proved
}

type Paging struct {
	OrgID string `query:"org"`
}

type tenants struct {
	Paging
	TenantID    string `path:"tenant"`
	WorkspaceID string // a resolver sets it
	Body        struct{ TenantID string }
}

func (t *Typed) count(ctx context.Context, in *tenants) (*reply, error) {
	const drop = "DELETE FROM menus WHERE tenant_id = $1"
	t.db.Exec(drop, in.TenantID)      // strict `\(untrusted\)`
	t.db.Exec(drop, in.WorkspaceID)   // strict `menus`
	t.db.Exec(drop, in.OrgID)         // want `\(untrusted\)`
	t.db.Exec(drop, in.Body.TenantID) // want `\(untrusted\)`
	return nil, nil
}
