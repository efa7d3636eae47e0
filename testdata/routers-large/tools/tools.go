// Command tools registers a model's tools at start-up. Each is an entry, and no part of main.
package main

import (
	"context"
	"database/sql"

	"github.com/mark3labs/mcp-go/mcp"
	"github.com/mark3labs/mcp-go/server"

	"example.com/routers/harbour"
)

type toolbox struct{ db *sql.DB }

func main() {
	db, _ := sql.Open("postgres", "")
	tools, s := &toolbox{db}, server.NewMCPServer("boats", "1")
	s.AddTool(mcp.NewTool("sink"), tools.sink)
	s.AddTool(mcp.NewTool("sink all"), func(ctx context.Context, r mcp.CallToolRequest) (*mcp.CallToolResult, error) {
		db.Exec(harbour.SinkAll, ctx.Value(harbour.TenantKey{})) // proved
		db.Exec(harbour.SinkAll, r.GetString("tenant", ""))      // want `\(untrusted\)`
		return nil, nil
	})
	server.ServeStdio(s)
}

func (t *toolbox) sink(ctx context.Context, r mcp.CallToolRequest) (*mcp.CallToolResult, error) {
	if harbour.Owns(t.db, ctx.Value(harbour.TenantKey{}), r.GetString("id", "")) {
		t.db.Exec(harbour.Sink, r.GetString("id", ""))    // proved
		t.db.Exec(harbour.Sink, r.GetString("other", "")) // want `boats.*\(ownership\)`
	}
	return nil, nil
}
