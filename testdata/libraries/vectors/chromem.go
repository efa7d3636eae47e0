package vectors

import (
	"context"
	"maps"

	"github.com/philippgille/chromem-go"
)

type Chromem struct {
	db      *chromem.DB
	recipes *chromem.Collection
}

func (c *Chromem) Search(ctx context.Context, tenantID, text string) {
	c.recipes.Query(ctx, text, 3, map[string]string{"tenant": tenantID}, nil)
	c.recipes.Query(ctx, text, 3, nil, map[string]string{"$contains": tenantID}) // want "retrieval"
	c.db.GetCollection("recipes/"+tenantID, nil).Query(ctx, text, 3, nil, nil)
	c.recipes.QueryWithOptions(ctx, chromem.QueryOptions{QueryText: text}) // want "retrieval"
}

func (c *Chromem) Optional(ctx context.Context, tenantID, text string) {
	where := map[string]string{}
	if tenantID != "" {
		where["tenant"] = tenantID
	}
	c.recipes.Query(ctx, text, 3, where, nil) // want "alltenants"
}

func (c *Chromem) Overwritten(ctx context.Context, tenantID, text string, labels map[string]string) {
	metadata := map[string]string{"tenant": tenantID}
	maps.Copy(metadata, labels)
	c.recipes.AddDocument(ctx, chromem.Document{ID: "1", Content: text, Metadata: metadata}) // want "retrieval|untrusted"
}

func (c *Chromem) Spared(ctx context.Context, tenantID, text string, labels map[string]string) {
	metadata := map[string]string{"tenant": tenantID}
	for name, value := range labels {
		if name != "tenant" {
			metadata[name] = value
		}
	}
	c.recipes.AddDocument(ctx, chromem.Document{ID: "1", Content: text, Metadata: metadata})
}

func (c *Chromem) Delete(ctx context.Context, tenantID string) {
	c.recipes.Delete(ctx, map[string]string{"tenant": tenantID}, nil)
	c.recipes.Delete(ctx, map[string]string{}, nil, tenantID+"/1") // want "retrieval"
	c.recipes.Delete(ctx, nil, nil, tenantID+"/1")
}

type note struct{ TenantID, OriginTenantID, Text string }

func (c *Chromem) keep(ctx context.Context, n note) {
	metadata := map[string]string{"tenant": n.TenantID, "origin_tenant_id": n.OriginTenantID}
	c.recipes.AddDocument(ctx, chromem.Document{ID: n.TenantID + "/note", Content: n.Text, Metadata: metadata})
}

func (c *Chromem) OwnerWithoutOrigin(ctx context.Context, tenantID, text string) {
	c.keep(ctx, note{TenantID: tenantID, Text: text})
}

func (c *Chromem) OriginWithoutOwner(ctx context.Context, tenantID, text string) {
	c.keep(ctx, note{OriginTenantID: tenantID, Text: text}) // want "tenant"
}
