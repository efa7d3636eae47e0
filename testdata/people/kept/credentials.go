package kept

import (
	"context"
	"database/sql"
)

// Courier has no implementation in sight.
type Courier interface {
	Book(ctx context.Context, token string) error
}

var courierTokens = map[string]string{}

// A cached credential does not vouch for itself by being presented to code out of sight.
func Presented(ctx context.Context, db *sql.DB, courier Courier, tenantID, name string) error {
	token, ok := courierTokens[name] // want `\(cachekey\)`
	if !ok {
		db.QueryRow("SELECT token FROM couriers WHERE tenant_id = $1 AND name = $2", tenantID, name).Scan(&token)
		courierTokens[name] = token
	}
	return courier.Book(ctx, token)
}
