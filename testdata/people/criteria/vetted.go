package criteria

import (
	"database/sql"
	"net/http"
)

type Authorizer interface {
	Authorize(tenantID, boardID string) error
}

func cardsOn(db *sql.DB, boardID string) {
	query, args := "SELECT title FROM cards WHERE title <> ''", []any{}
	if boardID != "" {
		query, args = query+" AND board_id = $1", append(args, boardID)
	}
	db.Query(query, args...) // unknown `no proof`
}

func CardsOfVetted(db *sql.DB, authz Authorizer, r *http.Request, tenantID string) {
	if id := r.FormValue("board"); authz.Authorize(tenantID, id) == nil {
		cardsOn(db, id)
	}
}

func Attached(db *sql.DB, tenantID, boardID string) {
	db.Query("SELECT title FROM cards WHERE board_id = 'pinned' AND ($1 = '' OR tenant_id = $1)", tenantID) // want `goes by board_id alone when tenantID is empty`
}
