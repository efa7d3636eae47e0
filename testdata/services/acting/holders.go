package acting

import (
	"context"
	"database/sql"
)

type Export struct{ TenantID, Locale, Format string }

type localeKey struct{}

func newExport(ctx context.Context) Export {
	return Export{Locale: ctx.Value(localeKey{}).(string), Format: "csv"}
}

// What else a struct with a tenant field has from the context is no tenant.
func Exported(ctx context.Context, db *sql.DB) {
	db.Query(`SELECT title FROM tasks WHERE status = $1`, newExport(ctx).Format) // unknown `no tenant is acting`
}
