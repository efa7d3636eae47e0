package entries

import (
	"database/sql"
	"reflect"
)

var listeners []reflect.Value

func listen(listener any) { listeners = append(listeners, reflect.ValueOf(listener)) }

func Listen() { listen(dropReflectedCard) }

// Its one caller in sight has checked the id, but the bus need not have.
func dropReflectedCard(db *sql.DB, tenantID, id string) {
	db.Exec("DELETE FROM cards WHERE id = $1", id) // want `\(query\)`
}

func dropDirectCard(db *sql.DB, tenantID, id string) {
	db.Exec("DELETE FROM cards WHERE id = $1", id) // proved
}

func DropFirstCard(db *sql.DB, tenantID string) {
	var id string
	db.QueryRow("SELECT id FROM cards WHERE tenant_id = $1", tenantID).Scan(&id)
	dropReflectedCard(db, tenantID, id)
	dropDirectCard(db, tenantID, id)
}
