// Package generated calls generated statements, which are judged here.
package generated

import (
	"context"
	"net/http"

	"example.com/services/auth"
	"example.com/services/generated/dbgen"
)

func Close(ctx context.Context, q *dbgen.Queries, tenantID string) {
	arg := dbgen.CloseParams{TenantID: tenantID, Status: "late"}
	q.CloseOwn(ctx, arg)                                    // proved
	q.CloseAny(ctx, arg)                                    // want "\\(query\\)"
	q.CloseOptional(ctx, arg)                               // strict "\\(alltenants\\)"
	q.CloseOptional(ctx, dbgen.CloseParams{Status: "late"}) // want "\\(alltenants\\)"
}

func Delete(r *http.Request, q *dbgen.Queries) (string, error) {
	return auth.Must(r.Context()), q.DeleteNote(r.Context(), r.PathValue("id")) // want "\\(ownership\\)"
}
