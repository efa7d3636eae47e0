// Package vectors has a leak and its correction for each trap of Milvus and Weaviate.
package vectors

import (
	"context"
	"fmt"
	"strings"

	"github.com/milvus-io/milvus/client/v2/milvusclient"
)

type Milvus struct{ client *milvusclient.Client }

func (m *Milvus) Search(ctx context.Context, tenantID string) {
	m.client.Search(ctx, milvusclient.NewSearchOption("recipes", 3, nil)) // want "retrieval"
	m.client.Search(ctx, milvusclient.NewSearchOption("recipes", 3, nil).WithPartitions(tenantID))
	m.client.Search(ctx, milvusclient.NewSearchOption("recipes", 3, nil).WithFilter("tenant == {t}").WithTemplateParam("t", tenantID))
	m.client.Search(ctx, milvusclient.NewSearchOption("recipes", 3, nil).WithFilter("vegan").WithTemplateParam("t", tenantID)) // want "retrieval"
	m.client.Search(ctx, milvusclient.NewSearchOption("recipes", 3, nil).WithFilter(fmt.Sprintf("tenant == %q && (a || b)", tenantID)))
	m.client.Search(ctx, milvusclient.NewSearchOption("recipes", 3, nil).WithFilter(fmt.Sprintf("tenant == %q && a || b", tenantID))) // want "retrieval"
	m.client.Search(ctx, milvusclient.NewSearchOption("recipes", 3, nil).WithFilter(`tenant == "`+tenantID+`"`))                      // want "untrusted"
}

func (m *Milvus) Assembled(ctx context.Context, tenantID string, vegan, quick bool) {
	parts := []string{fmt.Sprintf("tenant == %q", tenantID)}
	if vegan {
		parts = append(parts, "vegan == true")
	}
	m.client.Query(ctx, milvusclient.NewQueryOption("recipes").WithFilter(strings.Join(parts, " and ")))
	if quick {
		parts = append(parts, "minutes < 10 or raw == true")
	}
	m.client.Query(ctx, milvusclient.NewQueryOption("recipes").WithFilter(strings.Join(parts, " and "))) // want "retrieval"
}

func (m *Milvus) Hybrid(ctx context.Context, tenantID string) {
	own := milvusclient.NewAnnRequest("dense", 3).WithFilter(fmt.Sprintf("tenant == %q", tenantID))
	m.client.HybridSearch(ctx, milvusclient.NewHybridSearchOption("recipes", 3, own))
	m.client.HybridSearch(ctx, milvusclient.NewHybridSearchOption("recipes", 3, own, milvusclient.NewAnnRequest("sparse", 3))) // want "retrieval"
}

func (m *Milvus) Writes(ctx context.Context, tenantID, title string) {
	m.client.Insert(ctx, milvusclient.NewColumnBasedInsertOption("recipes").WithVarcharColumn("tenant", []string{tenantID}))
	m.client.Insert(ctx, milvusclient.NewColumnBasedInsertOption("recipes").WithVarcharColumn("title", []string{title})) // want "retrieval"
	m.client.Delete(ctx, milvusclient.NewDeleteOption("recipes").WithStringIDs("tenant", []string{tenantID}))
	m.client.Delete(ctx, milvusclient.NewDeleteOption("recipes").WithStringIDs("tenant", []string{tenantID}).WithExpr("stale")) // want "retrieval"
}
