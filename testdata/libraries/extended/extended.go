// Package extended has an interface that takes a method from a library's.
package extended

import (
	"context"
	"database/sql"
	"net/http"

	"google.golang.org/grpc/credentials"
)

type Keys interface {
	credentials.PerRPCCredentials
	Rotate()
}

type storedKeys struct{ db *sql.DB }

func NewKeys(db *sql.DB) Keys { return storedKeys{db} }

func (storedKeys) Rotate() {}

func (storedKeys) RequireTransportSecurity() bool { return true }

func (k storedKeys) GetRequestMetadata(ctx context.Context, tenantIDs ...string) (map[string]string, error) {
	var key string
	err := k.db.QueryRow("SELECT key FROM service_keys WHERE tenant_id = ANY($1)", tenantIDs).Scan(&key)
	return map[string]string{"key": key}, err
}

// The call is followed to the project's implementation, which is thus no entry with a trusted tenant.
func Serve(keys Keys, w http.ResponseWriter, r *http.Request) {
	metadata, _ := keys.GetRequestMetadata(r.Context(), r.FormValue("tenant_id")) // want `\(untrusted\)`
	w.Write([]byte(metadata["key"]))
}
