// Package kept holds values beyond a request, of which only some are a tenant's.
package kept

import (
	"context"
	"database/sql"
	"strings"
	"time"
)

type Service struct {
	db         *sql.DB
	dailyCache map[string]string
	ownCache   map[string]string
	labels     map[string]string
	titles     map[string]string
}

func (s *Service) title(tenantID string) (title string) {
	s.db.QueryRow("SELECT title FROM boards WHERE tenant_id = $1", tenantID).Scan(&title)
	return title
}

// The date is the same for every tenant.
func (s *Service) Daily(tenantID string) string {
	day := time.Now().Format(time.DateOnly)
	if hit, ok := s.dailyCache[day]; ok { // want `\(cachekey\)`
		return hit
	}
	s.dailyCache[day] = s.title(tenantID)
	return s.dailyCache[day]
}

func (s *Service) DailyOfTenant(tenantID string) string {
	key := tenantID + ":" + time.Now().Format(time.DateOnly)
	if hit, ok := s.ownCache[key]; ok { // proved
		return hit
	}
	s.ownCache[key] = s.title(tenantID) // proved
	return s.ownCache[key]
}

func New(db *sql.DB, names []string) *Service {
	s := &Service{db: db, labels: map[string]string{}, titles: map[string]string{}}
	for _, name := range names {
		s.labels[name] = strings.ToUpper(name)
	}
	return s
}

func (s *Service) Label(tenantID, name string) string {
	return s.labels[name] // quiet
}

func (s *Service) FilledByRequests(tenantID, name string) string {
	if hit, ok := s.titles[name]; ok { // want `\(cachekey\)`
		return hit
	}
	s.titles[name] = s.title(tenantID)
	return s.titles[name]
}

type Exporter struct{ tenantID, prefix string }

func (e *Exporter) Prefix() string {
	if e.prefix == "" {
		e.prefix = "exports/" + e.tenantID // quiet
	}
	return e.prefix
}

var lastPrefix string

func (s *Service) SharedPrefix(tenantID string) string {
	if lastPrefix == "" {
		lastPrefix = s.title(tenantID) // want `\(cachekey\)`
	}
	return lastPrefix
}

type tenantKey struct{}

func tenantOf(ctx context.Context) string {
	id, _ := ctx.Value(tenantKey{}).(string)
	return id
}

func keyFor(ctx context.Context, name string) string {
	if tenantID := tenantOf(ctx); tenantID != "" {
		return tenantID + ":" + name
	}
	return name
}

type Shelf struct {
	db                    *sql.DB
	boardCache, cardCache map[string]string
}

// One edit of keyFor mends both caches.
func (s *Shelf) Board(ctx context.Context, id string) string {
	title, ok := s.boardCache[keyFor(ctx, id)] // want `\(alltenants\)`
	if !ok {
		s.db.QueryRow("SELECT title FROM boards WHERE tenant_id = $1 AND id = $2", tenantOf(ctx), id).Scan(&title)
		s.boardCache[keyFor(ctx, id)] = title
	}
	return title
}

func (s *Shelf) Card(ctx context.Context, id string) string {
	title, ok := s.cardCache[keyFor(ctx, id)]
	if !ok {
		s.db.QueryRow("SELECT title FROM cards WHERE tenant_id = $1 AND id = $2", tenantOf(ctx), id).Scan(&title)
		s.cardCache[keyFor(ctx, id)] = title
	}
	return title
}
