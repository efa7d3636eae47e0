// Package wire uses messages whose getters and codecs are generated.
package wire

import "database/sql"

// The variable that a generated getter returns for an unset field is no default tenant.
func List(db *sql.DB, listing *Listing) {
	db.Query("SELECT title FROM boards WHERE tenant_id = $1", listing.GetTenantID()) // proved
}

var DefaultTenant = "shared"

func (p *Listing) tenantOrDefault() string {
	if p.TenantID == nil {
		return DefaultTenant
	}
	return *p.TenantID
}

func ListOrDefault(db *sql.DB, listing *Listing) {
	db.Query("SELECT title FROM boards WHERE tenant_id = $1", listing.tenantOrDefault()) // want `\(alltenants\)`
}

// A message that was read is not empty.
func Save(db *sql.DB, in TProtocol) {
	var draft Draft
	if draft.Read(in) == nil {
		db.Exec("INSERT INTO boards (tenant_id, title) VALUES ($1, $2)", draft.TenantID, draft.Title) // unknown `unknown origin`
	}
}
