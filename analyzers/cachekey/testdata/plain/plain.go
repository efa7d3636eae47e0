package plain

import "example.com/sdk"

type Notes struct {
	db sdk.DB
	kv sdk.KV
}

func (n *Notes) newest(tenantID string) (body string) {
	n.db.QueryRow("SELECT body FROM notes WHERE tenant_id = $1 LIMIT 1", tenantID).Scan(&body)
	return body
}

func (n *Notes) Shared(tenantID, lang string) string {
	key := "newest:" + lang
	if body, ok := n.kv.Get(key); ok { // want `^cache kv is keyed by "newest:{lang}" without the tenant although tenantID is available, so one tenant can get another's entry; add it to the key$`
		return body
	}
	body := n.newest(tenantID)
	n.kv.Set(key, body)
	return body
}

func (n *Notes) Own(tenantID, lang string) string {
	key := "own:" + tenantID + ":" + lang
	if body, ok := n.kv.Get(key); ok {
		return body
	}
	body := n.newest(tenantID)
	n.kv.Set(key, body)
	return body
}

func (n *Notes) Warm(tenantID, lang string) {
	n.kv.Set("front:"+tenantID+":"+lang, n.newest(tenantID))
}

func (n *Notes) Front(lang string) string {
	body, _ := n.kv.Get("front:" + lang) // want `^cache kv is keyed by "front:{lang}" without the tenant here, but with it where it is written; build both keys with one function$`
	return body
}

// The value depends only on its key.
func (n *Notes) Greeting(tenantID, lang string) string {
	if text, ok := n.kv.Get("greeting:" + lang); ok {
		return tenantID + text
	}
	text := "hello in " + lang
	n.kv.Set("greeting:"+lang, text)
	return tenantID + text
}

var banner string

func (n *Notes) Banner(tenantID string) string {
	banner = n.newest(tenantID) // want `^banner keeps one tenant's data for all tenants; keep it in a map by tenant$`
	return banner
}
