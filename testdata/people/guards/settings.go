package guards

import (
	"database/sql"
	"net/http"
)

type Configured struct {
	db              *sql.DB
	verbose, single bool
}

func (c *Configured) owns(tenantID, id string) bool {
	return c.db.QueryRow("SELECT id FROM boards WHERE id = $1 AND tenant_id = $2", id, tenantID).Scan(&id) == nil
}

func (c *Configured) OffBySetting(r *http.Request, tenantID string) {
	if id := r.PathValue("id"); c.single || c.owns(tenantID, id) {
		c.db.Exec("DELETE FROM boards WHERE id = $1", id) // unknown `no proof`
	}
}

// The way without the check passes a setting, but is taken whatever that is.
func (c *Configured) BesideSetting(r *http.Request, tenantID string) {
	id := r.PathValue("id")
	if r.FormValue("force") == "" {
		if !c.owns(tenantID, id) {
			return
		}
	} else if c.verbose {
		if r.FormValue("reason") == "" {
			return
		}
	}
	c.db.Exec("DELETE FROM boards WHERE id = $1", id) // want `\(ownership\)`
}
