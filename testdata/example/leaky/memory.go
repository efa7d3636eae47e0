package main

import (
	"slices"
	"sync"
)

// ConversationMemory holds what the assistant has told each user.
type ConversationMemory struct {
	mu    sync.Mutex
	turns map[conversation][]string
}

type conversation struct{ userID string }

func conversationOf(tenantID, userID string) conversation {
	return conversation{userID: userID}
}

// Recall returns the earlier turns of a conversation.
func (m *ConversationMemory) Recall(tenantID, userID string) []string {
	m.mu.Lock()
	defer m.mu.Unlock()
	return slices.Clone(m.turns[conversationOf(tenantID, userID)])
}

// Append adds a turn to a conversation.
func (m *ConversationMemory) Append(tenantID, userID, message string) {
	m.mu.Lock()
	defer m.mu.Unlock()
	key := conversationOf(tenantID, userID)
	m.turns[key] = append(m.turns[key], message)
}
