package signatures

import (
	"context"
	"net/http"
)

type Invoice struct{ ID, TenantID string }

// InvoiceRepository has no implementation in sight.
type InvoiceRepository interface {
	List(ctx context.Context, tenantID string) ([]Invoice, error)
	Ping(ctx context.Context, tenantID string) error
}

func OwnInvoices(ctx context.Context, invoices InvoiceRepository, tenantID string) ([]Invoice, error) {
	invoices.Ping(ctx, "")
	return invoices.List(ctx, tenantID) // proved
}

func ClientsInvoices(r *http.Request, invoices InvoiceRepository, tenantID string) ([]Invoice, error) {
	return invoices.List(r.Context(), r.FormValue("tenant")) // want `comes from the query string`
}
