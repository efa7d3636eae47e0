// Package crew starts sub-agents and runs their tools.
package crew

import (
	"encoding/json"

	"example.com/agents/recall"
)

type Agent struct {
	scope  recall.Scope
	memory recall.Memory
}

func (a *Agent) Run(task string) []string {
	return a.memory.Recall(a.scope, task)
}

func (a *Agent) Spawn(task string) []string {
	child := Agent{scope: a.scope, memory: a.memory}
	return child.Run(task) // quiet
}

func (a *Agent) SpawnBlank(task string) []string {
	child := Agent{memory: a.memory}
	return child.Run(task) // want "\\(handoff\\)"
}

type toolArgs struct {
	TenantID string `json:"tenant_id"`
	Query    string `json:"query"`
}

func (a *Agent) CallTool(arguments json.RawMessage) []string {
	var args toolArgs
	if json.Unmarshal(arguments, &args) != nil {
		return nil
	}
	return a.memory.Recall(recall.Scope{TenantID: args.TenantID, UserID: a.scope.UserID}, args.Query) // want "\\(untrusted\\)"
}

func (a *Agent) CallToolBound(arguments json.RawMessage) []string {
	var args toolArgs
	if json.Unmarshal(arguments, &args) != nil {
		return nil
	}
	return a.memory.Recall(a.scope, args.Query) // proved
}
