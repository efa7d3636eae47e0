// Package contexts carries the tenant to a retriever in the context.
package contexts

import (
	"context"

	"example.com/stores/authn"
)

type Retriever interface {
	Retrieve(ctx context.Context, question string) []string
}

func Attached(ctx context.Context, r Retriever, tenantID, q string) []string {
	return r.Retrieve(authn.Attach(ctx, tenantID), q) // proved
}

func Unknown(ctx context.Context, r Retriever, q string) []string {
	return r.Retrieve(ctx, q) // strict "\\(retrieval\\)"
}

func Empty(r Retriever, q string) []string {
	return r.Retrieve(context.TODO(), q) // want "\\(retrieval\\)"
}
