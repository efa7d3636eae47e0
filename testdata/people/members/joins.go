package members

type Principal struct{ TenantID, UserID string }

// A join through the members goes by the person, also where the person is part of that table's key.
func (s *Server) ThroughMembers(p Principal) {
	s.db.Query("SELECT t.name FROM tenants t JOIN studio_members m ON m.tenant_id = t.id WHERE m.user_id = $1", p.UserID)         // unknown `signed-in person`
	s.db.Query("SELECT title FROM boards WHERE tenant_id IN (SELECT tenant_id FROM studio_members WHERE user_id = $1)", p.UserID) // unknown `signed-in person`
}

func (s *Server) ThroughAnyMembers(p Principal) {
	s.db.Query("SELECT title FROM boards WHERE tenant_id IN (SELECT tenant_id FROM studio_members WHERE role = $1)", "guest") // want `\(query\)`
}
