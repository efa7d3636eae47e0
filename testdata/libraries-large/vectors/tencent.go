package vectors

import (
	"context"
	"fmt"

	"github.com/tencent/vectordatabase-sdk-go/tcvectordb"
)

type Tencent struct {
	client *tcvectordb.RpcClient
	pool   tcvectordb.VdbClient
}

func tenantIs(tenantID string) string { return fmt.Sprintf("tenant_id = %q", tenantID) }

func matching(filter *tcvectordb.Filter) tcvectordb.HybridSearchDocumentParams {
	return tcvectordb.HybridSearchDocumentParams{Filter: filter}
}

func (t *Tencent) Filters(ctx context.Context, tenantID string) {
	t.client.HybridSearch(ctx, "kb", "recipes", matching(tcvectordb.NewFilter(tenantIs(tenantID))))                     // proved
	t.client.HybridSearch(ctx, "kb", "recipes", matching(tcvectordb.NewFilter("vegan = 1").And(tenantIs(tenantID))))    // proved
	t.client.HybridSearch(ctx, "kb", "recipes", matching(tcvectordb.NewFilter("vegan = 1")))                            // want "retrieval"
	t.client.HybridSearch(ctx, "kb", "recipes", matching(tcvectordb.NewFilter(tenantIs(tenantID)+" or vegan = 1")))     // want "retrieval"
	t.client.HybridSearch(ctx, "kb", "recipes", matching(tcvectordb.NewFilter("vegan = 1").AndNot(tenantIs(tenantID)))) // want "retrieval"
	t.pool.HybridSearch(ctx, "kb", "recipes", matching(nil))                                                            // want "retrieval"
}

func (t *Tencent) InPlace(ctx context.Context, tenantID string) {
	filter := tcvectordb.NewFilter("vegan = 1")
	filter.And(tenantIs(tenantID))
	t.client.HybridSearch(ctx, "kb", "recipes", matching(filter)) // proved
	filter.Or("public = 1")
	t.client.HybridSearch(ctx, "kb", "recipes", matching(filter)) // unknown "cannot be read"
}

func (t *Tencent) Helpers(ctx context.Context, tenantID string) {
	t.client.HybridSearch(ctx, "kb", "recipes", matching(tcvectordb.NewFilter(tcvectordb.In("tenant_id", []string{tenantID}))))                    // unknown "cannot be read"
	t.client.HybridSearch(ctx, "kb", "recipes", matching(tcvectordb.NewFilter(tenantIs(tenantID)).And(tcvectordb.In("course", []string{"soup"})))) // proved
}

func (t *Tencent) Collections(ctx context.Context, tenantID string) {
	t.client.HybridSearch(ctx, "kb", "recipes_"+tenantID, matching(nil))                                                // proved
	t.client.Database("kb").Collection("recipes_"+tenantID).HybridSearch(ctx, matching(nil))                            // proved
	t.client.Database("kb_"+tenantID).Collection("recipes").HybridSearch(ctx, matching(nil))                            // proved
	t.client.Database("kb").Collection("recipes").HybridSearch(ctx, matching(tcvectordb.NewFilter(tenantIs(tenantID)))) // proved
	t.client.Database("kb").Collection("recipes").HybridSearch(ctx, matching(nil))                                      // want "retrieval"
	t.client.Database("kb").ExistsCollection(ctx, "recipes")                                                            // quiet
}

func (t *Tencent) Writes(ctx context.Context, tenantID string) {
	own := map[string]tcvectordb.Field{"tenant_id": {Val: tenantID}}
	t.client.Upsert(ctx, "kb", "recipes", []tcvectordb.Document{{Fields: own}})                                              // proved
	t.client.Upsert(ctx, "kb", "recipes", []map[string]any{{"tenant_id": tenantID}})                                         // proved
	t.client.Upsert(ctx, "kb", "recipes", []tcvectordb.Document{{Fields: map[string]tcvectordb.Field{"vegan": {Val: 1}}}})   // want "recipes"
	t.client.Delete(ctx, "kb", "recipes", tcvectordb.DeleteDocumentParams{Filter: tcvectordb.NewFilter(tenantIs(tenantID))}) // proved
	t.client.Delete(ctx, "kb", "recipes", tcvectordb.DeleteDocumentParams{Filter: tcvectordb.NewFilter("vegan = 1")})        // want "recipes"
}

func (t *Tencent) Variadic(ctx context.Context, tenantID string, v [][]float32) {
	own := tcvectordb.NewFilter(tenantIs(tenantID))
	t.client.Search(ctx, "kb", "recipes_"+tenantID, v)                                      // proved
	t.client.Search(ctx, "kb", "recipes", v, &tcvectordb.SearchDocumentParams{Filter: own}) // unknown "cannot be read"
	t.client.Search(ctx, "kb", "recipes", v)                                                // want "retrieval"
	t.client.Query(ctx, "kb", "recipes", nil, &tcvectordb.QueryDocumentParams{Filter: own}) // unknown "cannot be read"
	t.client.Count(ctx, "kb", "recipes")                                                    // want "retrieval"
}
