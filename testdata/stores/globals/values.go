package globals

import (
	"maps"
	"slices"
)

type Draft struct{ TenantID, Text string }

var (
	drafts         = map[string]Draft{}
	draftsByTenant = map[string]map[string]Draft{}
)

func SaveDraft(tenantID, name, text string) {
	drafts[tenantID+"/"+name] = Draft{tenantID, text}
	draftsByTenant[tenantID][name] = Draft{tenantID, text}
}

// The values of a shared map are every tenant's, as in a range over it.
func EveryDraft(tenantID string) []Draft {
	return slices.Collect(maps.Values(drafts)) // want `read on drafts is not restricted by tenant`
}

func OwnDrafts(tenantID string) []Draft {
	return slices.Collect(maps.Values(draftsByTenant[tenantID])) // proved
}
