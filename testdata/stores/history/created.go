package history

type thread struct {
	tenantID string
	messages []Message
}

type ChatMemory struct{ threads, drafts map[string]*thread }

// An entry that is made on a miss names its tenant, so the owner check after it may cover the write too.
func (m *ChatMemory) Checked(tenantID, threadID, text string) []Message {
	t, ok := m.threads[threadID]
	if !ok {
		t = &thread{tenantID: tenantID}
		m.threads[threadID] = t // unknown `no proof`
	}
	if t.tenantID != tenantID {
		return nil
	}
	t.messages = append(t.messages, Message{"user", text})
	return t.messages
}

func (m *ChatMemory) Unchecked(tenantID, threadID, text string) []Message {
	t, ok := m.drafts[threadID] // want `\(memory\)`
	if !ok {
		t = &thread{tenantID: tenantID}
		m.drafts[threadID] = t
	}
	t.messages = append(t.messages, Message{"user", text})
	return t.messages
}
