package strict

import "example.com/sdk"

type Notes struct{ vectors sdk.Vectors }

func (n *Notes) Dropped(tenantID, text string) []string {
	return n.vectors.NearOwned("notes", text, map[string]string{"tenant_id": tenantID}) // want `^search on notes covers all tenants when tenantID is empty; reject the empty value and always apply it$`
}

func (n *Notes) Kept(tenantID, text string) []string {
	return n.vectors.Near("notes", text, map[string]string{"tenant_id": tenantID})
}
