package kept

import (
	"context"
	"database/sql"
)

type event struct{ TenantID string }

func labeller() func(event) string {
	var lastTenantID string
	return func(e event) string {
		if e.TenantID != "" {
			lastTenantID = e.TenantID // quiet
		}
		return lastTenantID
	}
}

// Each call has a variable of its own.
func Label(ctx context.Context, db *sql.DB, tenantID string) string {
	return labeller()(event{TenantID: tenantID})
}
