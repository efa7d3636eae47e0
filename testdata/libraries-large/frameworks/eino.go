package frameworks

import (
	"context"
	"encoding/json"

	"github.com/cloudwego/eino/components/retriever"
	"github.com/cloudwego/eino/components/tool"
	"github.com/cloudwego/eino/components/tool/utils"
	"github.com/cloudwego/eino/flow/retriever/multiquery"
	"github.com/cloudwego/eino/schema"
)

type Eino struct{ recipes retriever.Retriever }

func (e *Eino) Retrieve(ctx context.Context, tenantID, text string) {
	e.recipes.Retrieve(ctx, text, retriever.WithSubIndex(tenantID))
	e.recipes.Retrieve(ctx, text, retriever.WithTopK(3)) // want "retrieval"
	several, _ := multiquery.NewRetriever(ctx, &multiquery.Config{OrigRetriever: e.recipes})
	several.Retrieve(ctx, text, retriever.WithSubIndex(tenantID)) // want "retrieval"
}

type lookup struct{ TenantID, Text string }

func (e *Eino) Tool() (tool.InvokableTool, error) {
	return utils.InferTool("recipes", "", func(ctx context.Context, in lookup) ([]*schema.Document, error) {
		return e.recipes.Retrieve(ctx, in.Text, retriever.WithSubIndex(in.TenantID)) // want "untrusted"
	})
}

type recipeTool struct{ recipes retriever.Retriever }

func (*recipeTool) Info(context.Context) (*schema.ToolInfo, error) { return nil, nil }

func (t *recipeTool) InvokableRun(ctx context.Context, arguments string, _ ...tool.Option) (string, error) {
	var in lookup
	if err := json.Unmarshal([]byte(arguments), &in); err != nil {
		return "", err
	}
	_, err := t.recipes.Retrieve(ctx, in.Text, retriever.WithSubIndex(in.TenantID)) // want "untrusted"
	return "", err
}
