package main

import (
	"context"
	"testing"

	"github.com/tenantvet/tenantvet/isolationtest"

	"example.com/support/internal/auth"
)

func TestIsolation(t *testing.T) {
	assistant, err := NewAssistant()
	if err != nil {
		t.Fatal(err)
	}
	isolationtest.Run(t, isolationtest.Config{
		Write: func(ctx context.Context, c isolationtest.Caller, doc isolationtest.Document) error {
			return assistant.Learn(signIn(ctx, c), doc.ID, doc.Text)
		},
		Read: func(ctx context.Context, c isolationtest.Caller, question string) (string, error) {
			return assistant.Ask(signIn(ctx, c), question)
		},
	})
}

func signIn(ctx context.Context, c isolationtest.Caller) context.Context {
	if c.TenantMissing {
		return ctx
	}
	return auth.WithCaller(ctx, auth.Caller{TenantID: c.Tenant, UserID: c.User})
}
