// Package session stands in for the library, with only what the fixtures call.
package session

import "context"

type ListRequest struct{ AppName, UserID string }

type Service interface {
	List(context.Context, *ListRequest) (any, error)
}

type State interface {
	Set(string, any) error
}
