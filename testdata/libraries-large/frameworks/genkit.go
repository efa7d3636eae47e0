package frameworks

import (
	"context"

	"github.com/firebase/genkit/go/ai"
	"github.com/firebase/genkit/go/genkit"
	"github.com/firebase/genkit/go/plugins/pinecone"
)

type Genkit struct {
	g       *genkit.Genkit
	recipes ai.Retriever
}

func (k *Genkit) Retrieve(ctx context.Context, tenantID string) {
	from := ai.WithRetriever(k.recipes)
	genkit.Retrieve(ctx, k.g, from, ai.WithConfig(&pinecone.PineconeRetrieverOptions{Namespace: tenantID}))
	genkit.Retrieve(ctx, k.g, from, ai.WithConfig(&pinecone.PineconeRetrieverOptions{Filter: map[string]any{"tenant": tenantID}})) // want "retrieval"
	genkit.Retrieve(ctx, k.g, from)                                                                                                // want "retrieval"
}
