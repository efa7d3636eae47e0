// Package intercepted is a Connect service whose interceptor looks up each procedure's check in a table.
package intercepted

import (
	"context"
	"database/sql"
	"errors"

	"connectrpc.com/connect"
)

type (
	DropRequest    struct{ ID string }
	RelabelRequest struct{ ID string }
	MergeRequest   struct{ Into, From string }
	Empty          struct{}
	tenantKey      struct{}
)

func owns(ctx context.Context, db *sql.DB, id string) error {
	return db.QueryRow("SELECT id FROM parcels WHERE id = $1 AND tenant_id = $2", id, ctx.Value(tenantKey{})).Scan(&id) // proved
}

type check func(ctx context.Context, db *sql.DB, message any) error

var checks = map[string]check{
	"/parcels.Parcels/Drop": func(ctx context.Context, db *sql.DB, message any) error {
		return owns(ctx, db, message.(*DropRequest).ID)
	},
	"/parcels.Parcels/Relabel": func(ctx context.Context, db *sql.DB, message any) error {
		return owns(ctx, db, message.(*RelabelRequest).ID)
	},
	"/parcels.Parcels/Merge": func(ctx context.Context, db *sql.DB, message any) error {
		return owns(ctx, db, message.(*MergeRequest).Into)
	},
}

type gate struct {
	connect.Interceptor
	db *sql.DB
}

func (g *gate) WrapUnary(next connect.UnaryFunc) connect.UnaryFunc {
	return func(ctx context.Context, request connect.AnyRequest) (connect.AnyResponse, error) {
		var tenantID string
		row := g.db.QueryRow("SELECT tenant_id FROM badges WHERE token = $1", request.Header().Get("Authorization"))
		if err := row.Scan(&tenantID); err != nil {
			return nil, err
		}
		ctx = context.WithValue(ctx, tenantKey{}, tenantID)
		allow, ok := checks[request.Spec().Procedure]
		if !ok {
			return nil, errors.New("unknown procedure")
		}
		if err := allow(ctx, g.db, request.Any()); err != nil {
			return nil, err
		}
		return next(ctx, request)
	}
}

func Options(db *sql.DB) connect.Option { return connect.WithInterceptors(&gate{db: db}) }

type Parcels struct{ db *sql.DB }

func (p *Parcels) Drop(ctx context.Context, request *connect.Request[DropRequest]) (*connect.Response[Empty], error) {
	_, err := p.db.Exec("DELETE FROM parcels WHERE id = $1", request.Msg.ID) // strict `not proved.*\(query\)`
	return nil, err
}

func (p *Parcels) Relabel(ctx context.Context, request *connect.Request[RelabelRequest]) (*connect.Response[Empty], error) {
	_, err := p.db.Exec("UPDATE parcels SET label = '' WHERE id = $1", request.Msg.ID) // strict `not proved.*\(query\)`
	return nil, err
}

func (p *Parcels) Merge(ctx context.Context, request *connect.Request[MergeRequest]) (*connect.Response[Empty], error) {
	_, err := p.db.Exec("DELETE FROM parcels WHERE id = $1", request.Msg.From) // want `\(ownership\)`
	return nil, err
}

func (p *Parcels) DropOwn(ctx context.Context, request *connect.Request[Empty]) (*connect.Response[Empty], error) {
	_, err := p.db.Exec("DELETE FROM parcels WHERE tenant_id = $1", ctx.Value(tenantKey{})) // proved
	return nil, err
}

// Only the interceptor shows that a tenant acts here.
func (p *Parcels) DropAll(ctx context.Context, request *connect.Request[Empty]) (*connect.Response[Empty], error) {
	_, err := p.db.Exec("DELETE FROM parcels") // want `\(query\)`
	return nil, err
}
