// Package records relies on declared enforcement, which silences query and ownership only.
package records

import (
	"context"
	"database/sql"
	"net/http"

	"example.com/declared/iam"
	"example.com/declared/vendors/kv"
)

type Repo struct {
	db   *sql.DB
	conn *kv.Conn
}

func (p Repo) Enforced(r *http.Request, clinicID string) {
	p.db.Query(`SELECT name FROM patients`)                            // exempt
	p.db.Exec(`DELETE FROM patients WHERE id = $1`, r.PathValue("id")) // exempt
}

func (p Repo) SessionWide(clinicID string) {
	p.db.Exec(`SELECT set_config('app.clinic_id', $1, false)`, clinicID) // want "\\(query\\)"
}

func (p Repo) FromQueryString(r *http.Request) {
	p.db.Query(`SELECT name FROM patients WHERE clinic_id = $1`, r.URL.Query().Get("clinic")) // want "\\(untrusted\\)"
}

func (p Repo) CachedForAll(ctx context.Context, clinicID string) {
	var name string
	p.db.QueryRow(`SELECT max(name) FROM patients`).Scan(&name)
	p.conn.Stash(ctx, "last-patient", name) // want "\\(cachekey\\)"
}

func (p Repo) CachedPerRealm(ctx context.Context, r iam.Realm) {
	var name string
	p.db.QueryRow(`SELECT max(name) FROM patients`).Scan(&name)
	p.conn.Stash(ctx, "patient:"+string(r), name) // proved
}

func (p Repo) SharedTableCached(ctx context.Context, clinicID string) {
	var name string
	p.db.QueryRow(`SELECT max(name) FROM drugs`).Scan(&name)
	p.conn.Stash(ctx, "last-drug", name) // exempt
}

// The configured names replace the default ones, so a workspace is no tenant.
func (p Repo) KeyedByWorkspace(ctx context.Context, workspace string) {
	var name string
	p.db.QueryRow(`SELECT min(name) FROM patients`).Scan(&name)
	p.conn.Stash(ctx, "first:"+workspace, name) // want "\\(cachekey\\)"
}
