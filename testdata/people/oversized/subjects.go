package oversized

import (
	"context"
	"net/http"
)

type subject struct {
	Home1TenantID, Home2TenantID, Home3TenantID, Home4TenantID, Home5TenantID, Home6TenantID, Home7TenantID, Home8TenantID         string
	Home9TenantID, Home10TenantID, Home11TenantID, Home12TenantID, Home13TenantID, Home14TenantID, Home15TenantID, Home16TenantID  string
	Home17TenantID, Home18TenantID, Home19TenantID, Home20TenantID, Home21TenantID, Home22TenantID, Home23TenantID, Home24TenantID string
	Home25TenantID, Home26TenantID, Home27TenantID, Home28TenantID, Home29TenantID, Home30TenantID, Home31TenantID, Home32TenantID string
}

type subjectKey struct{}

// Authorize compares so much of the subject that the id does not survive in its summary.
func (s *Server) Authorize(ctx context.Context, id string) (*subject, error) {
	who := ctx.Value(subjectKey{}).(*subject)
	s.db.Exec("INSERT INTO hits (tenant_id) VALUES ($1)", who.Home1TenantID)
	if !allows(id,
		who.Home1TenantID, who.Home2TenantID, who.Home3TenantID, who.Home4TenantID, who.Home5TenantID, who.Home6TenantID, who.Home7TenantID, who.Home8TenantID,
		who.Home9TenantID, who.Home10TenantID, who.Home11TenantID, who.Home12TenantID, who.Home13TenantID, who.Home14TenantID, who.Home15TenantID, who.Home16TenantID,
		who.Home17TenantID, who.Home18TenantID, who.Home19TenantID, who.Home20TenantID, who.Home21TenantID, who.Home22TenantID, who.Home23TenantID, who.Home24TenantID,
		who.Home25TenantID, who.Home26TenantID, who.Home27TenantID, who.Home28TenantID, who.Home29TenantID, who.Home30TenantID, who.Home31TenantID, who.Home32TenantID,
	) {
		return nil, errInvalid
	}
	return who, nil
}

var allows func(facts ...string) bool

func (s *Server) RemoveAuthorized(r *http.Request, tenantID string) {
	if _, err := s.Authorize(r.Context(), r.PathValue("id")); err == nil {
		s.db.Exec("DELETE FROM boards WHERE id = $1", r.PathValue("id")) // unknown `no proof`
	}
}
