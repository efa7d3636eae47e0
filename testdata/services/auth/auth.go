// Package auth keeps the signed-in caller in a context.
package auth

import (
	"context"
	"errors"
)

// Caller is who signed in.
type Caller struct {
	UserID   string
	TenantID string
	Admin    bool
}

type callerKey struct{}

// ErrDenied is returned for another tenant's data.
var ErrDenied = errors.New("denied")

// With returns a context that carries c.
func With(ctx context.Context, c Caller) context.Context {
	return context.WithValue(ctx, callerKey{}, c)
}

// From returns the caller, if there is one.
func From(ctx context.Context) (Caller, bool) {
	c, ok := ctx.Value(callerKey{}).(Caller)
	return c, ok
}

// Lookup returns the caller's tenant, if there is one.
func Lookup(ctx context.Context) (string, bool) {
	c, ok := From(ctx)
	if !ok {
		return "", false
	}
	return c.TenantID, true
}

// Require returns the caller's tenant or an error.
func Require(ctx context.Context) (string, error) {
	id, ok := Lookup(ctx)
	if !ok || id == "" {
		return "", ErrDenied
	}
	return id, nil
}

// Must returns the caller's tenant or panics.
func Must(ctx context.Context) string {
	id, err := Require(ctx)
	if err != nil {
		panic(err)
	}
	return id
}
