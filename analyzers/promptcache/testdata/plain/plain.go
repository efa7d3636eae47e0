package plain

import "example.com/sdk"

type Bot struct {
	provider sdk.Provider
	db       sdk.DB
	cache    map[string]string
}

func (b *Bot) Shared(tenantID string, said []sdk.Message) string {
	return b.provider.Send(sdk.Prompt{CacheKey: "support", Messages: said}) // want `^prompt-cache key "support" lacks the tenant although tenantID is available, so timing can reveal another tenant's prompt prefix; add it to the key$`
}

func (b *Bot) Own(tenantID string, said []sdk.Message) string {
	return b.provider.Send(sdk.Prompt{CacheKey: tenantID + ":support", Messages: said})
}

// Only strict reports it.
func (b *Bot) NoKey(tenantID string, said []sdk.Message) string {
	return b.provider.Send(sdk.Prompt{Messages: said})
}

func (b *Bot) handbook(tenantID string) (body string) {
	b.db.QueryRow("SELECT body FROM notes WHERE tenant_id = $1 LIMIT 1", tenantID).Scan(&body)
	return body
}

func (b *Bot) PinShared(tenantID, lang string) {
	b.cache[lang] = b.provider.Pin(b.handbook(tenantID)) // want `^the provider's cache of one tenant's content is kept in cache for all tenants; keep one for each tenant$`
}

func (b *Bot) PinOwn(tenantID string) {
	b.cache[tenantID] = b.provider.Pin(b.handbook(tenantID))
}
