package strict

import "example.com/sdk"

type Notes struct {
	db     sdk.DB
	kv     sdk.KV
	prefix func() string
}

func (n *Notes) newest(tenantID string) (body string) {
	n.db.QueryRow("SELECT body FROM notes WHERE tenant_id = $1 LIMIT 1", tenantID).Scan(&body)
	return body
}

func (n *Notes) ByID(id string) {
	var body string
	n.db.QueryRow("SELECT body FROM notes WHERE id = $1", id).Scan(&body)
	n.kv.Set("note:"+id, body) // want `^cache kv is keyed by "note:{id}" without the tenant, which is safe only if no tenant can ask for another's id; add the tenant or allow it with a reason$`
}

func (n *Notes) RunTogether(tenantID, lang string) {
	n.kv.Set(tenantID+lang, n.newest(tenantID)) // want `^cache kv is keyed by "{tenantID}{lang}" with nothing between the tenant and the value beside it, so keys can collide; put a delimiter between them$`
}

func (n *Notes) Delimited(tenantID, lang string) {
	n.kv.Set(tenantID+":"+lang, n.newest(tenantID))
}

func (n *Notes) Unreadable(tenantID string) {
	n.kv.Set(n.prefix()+":newest", n.newest(tenantID)) // want `^cache kv is keyed by "{prefix}:newest" with no proof that the tenant is in the key; add it or allow it with a reason$`
}

func (n *Notes) Dump(tenantID string) []string {
	return n.kv.All() // want `^read on kv covers the entries of all tenants; read only this tenant's or allow it with a reason$`
}
