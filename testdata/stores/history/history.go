// Package history keeps what agents and people said.
package history

import "strings"

type Message struct{ Role, Content string }

type ChatHistory interface {
	Append(key string, m Message) error
	Messages(key string) ([]Message, error)
}

type CheckpointStore interface {
	Save(thread string, state []byte) error
	Load(thread string) ([]byte, error)
}

type SessionStore interface {
	Load(sessionID string) ([]Message, error)
}

type LongTermMemory interface {
	Recall(query string, limit int) []string
}

func Say(h ChatHistory, orgID, room, text string) error {
	return h.Append(orgID+"#"+room, Message{"user", text}) // proved
}

func SayInRoom(h ChatHistory, orgID, room, text string) error {
	return h.Append(room, Message{"user", text}) // want "\\(memory\\)"
}

func SayInContent(h ChatHistory, orgID, text string) error {
	return h.Append("general", Message{"user", orgID + ": " + text}) // want "\\(memory\\)"
}

func Constant(h ChatHistory) ([]Message, error) {
	return h.Messages("default") // want "\\(memory\\)"
}

func Resume(c CheckpointStore, workspaceID, flow string) ([]byte, error) {
	return c.Load(strings.Join([]string{workspaceID, flow}, "/")) // proved
}

func Pause(c CheckpointStore, workspaceID string, state []byte) error {
	return c.Save("latest", state) // want "\\(memory\\)"
}

func Reopen(s SessionStore, sessionID string) ([]Message, error) {
	return s.Load(sessionID) // strict "\\(memory\\)"
}

func Hints(m LongTermMemory, task string) []string {
	return m.Recall(task, 3) // want "\\(memory\\)"
}
