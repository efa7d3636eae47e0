package jobs

import (
	"context"
	"database/sql"
	"log"

	"example.com/services/auth"
)

type staleTask struct{ ID, TenantID string }

func staleTasks(db *sql.DB) (tasks []staleTask, err error) {
	rows, err := db.Query(`SELECT id, tenant_id FROM tasks WHERE status = 'stale'`)
	if err != nil {
		return nil, err
	}
	for rows.Next() {
		var t staleTask
		rows.Scan(&t.ID, &t.TenantID)
		tasks = append(tasks, t)
	}
	return tasks, nil
}

func closeTask(ctx context.Context, db *sql.DB, id string) {
	db.Exec(`UPDATE tasks SET status = 'closed' WHERE tenant_id = $1 AND id = $2`, auth.Must(ctx), id)
}

// A sweep acts for each row's tenant in turn, and for none when it reads the next page.
func SweepInRounds(ctx context.Context, db *sql.DB) {
	for {
		tasks, err := staleTasks(db)
		if err != nil {
			return
		}
		for _, t := range tasks {
			closeTask(auth.With(ctx, auth.Caller{TenantID: t.TenantID}), db, t.ID)
		}
	}
}

func RoundsOfOneTenant(ctx context.Context, db *sql.DB, tenantID string) {
	for {
		tasks, err := staleTasks(db) // want `\(query\)`
		if err != nil {
			return
		}
		log.Print(tasks)
	}
}
