package roles

import (
	"context"
	"database/sql"
	"net/http"
)

type ranked struct {
	TenantID string
	Role     int
}

type rankedKey struct{}

func atLeast(rank int, next http.HandlerFunc, w http.ResponseWriter, r *http.Request) {
	if who := rankedOf(r.Context()); who.TenantID == "" || who.Role < rank {
		return
	}
	next(w, r)
}

func rankedOf(ctx context.Context) ranked { return ctx.Value(rankedKey{}).(ranked) }

func staffAuth(next http.HandlerFunc) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) { atLeast(10, next, w, r) }
}

func memberAuth(next http.HandlerFunc) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) { atLeast(1, next, w, r) }
}

func RankedRoutes(db *sql.DB) http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("/all", staffAuth(func(w http.ResponseWriter, r *http.Request) {
		db.Query("SELECT title FROM boards") // unknown `no tenant is acting`
	}))
	mux.HandleFunc("/own", memberAuth(func(w http.ResponseWriter, r *http.Request) {
		db.Query("SELECT title FROM cards") // want `\(query\)`
	}))
	return mux
}
