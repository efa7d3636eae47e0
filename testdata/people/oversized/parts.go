package oversized

import (
	"net/http"
	"strings"
	"sync"
)

var exportCache sync.Map

func joinParts(parts ...string) string {
	kept := make([]string, 0, len(parts))
	for _, part := range parts {
		if part = strings.Trim(part, "/"); part != "" {
			kept = append(kept, part)
		}
	}
	return strings.Join(kept, "/")
}

func (s *Server) putExport(tenantID, name string) {
	var titles string
	s.db.QueryRow("SELECT string_agg(title, ',') FROM boards WHERE tenant_id = $1", tenantID).Scan(&titles)
	exportCache.Store(joinParts("exports", tenantID, name), titles) // unknown `unknown origin`
}

// The test by which the loop drops parts is too large to keep.
func (s *Server) PartRoutes(mux *http.ServeMux, v View) {
	mux.Handle("POST /oversized/export", s.signIn(func(w http.ResponseWriter, r *http.Request) {
		s.putExport(tenantOf(r), v.label("export"))
	}))
}

var reportCache sync.Map

func reportKey(tenantID, name string) string {
	if strings.Contains(name, "\n") {
		return ""
	}
	return "report:" + tenantID + ":" + name
}

// The test by which the key is empty is too large to keep, and so is the one that turns that key away.
func (s *Server) PutReport(tenantID string, v View) {
	var titles string
	s.db.QueryRow("SELECT string_agg(title, ',') FROM boards WHERE tenant_id = $1", tenantID).Scan(&titles)
	if key := reportKey(tenantID, v.label("report")); key != "" {
		reportCache.Store(key, titles) // unknown `unknown origin`
	}
}
