package entstore

import (
	"context"
	"net/http"

	"example.com/ormfixture/ent"
)

func TaggedByEdge(ctx context.Context, safes *ent.SafeClient, tenant *ent.Tenant) {
	_ = safes.Create().SetTenant(tenant).Exec(ctx) // proved
}

func TaggedByOtherName(ctx context.Context, lockers *ent.LockerClient, tenant *ent.Tenant) {
	_ = lockers.Create().SetOwner(tenant).Exec(ctx)      // proved
	_ = lockers.Create().SetOwnerID(tenant.ID).Exec(ctx) // proved
}

func TaggedByClient(r *http.Request, lockers *ent.LockerClient, tenantID string) {
	_ = lockers.Create().SetOwnerID(r.FormValue("owner")).Exec(r.Context()) // want `\(untrusted\)`
}
