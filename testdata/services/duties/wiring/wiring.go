// Package wiring joins the service to its database.
package wiring

import (
	"context"
	"database/sql"

	"example.com/services/duties/postgres"
)

func Direct(ctx context.Context, db *sql.DB, tenantID string) {
	orders := postgres.Orders{DB: db}
	orders.ListFor(ctx, tenantID) // quiet
	list := orders.ListAll
	list(ctx) // want "\\(query\\)"
}
