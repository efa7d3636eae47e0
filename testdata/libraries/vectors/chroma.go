package vectors

import (
	"context"

	chroma "github.com/amikos-tech/chroma-go/pkg/api/v2"
)

type Chroma struct{ recipes chroma.Collection }

func (c *Chroma) Search(ctx context.Context, tenantID string) {
	tenant, soup := chroma.EqString(chroma.K("tenant"), tenantID), chroma.EqString("course", "soup")
	c.recipes.Query(ctx, chroma.WithWhere(chroma.And(tenant, soup)))
	c.recipes.Query(ctx, chroma.WithWhere(chroma.Or(tenant, soup)))                // want "retrieval"
	c.recipes.Query(ctx, chroma.WithWhere(chroma.NotEqString("tenant", tenantID))) // want "retrieval"
	c.recipes.Query(ctx, chroma.WithWhere(tenant), chroma.WithWhere(nil))          // want "retrieval"
}

func (c *Chroma) Add(ctx context.Context, tenantID, title string) {
	c.recipes.Add(ctx, chroma.WithMetadatas(chroma.NewDocumentMetadata(chroma.NewStringAttribute("tenant", tenantID))))
	c.recipes.Add(ctx, chroma.WithMetadatas(chroma.NewDocumentMetadata(chroma.NewStringAttribute("title", title)))) // want "retrieval"
}
