// Package requests is an OpenAPI strict server.
package requests

import (
	"context"
	"database/sql"
)

type ListParams struct {
	TenantID string `form:"tenant_id" json:"tenant_id"`
}

type ListBody struct {
	TenantID string `json:"tenant_id"`
}

type ListRequestObject struct {
	TenantID string `json:"tenant_id"`
	Params   ListParams
	Body     *ListBody
	JSONBody *ListBody
}

type Server struct{ db *sql.DB }

func (s *Server) ByPath(ctx context.Context, request ListRequestObject) (*sql.Rows, error) {
	return s.db.QueryContext(ctx, "SELECT title FROM boards WHERE tenant_id = $1", request.TenantID) // strict `request path.*\(untrusted\)`
}

func (s *Server) ByParams(ctx context.Context, request ListRequestObject) (*sql.Rows, error) {
	return s.db.QueryContext(ctx, "SELECT title FROM boards WHERE tenant_id = $1", request.Params.TenantID) // want `query.*\(untrusted\)`
}

func (s *Server) ByBody(ctx context.Context, request ListRequestObject) (*sql.Rows, error) {
	return s.db.QueryContext(ctx, "SELECT title FROM boards WHERE tenant_id = $1", request.Body.TenantID) // want `body.*\(untrusted\)`
}

func (s *Server) ByOneOfSeveralBodies(ctx context.Context, request ListRequestObject) (*sql.Rows, error) {
	return s.db.QueryContext(ctx, "SELECT title FROM boards WHERE tenant_id = $1", request.JSONBody.TenantID) // want `body.*\(untrusted\)`
}
