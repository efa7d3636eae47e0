package vectors

import (
	"context"

	"github.com/philippgille/chromem-go"
)

type condition struct{ field, value string }

func whereAll(conditions ...condition) map[string]string {
	where := map[string]string{}
	for _, c := range conditions {
		where[c.field] = c.value
	}
	return where
}

func ByConditions(ctx context.Context, docs *chromem.Collection, tenantID, language string) {
	docs.Query(ctx, "q", 5, whereAll(condition{"tenant_id", tenantID}, condition{"language", language}), nil) // proved
	docs.Query(ctx, "q", 5, whereAll(condition{"kind", "faq"}, condition{"language", language}), nil)         // want `\(retrieval\)`
}
