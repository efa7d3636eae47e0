// Command toolkit makes its tools' handlers at start-up, and gives each the caller among its dependencies.
package main

import (
	"context"
	"database/sql"

	"github.com/mark3labs/mcp-go/mcp"
	"github.com/mark3labs/mcp-go/server"

	"example.com/routers/harbour"
)

type (
	identity struct{ TenantID string }
	depsKey  struct{}
)

type deps struct {
	db  *sql.DB
	who identity
}

// Only its callers can restrict the statement.
func (d deps) run(statement string, args ...any) { d.db.Exec(statement, args...) }

func tool(name string, run func(deps, map[string]any)) server.ServerTool {
	return server.ServerTool{Tool: mcp.NewTool(name), Handler: func(ctx context.Context, r mcp.CallToolRequest) (*mcp.CallToolResult, error) {
		run(ctx.Value(depsKey{}).(deps), r.GetArguments())
		return nil, nil
	}}
}

func main() {
	s := server.NewMCPServer("boats", "1")
	s.AddTools(tool("sink", sink), tool("clear", clearOwn), tool("clear any", clearAny))
	server.ServeStdio(s)
}

func sink(d deps, args map[string]any) {
	d.run(harbour.Sink, args["id"]) // want `boats.*\(ownership\)`
}

func clearOwn(d deps, _ map[string]any) {
	d.run(harbour.SinkAll, d.who.TenantID) // proved
}

func clearAny(d deps, args map[string]any) {
	d.run(harbour.SinkAll, args["tenant_id"]) // want `\(untrusted\)`
}
