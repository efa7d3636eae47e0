package wrappers

import "context"

type Lookup struct{ Text, TenantID string }

// SnippetRetriever has only a decorator in sight.
type SnippetRetriever interface {
	Retrieve(ctx context.Context, l Lookup) ([]string, error)
}

type trimming struct{ next SnippetRetriever }

func (t trimming) Retrieve(ctx context.Context, l Lookup) ([]string, error) {
	return t.next.Retrieve(ctx, Lookup{Text: l.Text}) // want `is given an empty tenant`
}

func Trimmed(next SnippetRetriever) SnippetRetriever { return trimming{next} }
