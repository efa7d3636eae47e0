// Package assistant uses stores that are known only by their signatures.
package assistant

import (
	"context"

	"example.com/helpdesk/provider"
)

type Document struct{ Content string }

type Retriever interface {
	Search(query string, limit int) ([]Document, error)
}

type VectorStore interface {
	Search(ctx context.Context, query string, limit int) ([]Document, error)
}

type Message struct{ Role, Content string }

type Memory interface {
	Recall(query string) ([]Message, error)
}

type Assistant struct {
	retriever Retriever
	vectors   VectorStore
	memory    Memory
}

func (a *Assistant) Sources(tenantID, question string) ([]Document, error) {
	return a.retriever.Search(question, 5) // want retrieval
}

// Related is unknown: auth keeps a tenant in contexts. Every driver must know
// that, although this package does not import it.
func (a *Assistant) Related(ctx context.Context, question string) ([]Document, error) {
	return a.vectors.Search(ctx, question, 5)
}

func (a *Assistant) History(tenantID, question string) ([]Message, error) {
	return a.memory.Recall(question) // want memory
}

func Ask(tenantID, question string) string {
	return provider.Complete("helpdesk", question) // want promptcache
}

func Similar(tenantID string, vector []float32) []string {
	return provider.Nearest("all", map[string]string{"tenant_id": tenantID}, vector) // want namespace
}
