package kept

import (
	"context"
	"database/sql"
	"io"
	"net/http"
	"sync"
)

type Updater struct {
	db                   *sql.DB
	mu                   sync.Mutex
	base, licenseKey     string
	notice, tenantNotice string
}

func (u *Updater) fetch(ctx context.Context, path string) string {
	request, _ := http.NewRequestWithContext(ctx, "GET", u.base+path, nil)
	response, _ := http.DefaultClient.Do(request)
	body, _ := io.ReadAll(response.Body)
	return string(body)
}

// An object may keep what follows from its own fields and from rows that are no tenant's.
func (u *Updater) Refresh(ctx context.Context, tenantID string) {
	u.mu.Lock()
	defer u.mu.Unlock()
	var version string
	u.db.QueryRow("SELECT version FROM releases").Scan(&version)
	u.notice = u.fetch(ctx, u.licenseKey+version)   // quiet
	u.tenantNotice = u.fetch(ctx, tenantID+version) // want `\(cachekey\)`
}
