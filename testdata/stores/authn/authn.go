// Package authn keeps the authenticated caller in the context.
package authn

import (
	"context"
	"errors"
)

type key int

const (
	tenantKey key = iota
	principalKey
)

type Principal struct {
	Subject string
	OrgID   string
}

func Attach(ctx context.Context, tenantID string) context.Context {
	return context.WithValue(ctx, tenantKey, tenantID)
}

func Current(ctx context.Context) (string, bool) {
	v, ok := ctx.Value(tenantKey).(string)
	return v, ok
}

func Require(ctx context.Context) (string, error) {
	v, ok := Current(ctx)
	if !ok {
		return "", errors.New("not signed in")
	}
	return v, nil
}

func Must(ctx context.Context) string {
	v, err := Require(ctx)
	if err != nil {
		panic(err)
	}
	return v
}

func SignIn(ctx context.Context, p *Principal) context.Context {
	return context.WithValue(ctx, principalKey, p)
}

func Caller(ctx context.Context) *Principal { return ctx.Value(principalKey).(*Principal) }
