package helpers

import (
	"context"

	sq "github.com/Masterminds/squirrel"
	"github.com/google/uuid"
	"go.mongodb.org/mongo-driver/v2/bson"
)

// uuid.Nil is the empty tenant.
func (s *Store) SkippedIfNil(tenantID uuid.UUID) {
	q := sq.Delete("reviews")
	if tenantID != uuid.Nil {
		q = q.Where(sq.Eq{"tenant_id": tenantID})
	}
	text, args, _ := q.ToSql()
	s.pool.Exec(context.Background(), text, args...) // want `\(alltenants\)`
}

func (s *Store) RefusedIfNil(ctx context.Context, tenantID uuid.UUID) {
	if tenantID != uuid.Nil {
		s.pool.Exec(ctx, "DELETE FROM reviews WHERE tenant_id = $1", tenantID) // proved
	}
}

func (s *Store) StoredAsNil(ctx context.Context, tenantID uuid.UUID) {
	s.pool.Exec(ctx, "INSERT INTO reviews (tenant_id, stars) VALUES ($1, 5)", uuid.Nil) // want `\(query\)`
}

func (s *Store) SkippedIfZero(ctx context.Context, tenantID bson.ObjectID) {
	text, args := "DELETE FROM reviews", []any{}
	if !tenantID.IsZero() {
		text, args = text+" WHERE tenant_id = $1", append(args, tenantID)
	}
	s.pool.Exec(ctx, text, args...) // want `\(alltenants\)`
}

func (s *Store) RefusedIfZero(ctx context.Context, tenantID bson.ObjectID) {
	if !tenantID.IsZero() {
		s.pool.Exec(ctx, "DELETE FROM reviews WHERE tenant_id = $1", tenantID) // proved
	}
}

// A nullable tenant that is not valid is empty too.
func (s *Store) SkippedIfNull(ctx context.Context, tenantID uuid.NullUUID) {
	text, args := "DELETE FROM reviews", []any{}
	if tenantID.Valid {
		text, args = text+" WHERE tenant_id = $1", append(args, tenantID.UUID)
	}
	s.pool.Exec(ctx, text, args...) // want `\(alltenants\)`
}

func (s *Store) RefusedIfNull(ctx context.Context, tenantID uuid.NullUUID) {
	if tenantID.Valid {
		s.pool.Exec(ctx, "DELETE FROM reviews WHERE tenant_id = $1", tenantID.UUID) // proved
	}
}
