// Package schema declares the entities.
package schema

import (
	"entgo.io/ent"
	"entgo.io/ent/schema/edge"
	"entgo.io/ent/schema/field"
	"entgo.io/ent/schema/index"
)

// A Style is shared by all tenants.
type Style struct{ ent.Schema }

func (Style) Edges() []ent.Edge { return []ent.Edge{edge.To("rooms", Room.Type)} }

type Room struct{ ent.Schema }

func (Room) Fields() []ent.Field {
	return []ent.Field{field.Int("id"), field.String("tenant_id"), field.String("number")}
}

func (Room) Edges() []ent.Edge { return []ent.Edge{edge.To("bookings", Booking.Type)} }

func (Room) Indexes() []ent.Index { return []ent.Index{index.Fields("tenant_id", "number").Unique()} }

type Booking struct{ ent.Schema }

func (Booking) Fields() []ent.Field { return []ent.Field{field.Int("room_id")} }

func (Booking) Edges() []ent.Edge {
	return []ent.Edge{edge.From("room", Room.Type).Ref("bookings").Field("room_id").Unique().Required()}
}
