package entstore

import (
	"net/http"
	"strconv"

	"example.com/ormfixture/ent/room"
)

func (s *Store) AfterScopedUpdate(r *http.Request, tenantID string) {
	id, _ := strconv.Atoi(r.PathValue("id"))
	if s.client.Room.UpdateOneID(id).Where(room.TenantID(tenantID)).SetNumber("1").Exec(r.Context()) == nil {
		s.client.Room.UpdateOneID(id).SetNumber("2").Exec(r.Context()) // proved
	}
}

// All does not fail if it finds nothing.
func (s *Store) AfterScopedList(r *http.Request, tenantID string) {
	id, _ := strconv.Atoi(r.PathValue("id"))
	if _, err := s.client.Room.Query().Where(room.ID(id), room.TenantID(tenantID)).All(r.Context()); err == nil {
		s.client.Room.UpdateOneID(id).SetNumber("2").Exec(r.Context()) // want `\(ownership\)`
	}
}
