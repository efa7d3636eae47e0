// Package ent has the declarations that ent generates from package schema, cut
// down to those in use. They are recognised by shape, so the bodies are empty.
package ent

import (
	"context"

	"entgo.io/ent/dialect"

	"example.com/ormfixture/ent/predicate"
)

type config struct{ driver dialect.Driver }

type selector struct {
	label string
	flds  *[]string
	scan  func(context.Context, any) error
}

type Client struct {
	config
	Room    *RoomClient
	Booking *BookingClient
	Style   *StyleClient
}

type Tx struct {
	config
	Room *RoomClient
}

type Room struct {
	config
	ID       int
	TenantID string
	Number   string
}

type Booking struct {
	config
	ID     int
	RoomID int
}

type (
	RoomClient     struct{ config }
	RoomQuery      struct{ config }
	RoomCreate     struct{ config }
	RoomCreateBulk struct{ config }
	RoomUpdateOne  struct{ config }
	RoomUpsertOne  struct{ create *RoomCreate }
	RoomSelect     struct {
		*RoomQuery
		selector
	}
	BookingClient struct{ config }
	BookingQuery  struct{ config }
	StyleClient   struct{ config }
	StyleQuery    struct{ config }
)

func (*selector) Strings(context.Context) ([]string, error) { return nil, nil }

func (*Client) Tx(context.Context) (*Tx, error) { return new(Tx), nil }

func (*Room) Update() *RoomUpdateOne       { return nil }
func (*Room) QueryBookings() *BookingQuery { return nil }

func (*RoomClient) Query() *RoomQuery                                         { return nil }
func (*RoomClient) Create() *RoomCreate                                       { return nil }
func (*RoomClient) CreateBulk(...*RoomCreate) *RoomCreateBulk                 { return nil }
func (*RoomClient) MapCreateBulk(any, func(*RoomCreate, int)) *RoomCreateBulk { return nil }
func (*RoomClient) UpdateOne(*Room) *RoomUpdateOne                            { return nil }
func (*RoomClient) UpdateOneID(int) *RoomUpdateOne                            { return nil }

func (*RoomQuery) Where(...predicate.Room) *RoomQuery   { return nil }
func (*RoomQuery) Clone() *RoomQuery                    { return nil }
func (*RoomQuery) Select(...string) *RoomSelect         { return nil }
func (*RoomQuery) QueryBookings() *BookingQuery         { return nil }
func (*RoomQuery) All(context.Context) ([]*Room, error) { return nil, nil }
func (*RoomQuery) Only(context.Context) (*Room, error)  { return nil, nil }

func (*RoomCreate) SetID(int) *RoomCreate                      { return nil }
func (*RoomCreate) SetTenantID(string) *RoomCreate             { return nil }
func (*RoomCreate) SetNumber(string) *RoomCreate               { return nil }
func (*RoomCreate) OnConflictColumns(...string) *RoomUpsertOne { return nil }
func (*RoomCreate) Exec(context.Context) error                 { return nil }

func (*RoomCreateBulk) Exec(context.Context) error { return nil }

func (*RoomUpsertOne) UpdateNewValues() *RoomUpsertOne { return nil }
func (*RoomUpsertOne) DoNothing() *RoomUpsertOne       { return nil }
func (*RoomUpsertOne) Exec(context.Context) error      { return nil }

func (*RoomUpdateOne) Where(...predicate.Room) *RoomUpdateOne { return nil }
func (*RoomUpdateOne) SetNumber(string) *RoomUpdateOne        { return nil }
func (*RoomUpdateOne) Exec(context.Context) error             { return nil }

func (*BookingClient) Query() *BookingQuery { return nil }

func (*BookingQuery) Where(...predicate.Booking) *BookingQuery { return nil }
func (*BookingQuery) All(context.Context) ([]*Booking, error)  { return nil, nil }

func (*StyleClient) Query() *StyleQuery { return nil }

func (*StyleQuery) WithRooms(...func(*RoomQuery)) *StyleQuery { return nil }
func (*StyleQuery) AllX(context.Context)                      {}
