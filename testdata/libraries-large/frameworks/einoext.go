package frameworks

import (
	"context"
	"strconv"

	"github.com/cloudwego/eino-ext/components/retriever/milvus"
	"github.com/cloudwego/eino/components/retriever"
	"github.com/eko/gocache/lib/v4/cache"
)

type Backend struct {
	any     retriever.Retriever
	answers cache.CacheInterface[string]
}

func (b *Backend) IndexIsIgnored(ctx context.Context, tenantID, text string) {
	r, _ := milvus.NewRetriever(ctx, &milvus.RetrieverConfig{Collection: "recipes"})
	r.Retrieve(ctx, text, retriever.WithIndex(tenantID)) // want `retrieval`
}

func (b *Backend) OwnCollection(ctx context.Context, tenantID, text string) {
	r, _ := milvus.NewRetriever(ctx, &milvus.RetrieverConfig{Collection: "recipes_" + tenantID})
	r.Retrieve(ctx, text) // proved
}

func (b *Backend) OwnFilterBehindInterface(ctx context.Context, tenantID, text string) {
	b.any.Retrieve(ctx, text, milvus.WithFilter("tenant == "+strconv.Quote(tenantID))) // proved
}

func (b *Backend) Cached(ctx context.Context, tenantID, text string) {
	b.answers.Set(ctx, text, "the answer for "+tenantID) // want `cachekey`
}
