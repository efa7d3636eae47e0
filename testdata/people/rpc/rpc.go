// Package rpc has a gRPC server that embeds no generated base.
package rpc

import (
	"context"
	"database/sql"
)

type Boards struct{ db *sql.DB }

func (b *Boards) Clear(ctx context.Context, req *ClearRequest) (*ClearResponse, error) {
	_, err := b.db.Exec("DELETE FROM boards WHERE tenant_id = $1", req.TenantId) // want `request body.*\(untrusted\)`
	return nil, err
}

// No service has this method, so its caller is the program's own.
func (b *Boards) Tidy(ctx context.Context, req *ClearRequest) (*ClearResponse, error) {
	_, err := b.db.Exec("DELETE FROM cards WHERE tenant_id = $1", req.TenantId) // proved
	return nil, err
}

// What a function that is not known has filled is not empty.
func (b *Boards) Import(decode func(any) error) {
	in := new(ClearRequest)
	if decode(in) == nil {
		b.db.Exec("INSERT INTO boards (tenant_id) VALUES ($1)", in.TenantId) // unknown `unknown origin`
	}
}
