package caches

import (
	"context"
	"net/http"

	"github.com/redis/go-redis/v9"
)

type ChatMemory struct {
	redis               *redis.Client
	tenantID, sessionID string
}

// A session here is a conversation, and no credential.
func (m ChatMemory) Append(ctx context.Context, turn string) error {
	return m.redis.RPush(ctx, "turns:"+m.sessionID, turn).Err() // want `\(memory\)`
}

func (s *Service) Converse(r *http.Request, tenantID string) error {
	return ChatMemory{s.redis, tenantID, r.PathValue("session")}.Append(r.Context(), r.FormValue("text"))
}
