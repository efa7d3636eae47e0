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

// CallerFrom returns the caller of a request, or ErrNoTenant.
func CallerFrom(ctx context.Context) (Caller, error) {
	caller, ok := ctx.Value(callerKey{}).(Caller)
	if !ok || caller.TenantID == "" {
		return Caller{}, ErrNoTenant
	}
	return caller, nil
}
