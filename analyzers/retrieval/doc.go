// Package retrieval defines the rule of that name.
//
// report searches that can return another tenant's documents
//
// The nearest documents may be anyone's, and a model repeats what it is given.
// Filter on the tenant, or give each tenant its own namespace.
//
//	col.Query(ctx, q, 5, nil, nil)                                      // everyone's
//	col.Query(ctx, q, 5, map[string]string{"tenant_id": tenantID}, nil) // the tenant's
package retrieval
