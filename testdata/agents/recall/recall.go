// Package recall keeps memories for each user of a tenant.
package recall

type Scope struct{ TenantID, UserID string }

type Memory interface {
	Recall(scope Scope, query string) []string
	Remember(scope Scope, fact string) error
}

type Caller struct{ TenantID, UserID, Name string }

func (c Caller) scope() Scope { return Scope{c.TenantID, c.UserID} }

func Both(m Memory, c Caller, q string) []string {
	return m.Recall(c.scope(), q) // proved
}

func TenantOnly(m Memory, c Caller, q string) []string {
	return m.Recall(Scope{TenantID: c.TenantID}, q) // want "\\((memory|alltenants)\\)"
}

func UserOnly(m Memory, c Caller, fact string) error {
	return m.Remember(Scope{UserID: c.UserID}, fact) // want "\\((memory|alltenants)\\)"
}

func ConstantUser(m Memory, c Caller, fact string) error {
	return m.Remember(Scope{TenantID: c.TenantID, UserID: "assistant"}, fact) // want "\\(memory\\)"
}

func Neither(m Memory, q string) []string {
	return m.Recall(Scope{}, q) // want "\\((memory|alltenants)\\)"
}

func Filled(m Memory, tenantID, userID, fact string) error {
	var s Scope
	s.TenantID, s.UserID = tenantID, userID
	return m.Remember(s, fact) // proved
}
