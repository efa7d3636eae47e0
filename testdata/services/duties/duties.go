// Package duties calls accesses that leave the tenant to their callers. It does not import their implementation.
package duties

import (
	"context"
	"database/sql"

	"example.com/services/auth"
	"example.com/services/duties/ports"
)

type Service struct{ Orders ports.Orders }

func (s Service) Dashboard(ctx context.Context, tenantID string) {
	s.Orders.ListAll(ctx)           // want "\\(query\\)"
	s.Orders.ListFor(ctx, tenantID) // quiet
	s.Orders.Revenue(ctx)           // quiet
}

func (s Service) Everything(ctx context.Context) (*sql.Rows, error) { return s.Orders.ListAll(ctx) }

func (s Service) Export(ctx context.Context, tenantID string) {
	s.Everything(ctx) // want "\\(query\\)"
}

// Only the nearest caller with a tenant is reported.
func (s Service) Outer(ctx context.Context) {
	s.Export(ctx, auth.Must(ctx)) // quiet
}

func (s Service) Backup(ctx context.Context) { s.Everything(ctx) }

func (s Service) Benchmark(ctx context.Context, tenantID string) {
	//tenantvet:allow query the comparison is with all tenants
	s.Orders.ListAll(ctx) // quiet
}

func (s Service) OnlyOneStatementAllowed(ctx context.Context, tenantID string) {
	//tenantvet:allow query the comparison is with all tenants
	s.Orders.ListAll(ctx) // quiet
	s.Orders.ListAll(ctx) // want "\\(query\\)"
}
