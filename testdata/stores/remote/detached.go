package remote

import (
	"context"

	"example.com/stores/authn"
)

func (c *RetrieverClient) SearchIn(collection, query string) ([]string, error) {
	return c.post("/collections/"+collection+"/search", map[string]string{"q": query})
}

func questions(ctx context.Context, c *RetrieverClient, q string) ([]string, error) {
	return c.SearchIn("faq_"+authn.Must(ctx), q)
}

// The collection is named after a tenant that the goroutine's context does not have.
func Prefetch(ctx context.Context, c *RetrieverClient, tenantID, q string) {
	go func() {
		questions(context.Background(), c, q) // want `\(handoff\)`
	}()
}
