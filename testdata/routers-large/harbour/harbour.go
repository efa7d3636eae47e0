// Package harbour holds what the services of all routers share.
package harbour

import "database/sql"

const Sink = "DELETE FROM boats WHERE id = $1"

const SinkAll = "DELETE FROM boats WHERE tenant_id = $1"

type TenantKey struct{}

type Tokens interface {
	Verify(token string) (tenantID string, err error)
}

func Owns(db *sql.DB, tenantID any, id string) bool {
	var name string
	return db.QueryRow("SELECT name FROM boats WHERE id = $1 AND tenant_id = $2", id, tenantID).Scan(&name) == nil
}
