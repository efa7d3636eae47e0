package decoded

import (
	"database/sql"
	"encoding/json"
	"net/http"
	"net/url"
)

// A path that the client can select is no doubt.
func UnlessLinkIsBroken(db *sql.DB, r *http.Request, tenantID string) {
	query, args := "SELECT title FROM cards", []any{}
	if link, err := url.Parse(r.FormValue("link")); err == nil {
		query, args = query+" WHERE tenant_id = $1 AND extra = $2", []any{tenantID, link.Host}
	}
	db.Query(query, args...) // want `\(query\)`
}

func UnderClientsFlag(db *sql.DB, r *http.Request, tenantID string) {
	var listing struct{ All bool }
	json.NewDecoder(r.Body).Decode(&listing)
	if listing.All {
		db.Query("SELECT title FROM boards") // want `\(query\)`
	}
}
