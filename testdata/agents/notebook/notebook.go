// Package notebook is an agent memory kept in a slice.
package notebook

type Note struct{ OrgID, UserID, Text string }

type AgentMemory struct{ notes []Note }

func (m *AgentMemory) Recall(orgID, userID string) (out []string) { // proved
	for _, n := range m.notes {
		if n.OrgID == orgID && n.UserID == userID {
			out = append(out, n.Text)
		}
	}
	return out
}

func (m *AgentMemory) Search(orgID, userID string) (out []string) { // want "\\(memory\\)"
	for _, n := range m.notes {
		if n.OrgID == orgID {
			out = append(out, n.Text)
		}
	}
	return out
}
