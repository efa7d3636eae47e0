package strict

import "example.com/sdk"

type Assistant struct{ threads map[string][]sdk.Message }

func (a *Assistant) Learn(sessionID string, said sdk.Message) {
	a.threads[sessionID] = append(a.threads[sessionID], said) // want `^memory read on threads rests on sessionID, whose owner is not proved; add tenant to its scope or allow it with a reason$`
}

func (a *Assistant) LearnOwn(tenantID, sessionID string, said sdk.Message) {
	key := tenantID + ":" + sessionID
	a.threads[key] = append(a.threads[key], said)
}
