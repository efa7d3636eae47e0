package decorators

import (
	"database/sql"
	"net/http"
)

type Shelf interface{ Unshelve(id string) error }

type Ledger interface {
	Strike(tenantID, id string) error
}

// Archive is made of its parts' interfaces, and declares no method itself.
type Archive interface {
	Shelf
	Ledger
}

type archive struct {
	Shelf
	Ledger
}

type shelf struct{ db *sql.DB }

func (s shelf) Unshelve(id string) error {
	_, err := s.db.Exec("DELETE FROM notes WHERE id = $1", id)
	return err
}

type ledger struct{ db *sql.DB }

func (l ledger) Strike(tenantID, id string) error {
	_, err := l.db.Exec("DELETE FROM notes WHERE id = $1 AND tenant_id = $2", id, tenantID) // proved
	return err
}

func NewArchive(db *sql.DB) Archive { return archive{shelf{db}, ledger{db}} }

type Clerk struct{ archive Archive }

func (c *Clerk) Unshelve(r *http.Request, tenantID string) {
	c.archive.Unshelve(r.PathValue("id")) // want `\(ownership\)`
}

func (c *Clerk) Strike(r *http.Request, tenantID string) {
	c.archive.Strike(tenantID, r.PathValue("id"))
}
