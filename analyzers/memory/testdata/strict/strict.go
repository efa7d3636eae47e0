package strict

import "example.com/sdk"

type Assistant struct{ threads map[string][]sdk.Message }

func (a *Assistant) Learn(sessionID string, said sdk.Message) {
	a.threads[sessionID] = append(a.threads[sessionID], said) // want `^memory write on threads is not proved to be restricted by tenant; add it to its scope or allow it with a reason$`
}

func (a *Assistant) LearnOwn(tenantID, sessionID string, said sdk.Message) {
	key := tenantID + ":" + sessionID
	a.threads[key] = append(a.threads[key], said)
}
