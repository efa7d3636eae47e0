package helpers

import (
	"context"
	"encoding/json"
	"net/http"

	"github.com/go-chi/render"
	"github.com/jinzhu/copier"
)

type review struct{ TenantID, Email string }

type selection struct{ IDs []string }

func (*selection) Bind(*http.Request) error { return nil }

// None of these calls is in the catalogue. Their names say that they fill a struct.
func (s *Store) DecodedOverTenant(ctx context.Context, r *http.Request, tenantID string) {
	row := review{TenantID: tenantID}
	render.DecodeJSON(r.Body, &row)
	s.pool.Exec(ctx, "INSERT INTO reviews (tenant_id, email) VALUES ($1, $2)", row.TenantID, row.Email) // want `\(untrusted\)`
}

func (s *Store) TenantOverDecoded(ctx context.Context, r *http.Request, tenantID string) {
	var row review
	render.DecodeJSON(r.Body, &row)
	row.TenantID = tenantID
	s.pool.Exec(ctx, "INSERT INTO reviews (tenant_id, email) VALUES ($1, $2)", row.TenantID, row.Email) // proved
}

func (s *Store) BoundIDs(ctx context.Context, r *http.Request, tenantID string) {
	var chosen selection
	render.Bind(r, &chosen)
	s.pool.Exec(ctx, "DELETE FROM guests WHERE id = ANY($1)", chosen.IDs) // want `\(ownership\)`
}

func (s *Store) CopiedOverTenant(ctx context.Context, r *http.Request, tenantID string) {
	var sent review
	json.NewDecoder(r.Body).Decode(&sent)
	row := review{TenantID: tenantID}
	copier.Copy(&row, &sent)
	s.pool.Exec(ctx, "INSERT INTO reviews (tenant_id, email) VALUES ($1, $2)", row.TenantID, row.Email) // want `\(untrusted\)`
}

func (s *Store) TenantCopied(ctx context.Context, tenantID, email string) {
	var row review
	copier.Copy(&row, &review{TenantID: tenantID, Email: email})
	s.pool.Exec(ctx, "INSERT INTO reviews (tenant_id, email) VALUES ($1, $2)", row.TenantID, row.Email) // proved
}

// A copy sets only the fields that its source has.
func (s *Store) CopiedBesideTenant(ctx context.Context, r *http.Request, tenantID string) {
	var sent struct{ Email string }
	json.NewDecoder(r.Body).Decode(&sent)
	row := review{TenantID: tenantID}
	copier.Copy(&row, &sent)
	s.pool.Exec(ctx, "INSERT INTO reviews (tenant_id, email) VALUES ($1, $2)", row.TenantID, row.Email) // proved
}

type Stored struct{ TenantID, Email string }

type wrappedReview struct{ *Stored }

// A copy of the same type keeps what it embeds.
func (s *Store) CopiedWhole(ctx context.Context, tenantID, email string) {
	row := &wrappedReview{}
	copier.Copy(row, &wrappedReview{&Stored{tenantID, email}})
	s.pool.Exec(ctx, "INSERT INTO reviews (tenant_id, email) VALUES ($1, $2)", row.TenantID, row.Email) // proved
}

// Two structs with no name are not of one type for that.
func (s *Store) CopiedBetweenUnnamed(ctx context.Context, r *http.Request, tenantID string) {
	var sent struct{ Email string }
	json.NewDecoder(r.Body).Decode(&sent)
	row := struct{ TenantID, Email string }{TenantID: tenantID}
	copier.Copy(&row, &sent)
	s.pool.Exec(ctx, "INSERT INTO reviews (tenant_id, email) VALUES ($1, $2)", row.TenantID, row.Email) // proved
}
