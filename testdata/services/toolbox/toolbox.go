// Package toolbox has more typed tools than a call is otherwise taken to choose between.
package toolbox

import (
	"database/sql"
	"encoding/json"
)

var db *sql.DB

type Tool interface{ Call(raw json.RawMessage) }

type typed[A any] struct{ run func(A) }

func (t typed[A]) Call(raw json.RawMessage) {
	var args A
	json.Unmarshal(raw, &args)
	t.run(args)
}

func toolOf[A any](run func(A)) Tool { return typed[A]{run} }

type taskArgs struct{ TaskID string }

// The tool is the handler of the model's id, so the finding is here and not in the agent's loop.
func drop(args taskArgs) {
	db.Exec(`DELETE FROM tasks WHERE id = $1`, args.TaskID) // want `\(ownership\)`
}

func All() []Tool {
	return []Tool{
		toolOf(drop), toolOf(func(int) {}), toolOf(func(int8) {}), toolOf(func(int16) {}), toolOf(func(int32) {}),
		toolOf(func(int64) {}), toolOf(func(uint) {}), toolOf(func(bool) {}), toolOf(func(string) {}),
	}
}

type ToolCall struct{ Arguments json.RawMessage }

func Run(tenantID string, tool Tool, call ToolCall) { tool.Call(call.Arguments) }
