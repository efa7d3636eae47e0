// Package entstore has a leak and its correct twin for each trap of ent.
package entstore

import (
	"context"
	"errors"

	"entgo.io/ent/dialect/sql"
	"entgo.io/ent/privacy"

	"example.com/ormfixture/ent"
	"example.com/ormfixture/ent/booking"
	"example.com/ormfixture/ent/predicate"
	"example.com/ormfixture/ent/room"
)

type Store struct{ client *ent.Client }

func (s *Store) Discarded(ctx context.Context, tenantID string) {
	q := s.client.Room.Query()
	q.Where(room.TenantID(tenantID))
	_, _ = q.All(ctx) // proved
}

func (s *Store) DiscardedClone(ctx context.Context, tenantID string) {
	q := s.client.Room.Query()
	q.Clone().Where(room.TenantID(tenantID))
	_, _ = q.All(ctx) // want `query on rooms .*\(query\)`
}

func (s *Store) Or(ctx context.Context, tenantID string) {
	_, _ = s.client.Room.Query().Where(room.Or(room.TenantID(tenantID), room.Number("1"))).All(ctx) // want `query on rooms .*\(query\)`
}

func (s *Store) Not(ctx context.Context, tenantID string) {
	_, _ = s.client.Room.Query().Where(room.Not(room.TenantID(tenantID))).All(ctx) // want `query on rooms .*\(query\)`
}

func (s *Store) NotIn(ctx context.Context, tenantID string) {
	_, _ = s.client.Room.Query().Where(room.TenantIDNotIn(tenantID)).All(ctx) // want `query on rooms .*\(query\)`
}

func (s *Store) Collected(ctx context.Context, tenantID string, number string) {
	all := []predicate.Room{room.TenantIDIn(tenantID)}
	if number != "" {
		all = append(all, room.Number(number))
	}
	_, _ = s.client.Room.Query().Where(all...).Clone().Select("number").Strings(ctx) // proved
}

func (s *Store) SelectWithoutTenant(ctx context.Context, tenantID string) {
	_, _ = s.client.Room.Query().Select("number").Strings(ctx) // want `query on rooms .*\(query\)`
}

func (s *Store) OptionalTenant(ctx context.Context, tenantID string) {
	q := s.client.Room.Query()
	if tenantID != "" {
		q = q.Where(room.TenantID(tenantID))
	}
	_, _ = q.All(ctx) // want `query on rooms .*\(alltenants\)`
}

func (s *Store) Selector(ctx context.Context, tenantID string) {
	_, _ = s.client.Room.Query().Where(func(q *sql.Selector) { q.Where(sql.EQ(q.C("tenant_id"), tenantID)) }).All(ctx) // proved
}

func (s *Store) Edge(ctx context.Context, tenantID string) {
	_, _ = s.client.Room.Query().Where(room.TenantID(tenantID)).QueryBookings().All(ctx) // proved
}

func (s *Store) EdgeFromAnyRoom(ctx context.Context, tenantID string) {
	_, _ = s.client.Room.Query().Where(room.Number("1")).QueryBookings().All(ctx) // want `query on bookings .*\(query\)`
}

func (s *Store) HasWith(ctx context.Context, tenantID string) {
	_, _ = s.client.Booking.Query().Where(booking.HasRoomWith(room.TenantID(tenantID))).All(ctx) // proved
}

func (s *Store) Has(ctx context.Context, tenantID string) {
	_, _ = s.client.Booking.Query().Where(booking.HasRoom()).All(ctx) // want `query on bookings .*\(query\)`
}

func (s *Store) ByID(ctx context.Context, tenantID string, id int) {
	_ = s.client.Room.UpdateOneID(id).SetNumber("2").Exec(ctx) // want `update on rooms .*\(query\)`
}

func (s *Store) ByIDWithTenant(ctx context.Context, tenantID string, id int) {
	_ = s.client.Room.UpdateOneID(id).Where(room.TenantID(tenantID)).SetNumber("2").Exec(ctx) // proved
}

func (s *Store) LoadedEntity(ctx context.Context, tenantID string) {
	loaded, err := s.client.Room.Query().Where(room.TenantID(tenantID)).Only(ctx) // proved
	if err != nil {
		return
	}
	_ = s.client.Room.UpdateOne(loaded).SetNumber("2").Exec(ctx) // proved
	_ = loaded.Update().SetNumber("3").Exec(ctx)                 // proved
	_, _ = loaded.QueryBookings().All(ctx)                       // proved
}

func (s *Store) Create(ctx context.Context, tenantID string) {
	_ = s.client.Room.Create().SetTenantID(tenantID).SetNumber("1").Exec(ctx) // proved
}

func (s *Store) CreateWithoutTenant(ctx context.Context, tenantID string) {
	_ = s.client.Room.Create().SetNumber("1").Exec(ctx) // want `insert on rooms .*\(query\)`
}

func (s *Store) CreateBulk(ctx context.Context, tenantID string, numbers []string) {
	builders := make([]*ent.RoomCreate, len(numbers))
	for i, number := range numbers {
		builders[i] = s.client.Room.Create().SetTenantID(tenantID).SetNumber(number)
	}
	_ = s.client.Room.CreateBulk(builders...).Exec(ctx) // proved
}

func (s *Store) MapCreateBulk(ctx context.Context, tenantID string, numbers []string) {
	_ = s.client.Room.MapCreateBulk(numbers, func(c *ent.RoomCreate, i int) { c.SetTenantID(tenantID).SetNumber(numbers[i]) }).Exec(ctx) // proved
}

func (s *Store) MapCreateBulkWithoutTenant(ctx context.Context, tenantID string, numbers []string) {
	_ = s.client.Room.MapCreateBulk(numbers, func(c *ent.RoomCreate, i int) { c.SetNumber(numbers[i]) }).Exec(ctx) // want `insert on rooms .*\(query\)`
}

func (s *Store) UpsertWithinTenant(ctx context.Context, tenantID string) {
	_ = s.client.Room.Create().SetTenantID(tenantID).SetNumber("1").OnConflictColumns("tenant_id", "number").UpdateNewValues().Exec(ctx) // proved
}

func (s *Store) UpsertByID(ctx context.Context, tenantID string, id int) {
	_ = s.client.Room.Create().SetID(id).SetTenantID(tenantID).OnConflictColumns("id").UpdateNewValues().Exec(ctx) // want `upsert on rooms .*\(query\)`
}

func (s *Store) InsertUnlessPresent(ctx context.Context, tenantID string, id int) {
	_ = s.client.Room.Create().SetID(id).SetTenantID(tenantID).OnConflictColumns("id").DoNothing().Exec(ctx) // proved
}

func (s *Store) Transaction(ctx context.Context, tenantID string) {
	tx, _ := s.client.Tx(ctx)
	_, _ = tx.Room.Query().All(ctx) // want `query on rooms .*\(query\)`
}

func (s *Store) Bypass(ctx context.Context, tenantID string) {
	_, _ = s.client.Room.Query().Where(room.TenantID(tenantID)).All(privacy.DecisionContext(ctx, privacy.Allow)) // want `\(alltenants\)`
}

// A decision to deny switches no policy off.
func (s *Store) Denied(ctx context.Context, tenantID string) {
	_, _ = s.client.Room.Query().Where(room.TenantID(tenantID)).All(privacy.DecisionContext(ctx, privacy.Deny)) // proved
}

func numbered(q *ent.RoomQuery, number string) (*ent.RoomQuery, error) {
	if len(number) > 4 {
		return nil, errors.New("no such room")
	}
	return q.Where(room.Number(number)), nil
}

func (s *Store) HelperThatFails(ctx context.Context, tenantID string, number string) {
	q, err := numbered(s.client.Room.Query().Where(room.TenantID(tenantID)), number)
	if err == nil {
		_, _ = q.All(ctx) // proved
	}
}

func list(ctx context.Context, q *ent.RoomQuery) { _, _ = q.All(ctx) }

func (s *Store) ThroughHelper(ctx context.Context, tenantID string) {
	list(ctx, s.client.Room.Query().Where(room.TenantID(tenantID))) // proved
}
