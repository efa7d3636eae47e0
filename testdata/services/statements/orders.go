package statements

import (
	"database/sql"
	"net/http"
	"time"
)

func SortedByClient(db *sql.DB, r *http.Request, tenantID string) {
	db.Query("SELECT name FROM projects WHERE tenant_id = $1 ORDER BY "+r.FormValue("sort"), tenantID) // want "text sort from the query string is spliced"
}

func SetsClientsColumn(db *sql.DB, r *http.Request, tenantID string) {
	db.Exec("UPDATE projects SET "+r.FormValue("field")+" = '' WHERE tenant_id = $1", tenantID) // want "text field from the query string is spliced"
}

func SortedByListedColumn(db *sql.DB, r *http.Request, tenantID string) {
	if column := r.FormValue("sort"); column == "name" || column == "slug" {
		db.Query("SELECT name FROM projects WHERE tenant_id = $1 ORDER BY "+column, tenantID) // proved
	}
}

func knownZone(name string) string {
	if _, err := time.LoadLocation(name); err != nil {
		return "UTC"
	}
	return name
}

func InKnownZone(db *sql.DB, r *http.Request, tenantID string) {
	db.Query("SELECT now() AT TIME ZONE '"+knownZone(r.FormValue("zone"))+"' FROM projects WHERE tenant_id = $1", tenantID) // unknown "a check that is no proof"
}

var sortable = map[string]bool{"name": true}

func SortedWithFallback(db *sql.DB, r *http.Request, tenantID string) {
	column, direction := r.FormValue("sort"), r.FormValue("direction")
	if !sortable[column] {
		column = "id"
	}
	if direction != "ASC" && direction != "DESC" {
		direction = "ASC"
	}
	db.Query("SELECT name FROM projects WHERE tenant_id = $1 AND "+column+" > '' ORDER BY id "+direction, tenantID) // proved
}

type listing struct{ Sort string }

func sorted(db *sql.DB, tenantID string, by listing) {
	db.Query("SELECT name FROM projects WHERE tenant_id = $1 ORDER BY "+by.Sort, tenantID) // unknown "a check that is no proof"
}

func SortedThroughOptions(db *sql.DB, r *http.Request, tenantID string) {
	sorted(db, tenantID, listing{r.FormValue("sort")})
}

type period struct{ Column string }

func since(p period) (string, bool) {
	switch p.Column {
	case "name", "slug":
		return " AND " + p.Column + " > $2", true
	}
	return "", false
}

func FilteredByListedColumn(db *sql.DB, r *http.Request, tenantID string) {
	condition, _ := since(period{r.FormValue("column")})
	db.Query("SELECT name FROM projects WHERE tenant_id = $1"+condition, tenantID, r.FormValue("since")) // proved
}
