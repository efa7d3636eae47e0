package schema

import (
	"entgo.io/ent"
	"entgo.io/ent/schema/edge"
	"entgo.io/ent/schema/field"
)

type Tenant struct{ ent.Schema }

type Locker struct{ ent.Schema }

func (Locker) Fields() []ent.Field { return []ent.Field{field.String("tenant_id")} }

func (Locker) Edges() []ent.Edge {
	return []ent.Edge{edge.To("owner", Tenant.Type).Field("tenant_id").Unique().Required()}
}

type Safe struct{ ent.Schema }

func (Safe) Fields() []ent.Field { return []ent.Field{field.String("tenant_id")} }

func (Safe) Edges() []ent.Edge {
	return []ent.Edge{edge.To("tenant", Tenant.Type).Field("tenant_id").Unique().Required()}
}
