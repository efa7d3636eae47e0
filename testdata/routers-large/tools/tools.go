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
	s.AddTool(mcp.NewTool("clear"), new(fleet).clear)
	server.ServeStdio(s)
}

func (t *toolbox) sink(ctx context.Context, r mcp.CallToolRequest) (*mcp.CallToolResult, error) {
	if harbour.Owns(t.db, ctx.Value(harbour.TenantKey{}), r.GetString("id", "")) {
		t.db.Exec(harbour.Sink, r.GetString("id", ""))    // proved
		t.db.Exec(harbour.Sink, r.GetString("other", "")) // want `boats.*\(ownership\)`
	}
	return nil, nil
}

type fleet struct {
	db       *sql.DB
	tenantID string
}

// As a callback of main, it would be judged with the fields that main has left unset.
func (f *fleet) clear(context.Context, mcp.CallToolRequest) (*mcp.CallToolResult, error) {
	_, err := f.db.Exec(harbour.SinkAll, f.tenantID) // proved
	return nil, err
}
