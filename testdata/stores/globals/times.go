package globals

import (
	"net/http"
	"time"
)

type Ledger interface {
	LastEntry(tenantID string) (text string, at time.Time)
}

type Poller struct {
	ledger   Ledger
	polledAt time.Time
	lastText string
}

func (p *Poller) ServeHTTP(http.ResponseWriter, *http.Request) {}

// A time that an object keeps paces its work, and is no tenant's data.
func (p *Poller) Pace(tenantID string) time.Time {
	if p.polledAt.IsZero() {
		_, p.polledAt = p.ledger.LastEntry(tenantID) // quiet
	}
	return p.polledAt
}

func (p *Poller) Latest(tenantID string) string {
	if p.lastText == "" {
		p.lastText, _ = p.ledger.LastEntry(tenantID) // want `\(cachekey\)`
	}
	return p.lastText
}
