package store

import "context"

// Test files are skipped, even by the drivers that add them to the package.
var fixture = &Tickets{}

func (t *Tickets) reset(ctx context.Context, tenantID string) error {
	_, err := fixture.DB.ExecContext(ctx, "DELETE FROM tickets")
	return err
}
