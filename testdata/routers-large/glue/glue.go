// Package glue has middleware that returns nil to stop the chain.
package glue

import (
	"database/sql"

	"github.com/google/uuid"
	"github.com/zerodha/fastglue"

	"example.com/routers/harbour"
)

type Service struct {
	db     *sql.DB
	tokens harbour.Tokens
}

func (s *Service) signIn(r *fastglue.Request) *fastglue.Request {
	tenantID, err := s.tokens.Verify(string(r.RequestCtx.Request.Header.Peek("Authorization")))
	if err != nil {
		return nil
	}
	keep(r, tenantID)
	return r
}

func keep(r *fastglue.Request, tenantID string) { r.RequestCtx.SetUserValue("tenant", tenantID) }

func (s *Service) owner(r *fastglue.Request) *fastglue.Request {
	if !harbour.Owns(s.db, r.RequestCtx.UserValue("tenant"), r.RequestCtx.UserValue("id").(string)) {
		return nil
	}
	return r
}

func (s *Service) warn(r *fastglue.Request) *fastglue.Request {
	if !harbour.Owns(s.db, r.RequestCtx.UserValue("tenant"), r.RequestCtx.UserValue("id").(string)) {
		r.RequestCtx.SetStatusCode(403)
	}
	return r
}

func (s *Service) Routes() (guarded, open *fastglue.Fastglue) {
	guarded, open = fastglue.NewGlue(), fastglue.NewGlue()
	guarded.DELETE("/{id}", s.checked)
	guarded.Before(s.signIn, s.owner)
	open.Before(func(r *fastglue.Request) *fastglue.Request { return s.signIn(r) }, s.warn)
	open.DELETE("/{id}", s.unchecked)
	open.DELETE("/", s.all)
	return guarded, open
}

func (s *Service) checked(r *fastglue.Request) error {
	s.db.Exec(harbour.Sink, r.RequestCtx.UserValue("id").(string)) // proved
	return nil
}

func (s *Service) unchecked(r *fastglue.Request) error {
	s.db.Exec(harbour.Sink, r.RequestCtx.UserValue("id").(string)) // want `boats.*\(ownership\)`
	return nil
}

func (s *Service) all(r *fastglue.Request) error {
	if id, err := uuid.Parse(r.RequestCtx.UserValue("boat").(string)); err == nil {
		s.db.Exec(harbour.Sink, id) // want `boats.*\(ownership\)`
	}
	var in struct{ TenantID string }
	r.Decode(&in, "json")
	s.db.Exec(harbour.SinkAll, in.TenantID)                               // want `\(untrusted\)`
	s.db.Exec(harbour.SinkAll, r.RequestCtx.UserValue("tenant").(string)) // proved
	return nil
}

// A parameter of the path is a string.
func (s *Service) Unrouted(r *fastglue.Request) {
	s.db.Exec(harbour.SinkAll, r.RequestCtx.UserValue("tenant").(uuid.UUID)) // proved
	s.db.Exec(harbour.SinkAll, r.RequestCtx.UserValue("tenant").(string))    // strict `.`
}
