// Package builders assembles statements at run time.
package builders

import (
	"context"
	"database/sql"
	"fmt"
	"strconv"
	"strings"

	"example.com/services/builders/sqlb"
	"example.com/services/taskdb"
)

type Repo struct{ db sqlb.DB }

func (r *Repo) Chain(tenantID, status string) {
	b := sqlb.From("tasks")
	b.Eq("tenant_id", tenantID)
	if status != "" {
		b.Eq("status", status)
	}
	text, args := b.SQL()
	r.db.Query(text, args...) // proved
}

func (r *Repo) ChainWithoutTenant(tenantID, status string) {
	text, args := sqlb.From("tasks").Eq("status", status).SQL()
	r.db.Query(text, args...) // want "\\(query\\)"
}

func (r *Repo) ResultKept(tenantID string) {
	q := sqlb.Query{Text: "SELECT name FROM projects WHERE NOT archived"}
	q = q.And("tenant_id = ?", tenantID)
	r.db.Query(q.Text, q.Args...) // proved
}

func (r *Repo) ResultDiscarded(tenantID string) {
	q := sqlb.Query{Text: "SELECT name FROM projects WHERE NOT archived"}
	q.And("tenant_id = ?", tenantID)
	r.db.Query(q.Text, q.Args...) // want "\\(query\\)"
}

func (r *Repo) Wrapper(ctx context.Context, tenantID string) {
	r.db.Run(ctx, `UPDATE projects SET archived = true WHERE tenant_id = $1`, tenantID) // proved
	r.db.Run(ctx, `UPDATE tasks SET status = 'archived'`)                               // want "\\(query\\)"
}

func (r *Repo) Iterators(ctx context.Context, tenantID string) (all []string) {
	for name := range sqlb.Each[string](ctx, r.db, `SELECT name FROM projects WHERE tenant_id = $1`, tenantID) { // proved
		all = append(all, name)
	}
	for name := range sqlb.Each[string](ctx, r.db, `SELECT name FROM contacts`) { // want "\\(query\\)"
		all = append(all, name)
	}
	return all
}

func (r *Repo) Counter(tenantID, status, title string) {
	text, n := "SELECT id FROM tasks WHERE true", 1
	var args []any
	if status != "" {
		text += " AND status = $" + strconv.Itoa(n)
		args = append(args, status)
		n++
	}
	if title != "" {
		text += fmt.Sprintf(" AND title = $%d", n)
		args = append(args, title)
		n++
	}
	text += fmt.Sprintf(" AND tenant_id = $%d", n)
	r.db.Query(text, append(args, tenantID)...) // proved
}

func (r *Repo) ClosureBinds(tenantID, status string) {
	var args []any
	bind := func(v any) string {
		args = append(args, v)
		return "$" + strconv.Itoa(len(args))
	}
	text := "SELECT id FROM tasks WHERE status = " + bind(status) + " AND tenant_id = " + bind(tenantID)
	r.db.Query(text, args...) // proved
}

func (r *Repo) Builder(tenantID string, limit int) {
	var sb strings.Builder
	sb.WriteString("SELECT id FROM tasks")
	sb.WriteString(" WHERE tenant_id = $1")
	if limit > 0 {
		fmt.Fprintf(&sb, " LIMIT %d", limit)
	}
	r.db.Query(sb.String(), tenantID) // proved
}

func (r *Repo) BuilderAppendsOr(tenantID string, withLate bool) {
	var sb strings.Builder
	sb.WriteString("SELECT id FROM tasks WHERE tenant_id = $1")
	if withLate {
		sb.WriteString(" OR status = 'late'")
	}
	r.db.Query(sb.String(), tenantID) // want "\\(query\\)"
}

func (r *Repo) OneCaseForgets(tenantID, view string) {
	var where string
	switch view {
	case "open":
		where = "tenant_id = $1 AND status = 'open'"
	case "late":
		where = "status = 'late'"
	default:
		where = "tenant_id = $1"
	}
	r.db.Query("SELECT id FROM tasks WHERE "+where, tenantID) // want "\\(query\\)"
}

func (r *Repo) Placeholders(tenantID string, ids []string) {
	args := []any{tenantID}
	marks := make([]string, len(ids))
	for i, id := range ids {
		marks[i] = "?"
		args = append(args, id)
	}
	r.db.Exec("DELETE FROM tasks WHERE tenant_id = ? AND id IN ("+strings.Join(marks, ",")+")", args...) // proved
}

func (r *Repo) Named(tenantID, status string) {
	r.db.Query(`SELECT id FROM tasks WHERE status = @s AND tenant_id = @t`, sql.Named("t", tenantID), sql.Named("s", status)) // proved
}

type table[T any] struct {
	db   *sql.DB
	name string
}

func (t table[T]) list(tenantID string) (*sql.Rows, error) {
	return t.db.Query("SELECT * FROM "+t.name+" WHERE tenant_id = $1", tenantID)
}

func (t table[T]) all() (*sql.Rows, error) { return t.db.Query("SELECT * FROM " + t.name) }

func Generic(db *sql.DB, tenantID string) {
	tasks := table[taskdb.Task]{db, "tasks"}
	tasks.list(tenantID) // quiet
	tasks.all()          // want "\\(query\\)"
}
