package builders

import "database/sql"

func Prepared(tx *sql.Tx, tenantID string, titles []string) error {
	stmt, err := tx.Prepare(`INSERT INTO tasks (tenant_id, title) VALUES ($1, $2)`)
	if err != nil {
		return err
	}
	defer stmt.Close()
	for _, title := range titles {
		stmt.Exec(tenantID, title) // proved
	}
	return nil
}

func PreparedWithoutTenant(tx *sql.Tx, tenantID, status string) error {
	stmt, err := tx.Prepare(`DELETE FROM tasks WHERE status = $1`)
	if err != nil {
		return err
	}
	defer stmt.Close()
	_, err = stmt.Exec(status) // want "\\(query\\)"
	return err
}

type Statements struct{ own, byStatus *sql.Stmt }

func Prepare(db *sql.DB) (s *Statements, err error) {
	s = &Statements{}
	if s.own, err = db.Prepare(`SELECT title FROM tasks WHERE tenant_id = $1`); err != nil {
		return nil, err
	}
	s.byStatus, err = db.Prepare(`SELECT title FROM tasks WHERE status = $1`)
	return s, err
}

func (s *Statements) Own(tenantID string) (*sql.Rows, error) {
	return s.own.Query(tenantID) // proved
}

func (s *Statements) ByStatus(tenantID, status string) (*sql.Rows, error) {
	return s.byStatus.Query(status) // want "\\(query\\)"
}
