package transactions

import (
	"database/sql"
	"net/http"
)

type Runner interface {
	Run(work func(*sql.Tx) error) error
}

type poolRunner struct{ pool *sql.DB }

func (p poolRunner) Run(work func(*sql.Tx) error) error {
	tx, _ := p.pool.Begin()
	defer tx.Rollback()
	if err := work(tx); err != nil {
		return err
	}
	return tx.Commit()
}

type Service struct{ runner Runner }

func New(db *sql.DB) *Service { return &Service{poolRunner{db}} }

// The only implementation of the interface rolls back if the function returns the check's error.
func (s *Service) ErrorReturned(r *http.Request, tenantID string) error {
	id := r.PathValue("id")
	return s.runner.Run(func(tx *sql.Tx) error {
		tx.Exec(`DELETE FROM comments WHERE task_id = $1`, id) // proved
		return deleteOwnTask(tx, tenantID, id)
	})
}

func (s *Service) ErrorDropped(r *http.Request, tenantID string) error {
	id := r.PathValue("id")
	return s.runner.Run(func(tx *sql.Tx) error {
		tx.Exec(`DELETE FROM comments WHERE task_id = $1`, id) // want `\(ownership\)`
		deleteOwnTask(tx, tenantID, id)
		return nil
	})
}
