package strict

import "example.com/sdk"

type Bot struct{ provider sdk.Provider }

func (b *Bot) NoKey(tenantID string, said []sdk.Message) string {
	return b.provider.Send(sdk.Prompt{Messages: said}) // want `^model call sets no prompt-cache key, so timing can reveal another tenant's prompt prefix; set one that has the tenant$`
}

func (b *Bot) NoTenant(said []sdk.Message) string {
	return b.provider.Send(sdk.Prompt{CacheKey: "support", Messages: said}) // want `^prompt-cache key "support" is not proved to have the tenant, so timing can reveal another tenant's prompt prefix; add it or allow it with a reason$`
}

func (b *Bot) Own(tenantID string, said []sdk.Message) string {
	return b.provider.Send(sdk.Prompt{CacheKey: tenantID + ":support", Messages: said})
}
