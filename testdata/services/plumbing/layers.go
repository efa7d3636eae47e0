package plumbing

import (
	"context"
	"fmt"
	"log"
	"net/http"
	"time"
)

type project struct{ ID, TenantID, Name string }

type Projects interface {
	Load(ctx context.Context, id string) (*project, error)
}

type projectTable struct{}

func (projectTable) Load(ctx context.Context, id string) (*project, error) {
	p := new(project)
	if err := db.QueryRow("SELECT id, tenant_id, name FROM projects WHERE id = $1", id).Scan(&p.ID, &p.TenantID, &p.Name); err != nil { // proved
		return nil, err
	}
	return p, nil
}

type timed struct{ Projects }

func (t timed) Load(ctx context.Context, id string) (*project, error) {
	defer log.Print(time.Now())
	return t.Projects.Load(ctx, id)
}

type counted struct{ next Projects }

func (c counted) Load(ctx context.Context, id string) (*project, error) {
	p, err := c.next.Load(ctx, id)
	log.Print(err)
	return p, err
}

func NewProjects() Projects { return timed{counted{projectTable{}}} }

type Viewer struct{ Projects Projects }

// The check is of the same row, however many decorators have passed it on.
func (v *Viewer) Show(w http.ResponseWriter, r *http.Request, tenantID string) {
	if p, err := v.Projects.Load(r.Context(), r.PathValue("id")); err == nil && p.TenantID == tenantID {
		fmt.Fprintln(w, p.Name)
	}
}
