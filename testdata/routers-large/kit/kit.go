// Package kit has the endpoints of Go kit.
package kit

import (
	"context"
	"database/sql"
	"errors"
	"net/http"

	"github.com/go-kit/kit/endpoint"
	transport "github.com/go-kit/kit/transport/http"

	"example.com/routers/harbour"
)

type Service struct {
	db     *sql.DB
	tokens harbour.Tokens
}

type (
	tokenKey struct{}
	request  struct{ Boat string }
)

var errDenied = errors.New("denied")

func (s *Service) Routes(mux *http.ServeMux) {
	token := transport.ServerBefore(func(ctx context.Context, r *http.Request) context.Context {
		return context.WithValue(ctx, tokenKey{}, r.Header.Get("Authorization"))
	})
	mux.Handle("/a/{id}", transport.NewServer(endpoint.Chain(s.signIn, s.owner)(s.checked), decode, transport.EncodeJSONResponse, token))
	mux.Handle("/b/{id}", transport.NewServer(s.signIn(s.unchecked), decode, transport.EncodeJSONResponse, token))
	mux.Handle("/c", transport.NewServer(s.signIn(s.all), transport.NopRequestDecoder, transport.EncodeJSONResponse, token))
}

func decode(_ context.Context, r *http.Request) (any, error) {
	return request{Boat: r.PathValue("id")}, nil
}

func (s *Service) signIn(next endpoint.Endpoint) endpoint.Endpoint {
	return func(ctx context.Context, in any) (any, error) {
		tenantID, err := s.tokens.Verify(ctx.Value(tokenKey{}).(string))
		if err != nil {
			return nil, err
		}
		return next(context.WithValue(ctx, harbour.TenantKey{}, tenantID), in)
	}
}

func (s *Service) owner(next endpoint.Endpoint) endpoint.Endpoint {
	return func(ctx context.Context, in any) (any, error) {
		if !harbour.Owns(s.db, ctx.Value(harbour.TenantKey{}), in.(request).Boat) {
			return nil, errDenied
		}
		return next(ctx, in)
	}
}

func (s *Service) checked(_ context.Context, in any) (any, error) {
	return s.db.Exec(harbour.Sink, in.(request).Boat) // proved
}

func (s *Service) unchecked(_ context.Context, in any) (any, error) {
	return s.db.Exec(harbour.Sink, in.(request).Boat) // want `boats.*\(ownership\)`
}

func (s *Service) all(ctx context.Context, _ any) (any, error) {
	return s.db.Exec(harbour.SinkAll, ctx.Value(harbour.TenantKey{})) // proved
}
