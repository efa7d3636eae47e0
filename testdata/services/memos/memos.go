// Package memos keeps decisions, credentials and ids in maps.
package memos

import (
	"context"
	"database/sql"
	"encoding/json"
	"net/http"
	"sync"
)

type token struct{ Value string }

type Service struct {
	db      *sql.DB
	mu      sync.Mutex
	allowed map[string]bool
	tokens  map[string]*token
	ids     map[string]string
}

func (s *Service) hasRoom(ctx context.Context, tenantID, status string) (bool, error) {
	var n int
	if err := s.db.QueryRowContext(ctx, "SELECT total FROM orders WHERE tenant_id = $1 AND email = $2", tenantID, status).Scan(&n); err != nil { // proved
		return false, err
	}
	if n > 100 {
		return false, nil
	}
	return true, nil
}

func (s *Service) MayAdd(ctx context.Context, tenantID, email string) (bool, error) {
	if ok, found := s.allowed[email]; found { // want "\\(cachekey\\)"
		return ok, nil
	}
	ok, err := s.hasRoom(ctx, tenantID, email)
	if err != nil {
		return false, err
	}
	s.allowed[email] = ok
	return ok, nil
}

type Config struct{ Owner, App, Secret string }

func tokenKey(tenantID, app string) string { return "token:" + app }

// The entry is filled in after it was found or made.
func (s *Service) Token(cfg Config) string {
	key := tokenKey(cfg.Owner, cfg.App)
	entry, found := s.tokens[key] // want "\\(cachekey\\)"
	if !found {
		entry = &token{}
		s.tokens[key] = entry
	}
	if entry.Value != "" {
		return entry.Value
	}
	reply, err := http.Get("https://auth.example.com/token?secret=" + cfg.Secret)
	if err != nil {
		return ""
	}
	var fresh token
	json.NewDecoder(reply.Body).Decode(&fresh)
	entry.Value = fresh.Value
	return entry.Value
}

func (s *Service) orderOf(ctx context.Context, tenantID, email string) (id string) {
	if id, found := s.ids[email]; found { // want "\\(cachekey\\)"
		return id
	}
	s.db.QueryRowContext(ctx, "SELECT id FROM orders WHERE tenant_id = $1", tenantID).Scan(&id) // proved
	s.ids[email] = id
	return id
}

// A row that is found by a hit does not vouch for the hit.
func (s *Service) Total(ctx context.Context, tenantID, email string) (total int) {
	id := s.orderOf(ctx, tenantID, email)
	if s.db.QueryRowContext(ctx, "SELECT total FROM orders WHERE id = $1", id).Scan(&total) != nil { // unknown "."
		return 0
	}
	return total
}
