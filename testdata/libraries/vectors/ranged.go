package vectors

import (
	"context"

	"github.com/qdrant/go-client/qdrant"
)

func matching(wanted map[string]string) *qdrant.Filter {
	filter := &qdrant.Filter{}
	for name, value := range wanted {
		filter.Must = append(filter.Must, qdrant.NewMatch(name, value))
	}
	return filter
}

// A helper that ranges over a literal map builds one condition for each entry.
func (q *Qdrant) FromMap(ctx context.Context, tenantID, course string) {
	q.client.Query(ctx, in(matching(map[string]string{"tenant": tenantID, "course": course}))) // proved
	q.client.Query(ctx, in(matching(map[string]string{"course": course})))                     // want "retrieval"
}

func matchingAny(wanted map[string]any) *qdrant.Filter {
	filter := &qdrant.Filter{}
	for name, value := range wanted {
		switch value := value.(type) {
		case string:
			filter.Must = append(filter.Must, qdrant.NewMatch(name, value))
		case int64:
			filter.Must = append(filter.Must, qdrant.NewMatchInt(name, value))
		}
	}
	return filter
}

// A tenant that is a plain string takes the case for strings.
func (q *Qdrant) FromMapOfAny(ctx context.Context, tenantID, course string) {
	q.client.Query(ctx, in(matchingAny(map[string]any{"tenant": tenantID}))) // proved
	q.client.Query(ctx, in(matchingAny(map[string]any{"course": course})))   // want "retrieval"
}

type kitchenID string

// A tenant of a named type takes no case, and is left out.
func (q *Qdrant) FromMapOfNamedType(ctx context.Context, tenantID kitchenID) {
	q.client.Query(ctx, in(matchingAny(map[string]any{"tenant": tenantID}))) // want "retrieval"
}
