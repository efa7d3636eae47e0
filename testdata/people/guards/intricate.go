package guards

import (
	"context"
	"net/http"
)

type grant struct{ Kind, Scope, Region, Plan, Stage, Client string }

type grantKey struct{}

func (s *Server) checkGrant(ctx context.Context, tenantID, id string) error {
	switch g := ctx.Value(grantKey{}).(grant); {
	case g.Kind == "importer" && g.Scope == "boards":
		return nil
	case g.Kind == "mirror" && g.Region == "home":
		return nil
	case g.Kind == "trial" && g.Plan == "free" && g.Stage == "setup":
		return nil
	case g.Kind == "partner" && g.Client == "importer" && g.Scope == "cards":
		return nil
	default:
		return s.ownBoard(tenantID, id)
	}
}

// A guard with this many ways is not judged way by way.
func (s *Server) ByIntricateGuard(r *http.Request, tenantID string) {
	if id := r.PathValue("id"); s.checkGrant(r.Context(), tenantID, id) == nil {
		s.db.Exec("DELETE FROM boards WHERE id = $1", id) // unknown `no proof`
	}
}

func (s *Server) BesideIntricateGuard(r *http.Request, tenantID string) {
	if s.checkGrant(r.Context(), tenantID, r.PathValue("id")) == nil {
		s.db.Exec("DELETE FROM boards WHERE id = $1", r.FormValue("other")) // want `\(ownership\)`
	}
}
