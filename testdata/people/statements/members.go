package statements

import "database/sql"

// A member of this tenant may be one of others too.
func RemoveMembers(db *sql.DB, tenantID string) {
	var userID string
	db.QueryRow("SELECT user_id FROM memberships WHERE tenant_id = $1", tenantID).Scan(&userID)
	db.Exec("DELETE FROM sessions WHERE user_id = $1 AND tenant_id = $2", userID, tenantID) // proved
	db.Exec("DELETE FROM sessions WHERE user_id = $1", userID)                              // want `\(query\)`
}

// Nor does finding the member confine what is deleted.
func RemoveFellow(db *sql.DB, tenantID, id string) {
	var userID string
	if db.QueryRow("SELECT user_id FROM memberships WHERE tenant_id = $1 AND user_id = $2", tenantID, id).Scan(&userID) == nil {
		db.Exec("DELETE FROM sessions WHERE user_id = $1", userID) // want `\(query\)`
	}
}

// A count that decides what a tenant may do is a quota.
func MayAddBoard(db *sql.DB, tenantID string) bool {
	var n int
	db.QueryRow("SELECT count(*) FROM boards").Scan(&n) // want `\(query\)`
	return n < 10
}

// A membership's own key is its person, which is unique only within the tenant.
func PromoteFellow(db *sql.DB, tenantID, id string) {
	var userID string
	if db.QueryRow("SELECT user_id FROM studio_members WHERE tenant_id = $1 AND user_id = $2", tenantID, id).Scan(&userID) == nil {
		db.Exec("UPDATE studio_members SET role = 'editor' WHERE user_id = $1", userID) // want `\(query\)`
	}
}
