package statements

import (
	"database/sql"
	"net/http"
)

// That one caller's id is lost does not show that anyone uses the statement rightly, so it has the one finding.
func dropNote(db *sql.DB, tenantID, id string) {
	db.Exec(`DELETE FROM notes WHERE id = $1`, id) // want `\(ownership\)`
}

func DropFirstNote(r *http.Request, db *sql.DB, tenantID string) {
	dropNote(db, tenantID, r.PathValue("first")) // quiet
}

func DropSecondNote(r *http.Request, db *sql.DB, tenantID string) {
	dropNote(db, tenantID, r.PathValue("second")) // quiet
}

var picked = make(chan string)

func DropPickedNote(db *sql.DB, tenantID string) { dropNote(db, tenantID, <-picked) }
