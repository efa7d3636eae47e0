// Package memory stands in for the library, with only what the fixtures call.
package memory

import "context"

type SearchRequest struct{ Query, UserID, AppName string }

type Service interface {
	SearchMemory(context.Context, *SearchRequest) (any, error)
}
