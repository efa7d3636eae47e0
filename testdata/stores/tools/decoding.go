package tools

import (
	"context"
	"encoding/json"
)

type Tool interface {
	Use(tenantID string, arguments json.RawMessage)
}

type finder struct{}

// The tool that decodes the model's text over its tenant is blamed, and not the code that hands it the text.
func (finder) Use(tenantID string, arguments json.RawMessage) {
	values := map[string]string{"tenant_id": tenantID}
	json.Unmarshal(arguments, &values)
	docs.Retrieve(context.Background(), values["tenant_id"], values["text"]) // want `comes from the model.*\(untrusted\)`
}

func Dispatch(tool Tool, tenantID string, call ToolCall) {
	tool.Use(tenantID, call.Arguments) // quiet
}
