package roles

import (
	"context"
	"database/sql"
)

// Machines has no implementation in sight.
type Machines interface {
	IsRunner(name string) bool
	RequireWorker(name string) error
	IsWorkerIdle(name string) bool
}

// The platform's own machines work for every tenant.
func AskedIfRunner(db *sql.DB, machines Machines, tenantID, name string) {
	if machines.IsRunner(name) {
		db.Query("SELECT title FROM boards") // unknown `no tenant is acting`
	}
}

func WorkerRequired(db *sql.DB, machines Machines, tenantID, name string) {
	if machines.RequireWorker(name) == nil {
		db.Query("SELECT title FROM boards") // unknown `no tenant is acting`
	}
}

// This asks how a worker is, and not who is calling.
func AskedIfIdle(db *sql.DB, machines Machines, tenantID, name string) {
	if machines.IsWorkerIdle(name) {
		db.Query("SELECT title FROM boards") // want `\(query\)`
	}
}

type credential struct{ Kind, TenantID string }

type credentialKey struct{}

func ByKindOfCredential(ctx context.Context, db *sql.DB) {
	if c := ctx.Value(credentialKey{}).(credential); c.TenantID != "" && c.Kind == "runner" {
		db.Query("SELECT title FROM boards") // unknown `no tenant is acting`
	}
}
