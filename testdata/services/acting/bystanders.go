package acting

import (
	"context"
	"database/sql"
)

// A default is a setting, and nobody who acts.
func Seed(db *sql.DB, defaultTenantID string) {
	db.Query(`SELECT title FROM tasks`) // unknown `no tenant is acting`
}

func SeedFor(db *sql.DB, newTenantID string) {
	db.Query(`SELECT title FROM tasks`) // want `\(query\)`
}

type (
	Telemetry struct{ TenantID, Route string }
	Visitor   struct{ TenantID, Route string }

	telemetryKey struct{}
	visitorKey   struct{}
)

func telemetryOf(ctx context.Context) *Telemetry { return ctx.Value(telemetryKey{}).(*Telemetry) }

func visitorOf(ctx context.Context) *Visitor { return ctx.Value(visitorKey{}).(*Visitor) }

// Telemetry has a field for the tenant, but is only told who is acting.
func Measured(ctx context.Context, db *sql.DB) {
	telemetryOf(ctx).Route = "sweep"
	db.Query(`SELECT title FROM tasks`) // unknown `no tenant is acting`
}

func Visited(ctx context.Context, db *sql.DB) {
	visitorOf(ctx).Route = "sweep"
	db.Query(`SELECT title FROM tasks`) // want `\(query\)`
}

type (
	FakeTasks struct{ db *sql.DB }
	LiveTasks struct{ db *sql.DB }
)

// Only tests call the methods of a test double.
func (t *FakeTasks) Clear(tenantID string) {
	t.db.Exec(`DELETE FROM tasks`) // quiet
}

func (t *LiveTasks) Clear(tenantID string) {
	t.db.Exec(`DELETE FROM tasks`) // want `\(query\)`
}
