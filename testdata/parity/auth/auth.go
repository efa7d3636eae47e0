// Package auth keeps the caller in a context. Only its bodies show that.
package auth

import "context"

type key struct{}

func With(ctx context.Context, tenantID string) context.Context {
	return context.WithValue(ctx, key{}, tenantID)
}

func Caller(ctx context.Context) string {
	tenantID, _ := ctx.Value(key{}).(string)
	return tenantID
}
