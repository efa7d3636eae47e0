// Package acting shows the ways in which a function has a tenant, and those in which it has none.
package acting

import (
	"context"
	"database/sql"

	"example.com/services/auth"
	"example.com/services/taskdb"
)

type Tenant struct{ ID, Name string }

type WorkspaceID string

type ListRequest struct{ OrgID, Status string }

func Typed(db *sql.DB, id WorkspaceID) {
	db.Query(`SELECT title FROM tasks WHERE tenant_id = $1`, string(id)) // proved
	db.Query(`SELECT name FROM projects`)                                // want "\\(query\\)"
}

func Struct(db *sql.DB, t *Tenant) {
	db.Query(`SELECT title FROM tasks WHERE tenant_id = $1`, t.ID) // proved
	db.Query(`SELECT name FROM projects WHERE name = $1`, t.Name)  // want "\\(query\\)"
}

func Request(db *sql.DB, req ListRequest) {
	db.Query(`SELECT title FROM tasks WHERE status = $1`, req.Status) // want "\\(query\\)"
}

func Enclosing(db *sql.DB, tenantID string) func() (*sql.Rows, error) {
	return func() (*sql.Rows, error) {
		return db.Query(`SELECT title FROM tasks`) // want "\\(query\\)"
	}
}

func FromContext(ctx context.Context, db *sql.DB) {
	who := auth.Must(ctx)
	db.Query(`SELECT title FROM tasks WHERE tenant_id = $1`, who) // proved
	db.Query(`SELECT name FROM contacts`)                         // want "\\(query\\)"
}

func NotATenant(db *sql.DB, tenantCount int, origin string) {
	db.Query(`SELECT title FROM tasks WHERE status = $1 LIMIT $2`, origin, tenantCount) // strict "\\(query\\)"
}

type Session struct {
	db       *sql.DB
	tenantID string
}

func Open(db *sql.DB, tenantID string) Session { return Session{db, tenantID} }

func (s Session) Titles() (*sql.Rows, error) {
	return s.db.Query(`SELECT title FROM tasks WHERE tenant_id = $1`, s.tenantID) // proved
}

func (s Session) Names() (*sql.Rows, error) {
	return s.db.Query(`SELECT name FROM projects`) // want "\\(query\\)"
}

type Config struct{ DefaultTenantID string }

type Sweeper struct {
	db     *sql.DB
	cfg    Config
	recent []taskdb.Task
}

func (s *Sweeper) Sweep(ctx context.Context) {
	s.db.ExecContext(ctx, `DELETE FROM tasks WHERE status = 'expired'`) // strict "\\(query\\)"
}

func Login(ctx context.Context, db *sql.DB, digest string) (c auth.Caller, err error) {
	err = db.QueryRowContext(ctx, `SELECT tenant_id FROM api_keys WHERE digest = $1`, digest).Scan(&c.TenantID)
	return c, err
}
