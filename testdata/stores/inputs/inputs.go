// Package inputs takes tenants from clients and models.
package inputs

import (
	"context"
	"encoding/json"
	"fmt"
	"log"
	"maps"
	"net/http"

	"example.com/stores/authn"
	"example.com/stores/vec"
)

type API struct {
	docs  vec.Retriever
	store vec.VectorStore
}

type askBody struct {
	TenantID string `json:"tenant_id"`
	Question string `json:"question"`
}

func (a *API) QueryString(w http.ResponseWriter, r *http.Request) {
	q := r.URL.Query()
	hits, _ := a.docs.Retrieve(r.Context(), q.Get("org"), q.Get("q")) // want "\\(untrusted\\)"
	fmt.Fprint(w, hits)
}

func (a *API) Body(w http.ResponseWriter, r *http.Request) {
	var in askBody
	if json.NewDecoder(r.Body).Decode(&in) != nil {
		return
	}
	hits, _ := a.docs.Retrieve(r.Context(), in.TenantID, in.Question) // want "\\(untrusted\\)"
	fmt.Fprint(w, hits)
}

func (a *API) Compared(w http.ResponseWriter, r *http.Request) {
	var in askBody
	if json.NewDecoder(r.Body).Decode(&in) != nil || in.TenantID != authn.Must(r.Context()) {
		http.Error(w, "forbidden", http.StatusForbidden)
		return
	}
	hits, _ := a.docs.Retrieve(r.Context(), in.TenantID, in.Question) // proved
	fmt.Fprint(w, hits)
}

func (a *API) OnlyLogged(w http.ResponseWriter, r *http.Request) {
	asked := r.FormValue("tenant")
	if asked != authn.Must(r.Context()) {
		log.Println("tenant mismatch")
	}
	hits, _ := a.docs.Retrieve(r.Context(), asked, r.FormValue("q")) // want "\\(untrusted\\)"
	fmt.Fprint(w, hits)
}

func (a *API) Overridden(w http.ResponseWriter, r *http.Request) {
	var in askBody
	_ = json.NewDecoder(r.Body).Decode(&in)
	in.TenantID = authn.Must(r.Context())
	hits, _ := a.docs.Retrieve(r.Context(), in.TenantID, in.Question) // proved
	fmt.Fprint(w, hits)
}

func (a *API) Path(w http.ResponseWriter, r *http.Request) {
	hits, _ := a.docs.Retrieve(r.Context(), r.PathValue("org"), r.FormValue("q")) // strict "\\(untrusted\\)"
	fmt.Fprint(w, hits)
}

type ToolCall struct{ Name, Arguments string }

func (a *API) RunTool(ctx context.Context, call ToolCall) ([]vec.Passage, error) {
	var args askBody
	if err := json.Unmarshal([]byte(call.Arguments), &args); err != nil {
		return nil, err
	}
	return a.docs.Retrieve(ctx, args.TenantID, args.Question) // want "\\(untrusted\\)"
}

func (a *API) ModelFilter(tenantID string, call ToolCall, v []float32) []vec.Passage {
	var written map[string]any
	_ = json.Unmarshal([]byte(call.Arguments), &written)
	where := map[string]any{"tenant_id": tenantID}
	maps.Copy(where, written)
	return a.store.SimilaritySearch(v, 5, where) // want "\\(untrusted\\)"
}

func (a *API) ModelFilterPinned(tenantID string, call ToolCall, v []float32) []vec.Passage {
	where := map[string]any{}
	_ = json.Unmarshal([]byte(call.Arguments), &where)
	where["tenant_id"] = tenantID
	return a.store.SimilaritySearch(v, 5, where)
}

type User struct{ OrgIDs []string }

func (a *API) First(ctx context.Context, u User, q string) ([]vec.Passage, error) {
	return a.docs.Retrieve(ctx, u.OrgIDs[0], q) // want "\\(untrusted\\)"
}

func (a *API) Each(ctx context.Context, u User, q string) {
	for _, id := range u.OrgIDs {
		log.Println(a.docs.Retrieve(ctx, id, q)) // proved
	}
}

type VectorIndex interface {
	Query(vector []float32, filter string) []string
}

func Spliced(ix VectorIndex, tenant string, v []float32) []string {
	return ix.Query(v, "tenant == '"+tenant+"'") // want "\\(untrusted\\)"
}

func Quoted(ix VectorIndex, tenant string, v []float32) []string {
	return ix.Query(v, fmt.Sprintf("tenant == %q", tenant)) // proved
}

func Numeric(ix VectorIndex, orgID int, v []float32) []string {
	return ix.Query(v, fmt.Sprintf("org_id == %d", orgID)) // proved
}
