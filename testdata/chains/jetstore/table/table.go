// Package table has the declarations that jet generates, cut down to those in use.
package table

import "github.com/go-jet/jet/v2/postgres"

var (
	Berths *BerthsTable
	Boats  *BoatsTable
)

type BerthsTable struct{ berthsTable }

type berthsTable struct {
	postgres.Table
	ID       postgres.ColumnInteger
	TenantID postgres.ColumnString
	Name     postgres.ColumnString
}

type BoatsTable struct{ boatsTable }

type boatsTable struct {
	postgres.Table
	BerthID postgres.ColumnInteger
}
