// Package auth carries the authenticated caller in a context.
package auth

import (
	"context"
	"errors"
)

// ErrNoTenant is returned for work that is done for no tenant.
var ErrNoTenant = errors.New("no tenant")

// A Caller is a user who is signed in to one tenant.
type Caller struct {
	TenantID, UserID string
}

type callerKey struct{}

// WithCaller returns a context for the caller's request.
func WithCaller(ctx context.Context, caller Caller) context.Context {
	return context.WithValue(ctx, callerKey{}, caller)
}

// TenantFrom returns the tenant of a request, or "".
func TenantFrom(ctx context.Context) string {
	caller, _ := ctx.Value(callerKey{}).(Caller)
	return caller.TenantID
}

// CallerFrom returns the caller of a request, or ErrNoTenant.
func CallerFrom(ctx context.Context) (Caller, error) {
	tenantID := TenantFrom(ctx)
	if tenantID == "" {
		return Caller{}, ErrNoTenant
	}
	return Caller{TenantID: tenantID, UserID: ctx.Value(callerKey{}).(Caller).UserID}, nil
}
