// Package taskdb is a repository whose methods mostly go by id and leave the owner to their callers.
package taskdb

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
)

type Task struct {
	ID, TenantID, ProjectID, Title string
}

type Project struct {
	ID, TenantID, Name string
}

type Repo struct{ DB *sql.DB }

func (r *Repo) Task(ctx context.Context, id string) (*Task, error) {
	var t Task
	err := r.DB.QueryRowContext(ctx, `SELECT id, tenant_id, project_id, title FROM tasks WHERE id = $1`, id).Scan(&t.ID, &t.TenantID, &t.ProjectID, &t.Title)
	if err != nil {
		return nil, err
	}
	return &t, nil
}

func (r *Repo) OwnTask(ctx context.Context, tenantID, id string) (Task, error) {
	var t Task
	row := r.DB.QueryRowContext(ctx, `SELECT id, project_id, title FROM tasks WHERE id = $1 AND tenant_id = $2`, id, tenantID) // proved
	err := row.Scan(&t.ID, &t.ProjectID, &t.Title)
	return t, err
}

func (r *Repo) OwnProject(ctx context.Context, tenantID, id string) (*Project, error) {
	p := new(Project)
	err := r.DB.QueryRowContext(ctx, `SELECT id, name FROM projects WHERE tenant_id = $1 AND id = $2`, tenantID, id).Scan(&p.ID, &p.Name) // proved
	if errors.Is(err, sql.ErrNoRows) {
		return nil, fmt.Errorf("project %s: %w", id, err)
	}
	if err != nil {
		return nil, err
	}
	return p, nil
}

func (r *Repo) Has(ctx context.Context, tenantID, id string) (found bool, err error) {
	err = r.DB.QueryRowContext(ctx, `SELECT EXISTS (SELECT 1 FROM tasks WHERE id = $1 AND tenant_id = $2)`, id, tenantID).Scan(&found) // proved
	return
}

func (r *Repo) Count(ctx context.Context, tenantID, id string) (int, error) {
	var n int
	err := r.DB.QueryRowContext(ctx, `SELECT count(*) FROM tasks WHERE id = $1 AND tenant_id = $2`, id, tenantID).Scan(&n) // proved
	return n, err
}

func (r *Repo) IDs(ctx context.Context, tenantID string) ([]string, error) {
	rows, err := r.DB.QueryContext(ctx, `SELECT id FROM tasks WHERE tenant_id = $1`, tenantID) // proved
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	var ids []string
	for rows.Next() {
		var id string
		if err := rows.Scan(&id); err != nil {
			return nil, err
		}
		ids = append(ids, id)
	}
	return ids, rows.Err()
}

func (r *Repo) Remove(ctx context.Context, id string) error {
	_, err := r.DB.ExecContext(ctx, `DELETE FROM tasks WHERE id = $1`, id)
	return err
}

func (r *Repo) Comments(ctx context.Context, taskID string) (*sql.Rows, error) {
	return r.DB.QueryContext(ctx, `SELECT body FROM comments WHERE task_id = $1`, taskID)
}

func (r *Repo) InTx(ctx context.Context, fn func(*sql.Tx) error) (err error) {
	tx, err := r.DB.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	defer func() {
		if err != nil {
			_ = tx.Rollback()
			return
		}
		err = tx.Commit()
	}()
	return fn(tx)
}
