package memos

import (
	"context"
	"crypto/sha256"
	"database/sql"
	"encoding/hex"
	"io"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"example.com/services/auth"
)

type dated struct {
	title   string
	expires time.Time
}

type Shared struct {
	db      *sql.DB
	mu      sync.Mutex
	titles  map[string]dated
	emails  map[string]*token
	hashed  map[string]string
	usage   sync.Map
	history strings.Builder
	finder  *finder
}

// An expiry is no owner check.
func (s *Shared) Title(r *http.Request) string {
	id := r.PathValue("id")
	if hit, ok := s.titles[id]; ok && time.Now().Before(hit.expires) { // want "\\(cachekey\\)"
		return hit.title
	}
	var title string
	s.db.QueryRow("SELECT title FROM tasks WHERE id = $1 AND tenant_id = $2", id, auth.Must(r.Context())).Scan(&title) // proved
	s.titles[id] = dated{title, time.Now().Add(time.Minute)}
	return title
}

func (s *Shared) Email(tenantID, name string) string {
	entry, ok := s.emails[name] // want "\\(cachekey\\)"
	if !ok {
		entry = &token{}
		s.emails[name] = entry
		s.db.QueryRow("SELECT email FROM contacts WHERE tenant_id = $1 AND name = $2", tenantID, name).Scan(&entry.Value)
	}
	return entry.Value
}

func (s *Shared) Hashed(tenantID, name string) string {
	h := sha256.New()
	io.WriteString(h, name)
	key := hex.EncodeToString(h.Sum(nil))
	email, ok := s.hashed[key] // want "\\(cachekey\\)"
	if !ok {
		s.db.QueryRow("SELECT email FROM contacts WHERE tenant_id = $1 AND name = $2", tenantID, name).Scan(&email) // proved
		s.hashed[key] = email
	}
	return email
}

func (s *Shared) Count(tenantID, model string) int64 {
	counter, _ := s.usage.LoadOrStore(model, new(atomic.Int64)) // want "\\(cachekey\\)"
	return counter.(*atomic.Int64).Add(1)
}

func (s *Shared) Say(r *http.Request) string {
	s.history.WriteString(r.FormValue("text")) // want "\\(memory\\)"
	return s.history.String()
}

type finder struct{ tenantID string }

func (f *finder) For(tenantID string) *finder {
	f.tenantID = tenantID
	return f
}

func (s *Shared) Finder(ctx context.Context) *finder {
	return s.finder.For(auth.Must(ctx)) // want "\\(cachekey\\)"
}
