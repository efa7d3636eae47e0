// Package ent has the declarations that ent generates from package schema, cut

package ent

import "context"

type Tenant struct {
	config
	ID string
}

type (
	LockerClient struct{ config }
	LockerCreate struct{ config }
	SafeClient   struct{ config }
	SafeCreate   struct{ config }
)

func (*LockerClient) Create() *LockerCreate           { return nil }
func (*LockerCreate) SetOwner(*Tenant) *LockerCreate  { return nil }
func (*LockerCreate) SetOwnerID(string) *LockerCreate { return nil }
func (*LockerCreate) Exec(context.Context) error      { return nil }

func (*SafeClient) Create() *SafeCreate           { return nil }
func (*SafeCreate) SetTenant(*Tenant) *SafeCreate { return nil }
func (*SafeCreate) Exec(context.Context) error    { return nil }
