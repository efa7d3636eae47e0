package parts

import (
	"strings"
	"sync"
)

var titles sync.Map

func wholeKey(parts ...string) string { return strings.Join(parts, ":") }

func cutKey(parts ...string) string { return strings.Join(parts[2:], ":") }

func (s *Server) firstTitle(tenantID string) (title string) {
	s.db.QueryRow("SELECT title FROM boards WHERE tenant_id = $1", tenantID).Scan(&title) // proved
	return title
}

func (s *Server) KeepsTenant(tenantID, name string) {
	titles.Store(wholeKey("title", tenantID, name), s.firstTitle(tenantID)) // proved
}

func (s *Server) CutsTenant(tenantID, name string) {
	titles.Store(cutKey("title", tenantID, name), s.firstTitle(tenantID)) // want `\(cachekey\)`
}
