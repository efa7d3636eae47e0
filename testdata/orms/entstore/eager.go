package entstore

import (
	"context"

	"example.com/ormfixture/ent"
	"example.com/ormfixture/ent/room"
)

func (s *Store) EagerFromShared(ctx context.Context, tenantID, name string) {
	s.client.Style.Query().WithRooms().AllX(ctx) // want `on rooms .*\(query\)`
}

func (s *Store) EagerWithCondition(ctx context.Context, tenantID, name string) {
	s.client.Style.Query().WithRooms(func(q *ent.RoomQuery) { q.Where(room.TenantID(tenantID)) }).AllX(ctx) // proved
}
