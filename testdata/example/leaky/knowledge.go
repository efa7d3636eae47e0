package main

import (
	"context"

	"github.com/philippgille/chromem-go"
)

// A KnowledgeBase is a vector index of every tenant's articles.
type KnowledgeBase struct {
	articles *chromem.Collection
}

// Add indexes an article.
func (kb *KnowledgeBase) Add(ctx context.Context, tenantID, id, text string) error {
	return kb.articles.AddDocument(ctx, chromem.Document{
		ID:       tenantID + "/" + id,
		Content:  text,
		Metadata: map[string]string{"tenant_id": tenantID},
	})
}

// Search returns the articles that are nearest to a question.
func (kb *KnowledgeBase) Search(ctx context.Context, tenantID, question string) ([]string, error) {
	limit := min(3, kb.articles.Count())
	if limit == 0 {
		return nil, nil
	}
	results, err := kb.articles.Query(ctx, question, limit, nil, nil)
	return contents(results), err
}

func contents(results []chromem.Result) []string {
	var texts []string
	for _, result := range results {
		texts = append(texts, result.Content)
	}
	return texts
}
