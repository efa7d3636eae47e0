package plain

import "example.com/sdk"

type Notes struct {
	db      sdk.DB
	vectors sdk.Vectors
}

func (n *Notes) Branch(tenantID string) []string {
	text, args := "SELECT body FROM notes", []any{}
	if tenantID != "" {
		text, args = text+" WHERE tenant_id = $1", append(args, tenantID)
	}
	return n.db.Query(text, args...) // want `^query on notes covers all tenants when tenantID is empty; reject the empty value and always apply it$`
}

func (n *Notes) InSQL(tenantID string) []string {
	return n.db.Query("SELECT body FROM notes WHERE $1 = '' OR tenant_id = $1", tenantID) // want `^query on notes covers all tenants when tenantID is empty; reject the empty value and always apply it$`
}

func (n *Notes) Rejected(tenantID string) []string {
	if tenantID == "" {
		return nil
	}
	return n.db.Query("SELECT body FROM notes WHERE $1 = '' OR tenant_id = $1", tenantID)
}

func (n *Notes) Fallback(tenantID string) []string {
	if tenantID == "" {
		tenantID = "main"
	}
	return n.db.Query("SELECT body FROM notes WHERE tenant_id = $1", tenantID) // want `^query on notes falls back to the default tenant "main"; fail when there is no tenant$`
}

// The library drops an empty tenant, so its callers must pass a real one.
func (n *Notes) Similar(tenantID, text string) []string {
	return n.vectors.NearOwned("notes", text, map[string]string{"tenant_id": tenantID})
}

func Wildcard(n *Notes, text string) []string {
	return n.Similar("*", text) // want `^search on notes through Notes.Similar is given "\*" for its tenant; pass the caller's own$`
}

func Empty(n *Notes, tenantID, text string) []string {
	return n.Similar("", text) // want `^search on notes through Notes.Similar is given an empty tenant although tenantID is available, which covers all tenants; pass the caller's own$`
}

type Session interface {
	TenantID() (string, bool)
}

func Unchecked(n *Notes, s Session, text string) []string {
	tenantID, _ := s.TenantID()
	return n.Similar(tenantID, text) // want `^search on notes through Notes.Similar covers all tenants when \S+ is empty, and its ok or error is ignored; stop when there is no tenant$`
}

func Checked(n *Notes, s Session, text string) []string {
	tenantID, ok := s.TenantID()
	if !ok {
		return nil
	}
	return n.Similar(tenantID, text)
}

func (n *Notes) Export(tenantID string) {
	n.db.SkipPolicy() // want `^DB.SkipPolicy switches the privacy policy off although tenantID is available; keep the policy or filter by the tenant$`
}

func (n *Notes) Migrate() {
	n.db.SkipPolicy()
}
