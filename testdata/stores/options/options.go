// Package options scopes searches with options, requests and builders.
package options

type settings struct {
	workspace string
	topK      int
}

type Opt func(*settings)

func InWorkspace(id string) Opt { return func(s *settings) { s.workspace = id } }

func TopK(k int) Opt { return func(s *settings) { s.topK = k } }

type DocRetriever interface {
	Retrieve(question string, opts ...Opt) ([]string, error)
}

func Scoped(r DocRetriever, workspaceID, q string) ([]string, error) {
	return r.Retrieve(q, TopK(3), InWorkspace(workspaceID)) // proved
}

func Forgotten(r DocRetriever, workspaceID, q string) ([]string, error) {
	return r.Retrieve(q) // want "\\((retrieval|alltenants)\\)"
}

func Overwritten(r DocRetriever, workspaceID, q string) ([]string, error) {
	return r.Retrieve(q, InWorkspace(workspaceID), InWorkspace("")) // want "\\((retrieval|alltenants)\\)"
}

func OneBranch(r DocRetriever, workspaceID, q string, guest bool) ([]string, error) {
	opts := []Opt{TopK(8)}
	if guest {
		opts = append(opts, InWorkspace(workspaceID))
	}
	return r.Retrieve(q, opts...) // want "\\((retrieval|alltenants)\\)"
}

func Everything(r DocRetriever, workspaceID, q string) ([]string, error) {
	return r.Retrieve(q, InWorkspace("all")) // want "\\(alltenants\\)"
}

type Scope struct{ OrgID string }

type LookupRequest struct {
	Scope  Scope
	Phrase string
}

func NewLookup(phrase string) *LookupRequest { return &LookupRequest{Phrase: phrase} }

func (r *LookupRequest) For(id string) *LookupRequest {
	r.Scope.OrgID = id
	return r
}

type KnowledgeBase interface {
	Query(req *LookupRequest) []string
}

func Built(kb KnowledgeBase, orgID, q string) []string {
	return kb.Query(NewLookup(q).For(orgID)) // proved
}

func HalfBuilt(kb KnowledgeBase, orgID, q string) []string {
	return kb.Query(NewLookup(q)) // want "\\((retrieval|alltenants)\\)"
}

func SetTooLate(kb KnowledgeBase, orgID, q string) []string {
	req := &LookupRequest{Phrase: q}
	hits := kb.Query(req) // want "\\((retrieval|alltenants)\\)"
	req.Scope.OrgID = orgID
	return hits
}

type ListInvoicesInput struct {
	TenantID string
	Status   string
}

type Billing interface {
	ListInvoices(in ListInvoicesInput) []string
}

func Overdue(b Billing, tenantID string) []string {
	return b.ListInvoices(ListInvoicesInput{Status: "overdue"}) // want "\\((alltenants|query|retrieval)\\)"
}

func Paid(b Billing, tenantID string) []string {
	return b.ListInvoices(ListInvoicesInput{TenantID: tenantID, Status: "paid"}) // proved
}
