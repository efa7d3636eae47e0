package drivers

import (
	"database/sql"
	"encoding/json"
	"net/http"
	"strconv"

	"github.com/jackc/pgx/v5"
)

type Finder struct {
	db     *sql.DB
	column string
}

func (f *Finder) ByClientsColumn(r *http.Request, tenantID string) {
	column := r.FormValue("column")
	f.db.Query("SELECT id FROM guests WHERE tenant_id = $1 AND "+column+" = $2", tenantID, r.FormValue("value")) // want `spliced`
}

func (f *Finder) ByClientsQuotedColumn(r *http.Request, tenantID string) {
	column := r.FormValue("column")
	f.db.Query(`SELECT id FROM guests g WHERE tenant_id = $1 AND g."`+column+`" LIKE $2`, tenantID, r.FormValue("value")) // want `spliced`
}

func (f *Finder) ByClientsKey(r *http.Request, tenantID string) {
	var body struct{ Key, Value string }
	if json.NewDecoder(r.Body).Decode(&body) != nil {
		return
	}
	f.db.Exec("DELETE FROM guests WHERE tenant_id = $1 AND name::jsonb->>'"+body.Key+"' = $2", tenantID, body.Value) // want `spliced`
}

func (f *Finder) ByClientsPattern(r *http.Request, tenantID string) {
	f.db.Query("SELECT id FROM guests WHERE tenant_id = $1 AND name LIKE '%"+r.FormValue("q")+"%'", tenantID) // want `spliced`
}

func (f *Finder) by(tenantID, column, value string) {
	f.db.Query("SELECT id FROM guests WHERE tenant_id = $1 AND lower("+column+") = $2", tenantID, value) // want `spliced`
}

func (f *Finder) ThroughHelper(r *http.Request, tenantID string) {
	f.by(tenantID, r.FormValue("column"), r.FormValue("value"))
}

func (f *Finder) byFixed(tenantID, column, value string) {
	f.db.Query("SELECT id FROM guests WHERE tenant_id = $1 AND "+column+" = $2", tenantID, value) // proved
}

func (f *Finder) ByOwnColumns(r *http.Request, tenantID string) {
	f.byFixed(tenantID, "email", r.FormValue("value"))
	f.byFixed(tenantID, f.column, r.FormValue("value"))
}

var columnOf = map[string]string{"mail": "email", "name": "name"}

func (f *Finder) ByLookedUpColumn(r *http.Request, tenantID string) {
	if column, ok := columnOf[r.FormValue("column")]; ok {
		f.db.Query("SELECT id FROM guests WHERE tenant_id = $1 AND "+column+" = $2", tenantID, r.FormValue("value")) // proved
	}
}

func (f *Finder) ByTranslatedColumn(r *http.Request, tenantID string) {
	column := "name"
	switch r.FormValue("column") {
	case "mail":
		column = "email"
	}
	f.db.Query("SELECT id FROM guests WHERE tenant_id = $1 AND "+column+" = $2", tenantID, r.FormValue("value")) // proved
}

func (f *Finder) BySanitizedColumn(r *http.Request, tenantID string) {
	column := pgx.Identifier{r.FormValue("column")}.Sanitize()
	f.db.Query("SELECT id FROM guests WHERE tenant_id = $1 AND "+column+" = $2", tenantID, r.FormValue("value")) // proved
}

func (f *Finder) ByNumber(r *http.Request, tenantID string) {
	n, _ := strconv.Atoi(r.FormValue("index"))
	f.db.Query("SELECT id FROM guests WHERE tenant_id = $1 AND name::jsonb->>"+strconv.Itoa(n)+" = $2", tenantID, r.FormValue("value")) // proved
}
