// Package reports calls store through an interface.
package reports

import (
	"context"
	"database/sql"

	"example.com/helpdesk/auth"
	"example.com/helpdesk/store"
)

type Lister interface {
	All(ctx context.Context) (*sql.Rows, error)
}

type Reports struct {
	lister  Lister
	tickets *store.Tickets
}

func New(tickets *store.Tickets) *Reports { return &Reports{lister: tickets, tickets: tickets} }

func (r *Reports) Weekly(ctx context.Context, tenantID string) (*sql.Rows, error) {
	return r.lister.All(ctx) // one statement has one finding, which is in package api
}

func (r *Reports) recount(ctx context.Context) {
	r.tickets.Count(ctx, auth.Caller(ctx), "open")
}

func (r *Reports) Schedule(ctx context.Context, tenantID string) {
	go r.recount(auth.With(context.Background(), tenantID))
	go r.recount(context.Background()) // want handoff
}
