package jobs

import (
	"database/sql"
	"log"
)

type order struct{ ID, TenantID string }

func scanOrders(rows *sql.Rows) (orders []order) {
	for rows.Next() {
		var o order
		rows.Scan(&o.ID, &o.TenantID)
		orders = append(orders, o)
	}
	return orders
}

func contactName(db *sql.DB, tenantID, email string) (name string) {
	db.QueryRow(`SELECT name FROM contacts WHERE tenant_id = $1 AND email = $2`, tenantID, email).Scan(&name)
	return name
}

// All the rounds are for one tenant, so their map needs none in its key.
func NamesOfOneTenant(db *sql.DB, tenantID, email string) {
	rows, _ := db.Query(`SELECT id, tenant_id FROM orders WHERE tenant_id = $1`, tenantID)
	names := map[string]string{}
	for _, o := range scanOrders(rows) {
		if _, ok := names[email]; !ok { // quiet
			names[email] = contactName(db, o.TenantID, email) // quiet
		}
		log.Print(names[email])
	}
}

func NamesOfEveryTenant(db *sql.DB, email string) {
	rows, _ := db.Query(`SELECT id, tenant_id FROM orders`)
	names := map[string]string{}
	for _, o := range scanOrders(rows) {
		if _, ok := names[email]; !ok { // want `\(cachekey\)`
			names[email] = contactName(db, o.TenantID, email)
		}
		log.Print(names[email])
	}
}
