// Package assistant uses stores that are known only by their signatures.
package assistant

import (
	"context"

	"example.com/helpdesk/provider"
)

type Document struct{ Content string }

type Retriever interface {
	Search(ctx context.Context, query string, limit int) ([]Document, error)
}

type Message struct{ Role, Content string }

type Memory interface {
	Recall(ctx context.Context, query string) ([]Message, error)
}

type Assistant struct {
	retriever Retriever
	memory    Memory
}

func (a *Assistant) Sources(ctx context.Context, tenantID, question string) ([]Document, error) {
	return a.retriever.Search(ctx, question, 5) // want retrieval
}

func (a *Assistant) History(ctx context.Context, tenantID, question string) ([]Message, error) {
	return a.memory.Recall(ctx, question) // want memory
}

func Ask(tenantID, question string) string {
	return provider.Complete("helpdesk", question) // want promptcache
}

func Similar(tenantID string, vector []float32) []string {
	return provider.Nearest("all", map[string]string{"tenant_id": tenantID}, vector) // want namespace
}
