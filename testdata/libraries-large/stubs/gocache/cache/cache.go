// Package cache has the declarations of gocache that the fixtures use.
package cache

import "context"

type CacheInterface[T any] interface {
	Set(ctx context.Context, key any, object T) error
}
