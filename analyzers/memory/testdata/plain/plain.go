package plain

import "example.com/sdk"

type Scope struct{ TenantID string }

type Memory interface {
	Recall(scope Scope, topic string) []string
}

type ChatHistory interface {
	Messages(topic string) []string
}

type Assistant struct {
	memory   Memory
	past     ChatHistory
	provider sdk.Provider
	history  []sdk.Message
	threads  map[string][]sdk.Message
}

func (a *Assistant) Own(tenantID, topic string) []string {
	return a.memory.Recall(Scope{TenantID: tenantID}, topic)
}

func (a *Assistant) Constant(tenantID, topic string) []string {
	return a.memory.Recall(Scope{TenantID: "global"}, topic) // want `^memory search on Memory.Recall has the constant scope "global"; pass the caller's own$`
}

func (a *Assistant) LeftOut(tenantID, topic string) []string {
	return a.memory.Recall(Scope{}, topic) // want `^memory search on Memory.Recall has the constant scope ""; pass the caller's own$`
}

func (a *Assistant) Dropped(tenantID, topic string) []string {
	return a.past.Messages(topic) // want `^memory read on ChatHistory.Messages is not restricted by tenant although tenantID is available; add it to its scope$`
}

func (a *Assistant) Learn(tenantID, topic string, said sdk.Message) {
	a.threads[topic] = append(a.threads[topic], said) // want `^memory write on threads uses key topic, which lacks the tenant although tenantID is available; add it to the key$`
}

func (a *Assistant) LearnOwn(tenantID, topic string, said sdk.Message) {
	key := tenantID + ":" + topic
	a.threads[key] = append(a.threads[key], said)
}

func (a *Assistant) Ask(tenantID, question string) string {
	a.history = append(a.history, sdk.Message{Text: question}) // want `^conversation history is shared between requests; keep one for each tenant and session$`
	return a.provider.Send(sdk.Prompt{Messages: a.history})
}

func (a *Assistant) AskAfresh(tenantID, question string) string {
	var history []sdk.Message
	history = append(history, sdk.Message{Text: question})
	return a.provider.Send(sdk.Prompt{Messages: history})
}

// Only strict reports it.
func (a *Assistant) Resume(sessionID string) []sdk.Message {
	return a.threads[sessionID]
}
