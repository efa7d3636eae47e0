package caches

import (
	"database/sql"
	"encoding/json"
	"fmt"
	"net/http"
)

// Keys that are read at once and written one by one are of one cache, whose hits skip the tenant.
func (s *Service) ManyAtOnce(db *sql.DB, r *http.Request, tenantID string) []any {
	var in struct{ IDs []string }
	json.NewDecoder(r.Body).Decode(&in)
	keys := make([]string, len(in.IDs))
	for i, id := range in.IDs {
		keys[i] = fmt.Sprintf("batch:%s", id)
	}
	hits := s.redis.MGet(r.Context(), keys...).Val() // want `\(cachekey\)`
	for i, hit := range hits {
		var text string
		if hit == nil && db.QueryRow("SELECT text FROM invoices WHERE tenant_id = $1 AND id = $2", tenantID, in.IDs[i]).Scan(&text) == nil {
			s.redis.Set(r.Context(), keys[i], text, 0)
		}
	}
	return hits
}
