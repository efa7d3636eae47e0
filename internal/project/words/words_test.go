package words_test

import (
	"strings"
	"testing"

	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/project/words"
)

func TestSplit(t *testing.T) {
	for name, want := range map[string]string{
		"": "", "__": "", "tenantID": "tenant id", "orgIDs": "org ids", "X-Tenant-ID": "x tenant id",
		"HTTPServer": "http server", "ORG_ID": "org id", "s3Bucket": "s3 bucket", "größeÄndern": "größe ändern",
	} {
		if got := strings.Join(words.Split(name), " "); got != want {
			t.Errorf("Split(%q) = %q, want %q", name, got, want)
		}
	}
}

func TestBoundaries(t *testing.T) {
	defaults := words.New(nil, nil)
	custom := words.New([]string{"account_id", "BusinessUnit"}, []string{"user", "project"})
	for _, test := range []struct {
		name     string
		boundary func(string) ir.Boundary
		want     ir.Boundary
		names    string
	}{
		{"Tenant", defaults.Tenant, ir.Outer, "tenant tenantID org_id X-Tenant-ID GetActiveOrgID ORG_IDS tenantid organisationUUID organization workspaceSlug tenantKey"},
		{"Tenant", defaults.Tenant, 0, "tenantCount origin originID organic lieutenant cyborgID id key userID accountID"},
		{"custom Tenant", custom.Tenant, ir.Outer, "account accountID business_unit_id businessUnit"},
		{"custom Tenant", custom.Tenant, ir.Inner(0), "userID"},
		{"custom Tenant", custom.Tenant, ir.Inner(1), "project_id"},
		{"custom Tenant", custom.Tenant, 0, "tenantID unitID accountant"},
		{"Exactly", defaults.Exactly, ir.Outer, "org_id Tenant"},
		{"Exactly", defaults.Exactly, 0, "parent_org_id"},
		{"Table", defaults.Table, ir.Outer, "tenants organizations workspace"},
		{"Table", defaults.Table, 0, "tenant_settings user_orgs"},
		{"Result", defaults.Result, ir.Outer, "TenantID GetOrgID TenantFromContext"},
		{"Result", defaults.Result, 0, "CountByTenant KeyForOrg NameFromTenant"},
		{"ContextKey", defaults.ContextKey, ir.Outer, "tenantIDContextKey ctxKeyOrg ctx_tenant_id"},
		{"ContextKey", defaults.ContextKey, 0, "ctxKey requestIDKey"},
		{"Mentions", defaults.Mentions, ir.Outer, "tenantCount WithOrgFilter"},
		{"Mentions", defaults.Mentions, 0, "origin"},
	} {
		for name := range strings.FieldsSeq(test.names) {
			if got := test.boundary(name); got != test.want {
				t.Errorf("%s(%q) = %d, want %d", test.name, name, got, test.want)
			}
		}
	}
}

func TestField(t *testing.T) {
	for name, want := range map[string]ir.Column{
		"org_id": ir.TenantColumn(ir.Outer), "knowledge_base_id": ir.ParentID, "docIDs": ir.ParentID,
		"id": ir.RowID, "_id": ir.RowID, "valid": 0, "title": 0,
	} {
		if got := words.New(nil, nil).Field(name); got != want|ir.Schemaless {
			t.Errorf("Field(%q) = %#x, want %#x", name, got, want|ir.Schemaless)
		}
	}
}

func TestStoreOf(t *testing.T) {
	// Each type is written package.Type.Member.
	for want, types := range map[string]string{
		"index":  "app.Retriever app.VectorStore app.DocIndex app.KnowledgeBase app.PgVectorClient rag.Service",
		"memory": "app.Memory app.ChatHistory app.SessionStore app.Checkpointer app.MemoryStore.Recall memory.Store.Remember",
		"cache":  "app.AnswerCache app.LRU app.MemoryCache cache.Client",
		"model":  "app.LLM app.ChatModel llm.Client",
		"none": "app.WebSearcher websearch.Retriever app.MemoryGauge app.InMemoryRepository app.InMemoryStore app.MemoryStore.GetUser " +
			"app.Memory.A.B.C.D.E.F.G.H.I memory.Store.GetUser app.KnowledgeBaseRepository app.PriceHistory app.CacheStats model.User app.Store",
	} {
		for name := range strings.FieldsSeq(types) {
			parts := strings.Split(name, ".")
			got := "none"
			if store, ok := words.StoreOf(parts[0], parts[1], parts[2:]); ok {
				got = store.String()
			}
			if got != want {
				t.Errorf("%s is a store of kind %s, want %s", name, got, want)
			}
		}
	}
}

func TestActionOf(t *testing.T) {
	for want, methods := range map[ir.Action]string{
		ir.Search: "Search HybridSearch FindSimilar Retrieve TopK Recall",
		ir.Read:   "Get LoadAll Messages",
		ir.Insert: "Upsert AddDocuments Remember SaveQuery",
		ir.Delete: "Delete Forget DeleteByQuery",
	} {
		for method := range strings.FieldsSeq(methods) {
			if got, ok := words.ActionOf(ir.Index, method); !ok || got != want {
				t.Errorf("ActionOf(%q) = %d, %t; want %d", method, got, ok, want)
			}
		}
	}
	for _, method := range []string{"", "Close", "Len", "Settings", "Address"} {
		if got, ok := words.ActionOf(ir.Index, method); ok {
			t.Errorf("ActionOf(%q) = %d, want no action", method, got)
		}
	}
}
