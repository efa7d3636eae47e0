// Package providers asks models, with their prompt caches and hosted searches.
package providers

import (
	"context"
	"encoding/json"
	"fmt"
	"sync"

	"github.com/anthropics/anthropic-sdk-go/v2"
	"github.com/openai/openai-go/v3"
	"github.com/openai/openai-go/v3/responses"
	"github.com/openai/openai-go/v3/shared"
	"google.golang.org/genai"
)

type Models struct {
	openai    openai.Client
	anthropic anthropic.Client
	gemini    *genai.Client

	contexts, ownContexts sync.Map
}

func (m *Models) PromptCache(ctx context.Context, tenantID string) {
	m.openai.Chat.Completions.New(ctx, openai.ChatCompletionNewParams{PromptCacheKey: openai.String(tenantID)})
	m.openai.Chat.Completions.New(ctx, openai.ChatCompletionNewParams{PromptCacheKey: openai.String("chef")}) // want "promptcache"
	m.anthropic.Messages.New(ctx, anthropic.MessageNewParams{})
}

func compare(operator shared.ComparisonFilterType, key, value string) *shared.ComparisonFilterParam {
	return &shared.ComparisonFilterParam{Type: operator, Key: key, Value: shared.ComparisonFilterValueUnionParam{OfString: openai.String(value)}}
}

func (m *Models) VectorStores(ctx context.Context, tenantID string) {
	by := func(filter *shared.ComparisonFilterParam) openai.VectorStoreSearchParams {
		return openai.VectorStoreSearchParams{Filters: openai.VectorStoreSearchParamsFiltersUnion{OfComparisonFilter: filter}}
	}
	m.openai.VectorStores.Search(ctx, "vs_1", by(compare("eq", "tenant", tenantID)))
	m.openai.VectorStores.Search(ctx, "vs_1", by(compare("ne", "tenant", tenantID))) // want "retrieval"
	m.openai.VectorStores.Search(ctx, "vs_1", openai.VectorStoreSearchParams{        // want "retrieval"
		Filters: openai.VectorStoreSearchParamsFiltersUnion{OfCompoundFilter: &shared.CompoundFilterParam{
			Type: shared.CompoundFilterTypeOr,
			Filters: []shared.CompoundFilterFilterUnionParam{
				{OfComparison: compare("eq", "tenant", tenantID)},
				{OfComparison: compare("eq", "course", "soup")},
			},
		}},
	})
	m.openai.VectorStores.Files.Upload(ctx, "vs_1", openai.FileNewParams{}) // want "retrieval"
}

func (m *Models) FileSearch(ctx context.Context, tenantID string) {
	filtered := responses.ToolUnionParam{OfFileSearch: &responses.FileSearchToolParam{
		VectorStoreIDs: []string{"vs_1"},
		Filters:        responses.FileSearchToolFiltersUnionParam{OfComparisonFilter: compare("eq", "tenant", tenantID)},
	}}
	m.openai.Responses.New(ctx, responses.ResponseNewParams{Tools: []responses.ToolUnionParam{filtered}})
	m.openai.Responses.New(ctx, responses.ResponseNewParams{ // want "retrieval"
		Tools: []responses.ToolUnionParam{responses.ToolParamOfFileSearch([]string{"vs_1"})},
	})
}

func (m *Models) Gemini(ctx context.Context, tenantID string) {
	by := func(filter string) *genai.GenerateContentConfig {
		search := &genai.FileSearch{FileSearchStoreNames: []string{"recipes"}, MetadataFilter: filter}
		return &genai.GenerateContentConfig{Tools: []*genai.Tool{{FileSearch: search}}}
	}
	m.gemini.Models.GenerateContent(ctx, "gemini", nil, by(fmt.Sprintf("tenant = %q", tenantID)))
	m.gemini.Models.GenerateContent(ctx, "gemini", nil, by("")) // want "retrieval"
}

func (m *Models) GeminiCall(ctx context.Context, call *genai.FunctionCall) {
	tenantID, _ := call.Args["tenant_id"].(string)
	m.openai.VectorStores.Search(ctx, "vs_"+tenantID, openai.VectorStoreSearchParams{}) // want "untrusted"
}

func (m *Models) AnthropicCall(ctx context.Context, use anthropic.ToolUseBlock) {
	var in struct{ TenantID string }
	json.Unmarshal(use.Input, &in)
	m.openai.VectorStores.Search(ctx, "vs_"+in.TenantID, openai.VectorStoreSearchParams{}) // want "untrusted"
}

func (m *Models) ExplicitCache(ctx context.Context, tenantID, topic string) {
	config := &genai.CreateCachedContentConfig{Contents: genai.Text("recipes of " + tenantID)}
	cached, _ := m.gemini.Caches.Create(ctx, "gemini", config)
	m.contexts.Store(topic, cached.Name) // want "promptcache"
	m.ownContexts.Store(tenantID+"/"+topic, cached.Name)
}

func (m *Models) Continue(ctx context.Context, tenantID, previous string) {
	request := responses.ResponseNewParams{PromptCacheKey: openai.String(tenantID), PreviousResponseID: openai.String(previous)}
	m.openai.Responses.New(ctx, request) // strict "memory"
}
