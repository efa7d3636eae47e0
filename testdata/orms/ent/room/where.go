package room

import "example.com/ormfixture/ent/predicate"

const (
	FieldID       = "id"
	FieldTenantID = "tenant_id"
	FieldNumber   = "number"
)

func TenantID(string) predicate.Room         { return nil }
func TenantIDIn(...string) predicate.Room    { return nil }
func TenantIDNotIn(...string) predicate.Room { return nil }
func ID(int) predicate.Room                  { return nil }
func Number(string) predicate.Room           { return nil }
func Or(...predicate.Room) predicate.Room    { return nil }
func Not(predicate.Room) predicate.Room      { return nil }
