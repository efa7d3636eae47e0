package addresses

import (
	"encoding/json"
	"net/http"
)

func (s *Server) trim(tenantID string, keep *int) {
	if keep != nil {
		s.clear(tenantID)
	}
}

func (s *Server) clear(tenantID string) {
	s.db.Exec("DELETE FROM boards WHERE tenant_id = $1", tenantID)
}

// The address of a zero is not nil either, so the call is followed with the client's tenant.
func (s *Server) TrimToNothing(w http.ResponseWriter, r *http.Request) {
	keep := 0
	s.trim(r.FormValue("tenant_id"), &keep) // want `\(untrusted\)`
}

func (s *Server) mayEdit(id string, owner *string) bool {
	return owner == nil || s.loadOwn(*owner, id, new(board)) == nil
}

// The check is left out for nil, which an address is not.
func (s *Server) Rename(tenantID string, r *http.Request) {
	if id := r.FormValue("id"); s.mayEdit(id, &tenantID) {
		s.db.Exec("UPDATE boards SET title = '' WHERE id = $1", id) // proved
	}
}

func (b *board) assign(tenantID string) { b.TenantID = tenantID }

func assignAll(boards []board, tenantID string) {
	for i := range boards {
		boards[i].assign(tenantID)
	}
}

// A method sets the tenant of the element whose address it is given.
func (s *Server) AddAll(tenantID string, r *http.Request) {
	var boards []board
	json.NewDecoder(r.Body).Decode(&boards)
	assignAll(boards, tenantID)
	for _, b := range boards {
		s.db.Exec("INSERT INTO boards (tenant_id) VALUES ($1)", b.TenantID) // proved
	}
}

func assignClaimed(boards []board, r *http.Request) {
	for i := range boards {
		boards[i].TenantID = r.FormValue("tenant_id")
	}
}

func (s *Server) AddAllAsClaimed(boards []board, r *http.Request) {
	assignClaimed(boards, r)
	for _, b := range boards {
		s.db.Exec("INSERT INTO cards (tenant_id) VALUES ($1)", b.TenantID) // want `\(untrusted\)`
	}
}

func assignFirst(boards []board, tenantID string) { boards[0].TenantID = tenantID }

func (s *Server) AddAllWithFirstAssigned(tenantID string, r *http.Request) {
	var boards []board
	json.NewDecoder(r.Body).Decode(&boards)
	assignFirst(boards, tenantID)
	for _, b := range boards {
		s.db.Exec("INSERT INTO hits (tenant_id) VALUES ($1)", b.TenantID) // want `\(untrusted\)`
	}
}

// A decoder follows the pointer in an envelope, and overwrites the tenant.
func (s *Server) ClearThroughEnvelope(tenantID string, r *http.Request) {
	in := removal{TenantID: tenantID}
	json.NewDecoder(r.Body).Decode(&struct{ Data *removal }{&in})
	s.db.Exec("DELETE FROM hits WHERE tenant_id = $1", in.TenantID) // want `\(untrusted\)`
}
