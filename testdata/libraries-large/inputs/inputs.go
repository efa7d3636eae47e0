// Package inputs takes a tenant from each kind of request. Headers and paths pass by default.
package inputs

import (
	"context"
	"net/http"

	"connectrpc.com/connect"
	"github.com/gin-gonic/gin"
	"github.com/go-chi/chi/v5"
	"github.com/labstack/echo/v4"
	mcpgo "github.com/mark3labs/mcp-go/mcp"
	"github.com/modelcontextprotocol/go-sdk/mcp"
	"github.com/philippgille/chromem-go"
	"go.uber.org/zap"
)

type Server struct {
	recipes *chromem.Collection
	log     *zap.Logger
}

func (s *Server) find(ctx context.Context, tenantID string) {
	s.recipes.Query(ctx, "soup", 3, map[string]string{"tenant": tenantID}, nil)
}

type request struct{ TenantID string }

func (s *Server) Chi(r *http.Request) { s.find(r.Context(), chi.URLParam(r, "tenant")) }

func (s *Server) GinHeader(c *gin.Context) { s.find(c, c.GetHeader("X-Tenant")) }

func (s *Server) GinQuery(c *gin.Context) {
	s.find(c, c.Query("tenant")) // want "untrusted"
}

func (s *Server) GinBody(c *gin.Context) {
	var in request
	if c.ShouldBindJSON(&in) == nil {
		s.find(c, in.TenantID) // want "untrusted"
	}
}

func (s *Server) Echo(c echo.Context) {
	s.find(c.Request().Context(), c.Param("tenant"))
	s.find(c.Request().Context(), c.QueryParam("tenant")) // want "untrusted"
}

func (s *Server) Connect(ctx context.Context, r *connect.Request[request]) {
	s.find(ctx, r.Msg.TenantID) // want "untrusted"
}

func (s *Server) Argument(ctx context.Context, r mcpgo.CallToolRequest) {
	s.find(ctx, r.GetString("tenant", "")) // want "untrusted"
}

func (s *Server) Register(server *mcp.Server) {
	mcp.AddTool(server, &mcp.Tool{}, func(ctx context.Context, _ *mcp.CallToolRequest, in request) (*mcp.CallToolResult, any, error) {
		s.find(ctx, in.TenantID) // want "untrusted"
		return nil, nil, nil
	})
}

func (s *Server) Logged(ctx context.Context, tenantID string, r mcpgo.CallToolRequest) {
	asked := r.GetString("tenant", "")
	if asked != tenantID {
		s.log.Warn("another tenant", zap.String("asked", asked))
	}
	s.find(ctx, asked) // want "untrusted"
}

func (s *Server) Stopped(ctx context.Context, tenantID string, r mcpgo.CallToolRequest) {
	asked := r.GetString("tenant", "")
	if asked != tenantID {
		s.log.Fatal("another tenant")
	}
	s.find(ctx, asked)
}
