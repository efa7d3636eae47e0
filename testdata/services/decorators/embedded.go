package decorators

import (
	"context"
	"database/sql"
	"net/http"
	"sync"

	"example.com/services/auth"
	"example.com/services/taskdb"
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

type Titles interface {
	Title(ctx context.Context, id string) (string, error)
}

type titles struct{ repo *taskdb.Repo }

func (t titles) Title(ctx context.Context, id string) (title string, err error) {
	err = t.repo.DB.QueryRow(`SELECT title FROM tasks WHERE tenant_id = $1 AND id = $2`, auth.Must(ctx), id).Scan(&title) // proved
	return title, err
}

type cachedTitles struct {
	Titles
	cache sync.Map
}

// The other implementation's scoped load is just what a hit skips.
func (c *cachedTitles) Title(ctx context.Context, id string) (string, error) {
	if title, ok := c.cache.Load(id); ok { // want `\(cachekey\)`
		return title.(string), nil
	}
	title, err := c.Titles.Title(ctx, id)
	if err == nil {
		c.cache.Store(id, title)
	}
	return title, err
}

type TitlePage struct{ titles Titles }

func (p *TitlePage) Show(w http.ResponseWriter, r *http.Request) {
	if title, err := p.titles.Title(r.Context(), r.PathValue("id")); err == nil {
		w.Write([]byte(title))
	}
}
