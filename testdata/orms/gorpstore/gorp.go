// Package gorpstore hands SQL text to gorp.
package gorpstore

import (
	"context"

	"github.com/go-gorp/gorp/v3"

	"example.com/ormfixture/model"
)

type Store struct{ db *gorp.DbMap }

func (s *Store) Exec(tenantID string, id int64) {
	_, _ = s.db.Exec("DELETE FROM guests WHERE id = ? AND tenant_id = ?", id, tenantID) // proved
	_, _ = s.db.Exec("DELETE FROM reviews WHERE stars = ?", 1)                          // want `delete on reviews .*\(query\)`
}

func (s *Store) Select(tenantID, name string) {
	var guests []model.Guest
	_, _ = s.db.Select(&guests, "SELECT * FROM guests WHERE tenant_id = ?", tenantID) // proved
	_, _ = s.db.Select(model.Review{TenantID: tenantID}, "SELECT * FROM reviews")     // want `query on reviews .*\(query\)`
}

func (s *Store) Scalars(tenantID string) {
	_, _ = s.db.SelectInt("SELECT count(*) FROM guests WHERE tenant_id = ?", tenantID)         // proved
	_, _ = s.db.SelectNullStr("SELECT max(name) FROM guests WHERE tenant_id = ?", tenantID)    // proved
	_, _ = gorp.SelectStr(s.db, "SELECT max(email) FROM guests WHERE tenant_id = ?", tenantID) // proved
	_, _ = s.db.SelectNullFloat("SELECT avg(stars) FROM reviews")                              // want `query on reviews .*\(query\)`
}

func (s *Store) NamedByMap(tenantID string) {
	values := map[string]any{"tenant": tenantID, "stars": 1}
	_, _ = s.db.Exec("DELETE FROM guests WHERE tenant_id = :tenant", values) // proved
	_, _ = s.db.Exec("DELETE FROM reviews WHERE stars = :stars", values)     // want `delete on reviews .*\(query\)`
}

// gorp goes by a field's name, whatever its tag.
func (s *Store) NamedByField(tenantID, name string) {
	guest := model.Guest{TenantID: tenantID, Name: name}
	_, _ = s.db.Exec("DELETE FROM guests WHERE tenant_id = :TenantID", guest) // proved
	_, _ = s.db.Exec("DELETE FROM guests WHERE name = :Name", guest)          // want `delete on guests .*\(query\)`
}

func (s *Store) LoadedID(tenantID, email string) {
	var guest model.Guest
	if s.db.SelectOne(&guest, "SELECT * FROM guests WHERE tenant_id = ? AND email = ?", tenantID, email) == nil { // proved
		_, _ = s.db.Exec("DELETE FROM stays WHERE guest_id = ?", guest.ID) // proved
	}
}

func (s *Store) ReturnedID(tenantID, email string) {
	if id, err := s.db.SelectInt("SELECT id FROM guests WHERE tenant_id = ? AND email = ?", tenantID, email); err == nil { // proved
		_, _ = s.db.Exec("DELETE FROM stays WHERE guest_id = ?", id) // proved
	}
}

func (s *Store) Executor(ctx context.Context, tenantID string) {
	db := s.db.WithContext(ctx)                                              // quiet
	_ = db.QueryRow("SELECT name FROM guests WHERE tenant_id = ?", tenantID) // proved
	_, _ = db.Query("SELECT email FROM reviews")                             // want `query on reviews .*\(query\)`
}

func (s *Store) Transaction(tenantID string) error {
	tx, err := s.db.Begin() // quiet
	if err != nil {
		_, _ = s.db.Exec("DELETE FROM guests") // want `delete on guests .*\(query\)`
		return err
	}
	_ = tx.Savepoint("start")                                          // quiet
	_, _ = tx.Exec("DELETE FROM guests WHERE tenant_id = ?", tenantID) // proved
	_, _ = tx.Exec("DELETE FROM reviews")                              // want `delete on reviews .*\(query\)`
	return tx.Commit()                                                 // quiet
}

func (s *Store) Prepared(tenantID string) {
	statement, _ := s.db.Prepare("DELETE FROM guests WHERE tenant_id = ?")
	_, _ = statement.Exec(tenantID) // proved
}

func (s *Store) Structs(ctx context.Context, tenantID string, id int64) {
	_, _ = s.db.Get(model.Guest{}, id)                        // strict `.`
	_ = s.db.Insert(&model.Guest{TenantID: tenantID})         // strict `.`
	_, _ = s.db.WithContext(ctx).Delete(&model.Guest{ID: id}) // strict `.`
}
