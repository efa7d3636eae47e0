package criteria

type Selection struct {
	TenantID       string
	Public, Pinned bool
}

func (s *Server) stencils(c Selection) {
	query, args := "SELECT title FROM stencils WHERE true", []any{}
	if c.Public {
		query, args = query+" AND is_public = ?", append(args, c.Public)
	}
	if c.Pinned {
		query, args = query+" AND is_pinned = ?", append(args, c.Pinned)
	}
	if c.TenantID != "" {
		query, args = query+" AND tenant_id = ?", append(args, c.TenantID)
	}
	s.db.Query(query, args...) // want `when TenantID is empty.*\(alltenants\)`
}

// An optional flag that selects public rows may stand in for the tenant, and another flag may not.
func (s *Server) PublicStencils(tenantID string) {
	s.stencils(Selection{Public: true}) // quiet
}

func (s *Server) PinnedStencils(tenantID string) {
	s.stencils(Selection{Pinned: true}) // want `\(alltenants\)`
}
