// Package retrieval defines the rule of that name.
//
// report searches that can return another tenant's documents
//
// The rule reports a vector, similarity or full-text search, or a bulk delete
// from an index, that no tenant or parent id restricts; a tenant that is
// present but does not restrict, as under a "should" or in one leg of a hybrid
// search; and documents that are indexed without their tenant.
//
//	col.Query(ctx, q, 5, nil, nil)                                      // everyone's
//	col.Query(ctx, q, 5, map[string]string{"tenant_id": tenantID}, nil) // the tenant's
//
// Under strict it also reports parent ids of unproved origin, and fetches and
// upserts by point id outside a tenant's partition.
package retrieval
