package tools

import (
	"context"
	"encoding/json"
)

type builtin struct{ run func(Question) }

func quote(q Question) { docs.Retrieve(context.Background(), q.TenantID, "quote "+q.Text) }

var builtins = map[string]builtin{"quote": {quote}}

// A function that only a package variable's initial value names is followed.
func RunBuiltin(tenantID string, call ToolCall) {
	var q Question
	json.Unmarshal(call.Arguments, &q)
	builtins[call.Name].run(q) // want `comes from the model.*\(untrusted\)`
}
