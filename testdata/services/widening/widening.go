// Package widening holds missing tenants that widen access.
package widening

import (
	"context"
	"database/sql"

	"example.com/services/auth"
)

type Repo struct{ db *sql.DB }

func (r Repo) SkippedInGo(tenantID string) {
	text, args := "SELECT title FROM tasks", []any{}
	if tenantID != "" {
		text, args = text+" WHERE tenant_id = $1", append(args, tenantID)
	}
	r.db.Query(text, args...) // want "\\(alltenants\\)"
}

func (r Repo) SkippedInSQL(tenantID string, orgID *string) {
	r.db.Query(`SELECT title FROM tasks WHERE $1 = '' OR tenant_id = $1`, tenantID)           // want "\\(alltenants\\)"
	r.db.Query(`SELECT name FROM projects WHERE ($1::text IS NULL OR tenant_id = $1)`, orgID) // want "\\(alltenants\\)"
}

func (r Repo) RefusedWhenEmpty(tenantID string) (*sql.Rows, error) {
	if tenantID == "" {
		return nil, auth.ErrDenied
	}
	return r.db.Query(`SELECT title FROM tasks WHERE tenant_id = $1`, tenantID)
}

type Filter struct{ TenantID, Status string }

//tenantvet:allow alltenants the operators' console lists every tenant
func (r Repo) Find(f Filter) (*sql.Rows, error) {
	if f.TenantID == "" {
		return r.db.Query(`SELECT title FROM tasks WHERE status = $1`, f.Status)
	}
	return r.db.Query(`SELECT title FROM tasks WHERE status = $1 AND tenant_id = $2`, f.Status, f.TenantID)
}

//tenantvet:allow alltenants the operators' console counts every tenant
func (r Repo) Total(tenantID string) *sql.Row {
	return r.db.QueryRow(`SELECT count(*) FROM orders WHERE $1 = '' OR tenant_id = $1`, tenantID)
}

func FieldOmitted(r Repo, tenantID string) {
	r.Find(Filter{Status: "open"}) // want "\\(alltenants\\)"
	r.Find(Filter{TenantID: tenantID, Status: "open"})
}

func ConstantPassed(r Repo, tenantID string) {
	r.Total("") // want "\\(alltenants\\)"
}

func Console(r Repo) { r.Total("") }

func OKIgnored(ctx context.Context, r Repo) {
	id, _ := auth.Lookup(ctx)
	r.Total(id) // want "\\(alltenants\\)"
}

func ErrorIgnored(ctx context.Context, r Repo) {
	id, _ := auth.Require(ctx)
	r.Total(id) // want "\\(alltenants\\)"
}

func ErrorHandled(ctx context.Context, r Repo) {
	id, err := auth.Require(ctx)
	if err != nil {
		return
	}
	r.Total(id)
}

// An empty tenant matches nothing here.
func OKIgnoredHarmlessly(ctx context.Context, db *sql.DB) {
	id, _ := auth.Lookup(ctx)
	db.Query(`SELECT title FROM tasks WHERE tenant_id = $1`, id) // proved
}

func Fallback(ctx context.Context, db *sql.DB) {
	id, ok := auth.Lookup(ctx)
	if !ok {
		id = "default"
	}
	db.Query(`SELECT title FROM tasks WHERE tenant_id = $1`, id) // want "\\(alltenants\\)"
}

func Wildcard(r Repo, tenantID string) {
	r.RefusedWhenEmpty("*") // want "\\(alltenants\\)"
}
