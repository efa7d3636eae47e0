package helpers

import (
	"context"
	"net/http"

	"github.com/pkg/errors"
	"go.uber.org/multierr"
)

// A wrapped error is nil just when the one inside is.
func (s *Store) Wrapped(ctx context.Context, r *http.Request, tenantID string) {
	if id := r.PathValue("id"); errors.Wrap(s.ownsGuest(ctx, tenantID, id), "guest") == nil {
		s.pool.Exec(ctx, "DELETE FROM guests WHERE id = $1", id) // proved
	}
}

func (s *Store) WithStack(ctx context.Context, r *http.Request, tenantID string) {
	if id := r.PathValue("id"); errors.WithStack(s.ownsGuest(ctx, tenantID, id)) == nil {
		s.pool.Exec(ctx, "DELETE FROM guests WHERE id = $1", id) // proved
	}
}

func (s *Store) wrapsNil(ctx context.Context, tenantID, id string) (err error) {
	if s.ownsGuest(ctx, tenantID, id) != nil {
		return errors.WithMessage(err, "not the tenant's guest")
	}
	return nil
}

// The guard wraps an error that was never set, so it cannot fail.
func (s *Store) WrappedNil(ctx context.Context, r *http.Request, tenantID string) {
	if id := r.PathValue("id"); s.wrapsNil(ctx, tenantID, id) == nil {
		s.pool.Exec(ctx, "DELETE FROM guests WHERE id = $1", id) // want `\(ownership\)`
	}
}

// A joined error is nil only if all its parts are.
func (s *Store) Combined(ctx context.Context, r *http.Request, tenantID string) {
	if id := r.PathValue("id"); multierr.Combine(ctx.Err(), s.ownsGuest(ctx, tenantID, id)) == nil {
		s.pool.Exec(ctx, "DELETE FROM guests WHERE id = $1", id) // proved
	}
}

func (s *Store) Appended(ctx context.Context, r *http.Request, tenantID string) {
	if id := r.PathValue("id"); multierr.Append(ctx.Err(), s.ownsGuest(ctx, tenantID, id)) == nil {
		s.pool.Exec(ctx, "DELETE FROM guests WHERE id = $1", id) // proved
	}
}

func (s *Store) AppendedOfOther(ctx context.Context, r *http.Request, tenantID string) {
	if multierr.Append(ctx.Err(), s.ownsGuest(ctx, tenantID, r.PathValue("host"))) == nil {
		s.pool.Exec(ctx, "DELETE FROM guests WHERE id = $1", r.PathValue("id")) // want `\(ownership\)`
	}
}
