// Package gateway has RPCs for which an HTTP gateway is generated too.
package gateway

import (
	"context"
	"database/sql"
	"errors"

	"google.golang.org/grpc"
)

type tenantKey struct{}

func sameTenant(ctx context.Context, req any, _ *grpc.UnaryServerInfo, next grpc.UnaryHandler) (any, error) {
	if req.(*Request).TenantID != ctx.Value(tenantKey{}).(string) {
		return nil, errors.New("denied")
	}
	return next(ctx, req)
}

func NewServer() *grpc.Server { return grpc.NewServer(grpc.UnaryInterceptor(sameTenant)) }

type Invoices struct {
	InvoicesServer
	db *sql.DB
}

func New(db *sql.DB) InvoicesServer { return &Invoices{db: db} }

// The gateway's call is no second way in, around the interceptor.
func (s *Invoices) Purge(ctx context.Context, req *Request) error {
	_, err := s.db.Exec("DELETE FROM invoices WHERE tenant_id = $1", req.TenantID) // proved
	return err
}

func (s *Invoices) PurgeTarget(ctx context.Context, req *Request) error {
	_, err := s.db.Exec("DELETE FROM invoices WHERE tenant_id = $1", req.Target) // want `\(untrusted\)`
	return err
}
