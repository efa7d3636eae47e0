package engine

import (
	"strings"

	"github.com/tenantvet/tenantvet/internal/engine/blame"
	"github.com/tenantvet/tenantvet/internal/project/config"
)

// remedies say what would settle each doubt. TENANT stands for the tenant's column or word.
var remedies = map[blame.Doubt]string{
	blame.CheckedOutOfSight: "restrict it by TENANT, or declare the owner check under tenant.guards in " + config.FileName,
	blame.ByPerson:          "restrict it by TENANT as well",
	blame.ByRole:            "restrict every path by TENANT",
	blame.NotChosen:         "restrict it by TENANT, or load its ids with a query that is",
	blame.FixedTenant:       "take the tenant from whoever is signed in",
	blame.ByGateway:         "compare the tenant with the authenticated one, or declare what checks it under tenant.guards in " + config.FileName,
	blame.UnknownTenant:     "declare the function that gives the tenant under tenant.accessors in " + config.FileName,
	blame.MayBeEmpty:        "reject an empty tenant, and always apply the filter",
	blame.StoresForeignID:   "check the owner of the id before it is stored",
	blame.OfPlatform:        "restrict it by TENANT if its answer must not depend on other tenants",
	blame.Undeclared:        "add the table's migration, or list it under schema.shared in " + config.FileName,
	blame.Undescribed:       "describe the call under calls in " + config.FileName,
	blame.Unreadable:        "write the statement, filter or key where it is used, with TENANT in it",
	blame.LostTrack:         "pass the tenant straight to it, and restrict it by TENANT",
}

// remedyOf says what would settle an unknown access. guard is the one that it waits on, or "".
func remedyOf(m *mistake, guard string) string {
	allow := "//tenantvet:allow " + string(m.rule) + " REASON"
	remedy, ok := remedies[m.doubt]
	switch {
	case guard != "":
		remedy = "if " + guard + " checks the owner, list it under tenant.guards in " + config.FileName
	case m.doubt == blame.NoTenantActs, m.doubt == blame.BySecret:
		return "if it is meant to reach every tenant, write " + allow + " above it; else restrict it by " + m.defect.Column
	case !ok:
		remedy = "restrict it by TENANT"
	}
	return strings.ReplaceAll(remedy, "TENANT", m.defect.Column) + "; or write " + allow + " above it"
}
