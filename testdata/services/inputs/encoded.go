package inputs

import (
	"crypto/rand"
	"database/sql"
	"encoding/base32"
	"net/http"
)

// The alphabet has no say in whose id an encoded one is.
func EncodedNewID(db *sql.DB, tenantID string) {
	id := make([]byte, 16)
	rand.Read(id)
	db.Exec(`DELETE FROM orders WHERE id = $1`, base32.StdEncoding.EncodeToString(id)) // proved
}

func EncodedClientsID(r *http.Request, db *sql.DB, tenantID string) {
	db.Exec(`DELETE FROM orders WHERE id = $1`, base32.StdEncoding.EncodeToString([]byte(r.PathValue("id")))) // want `\(ownership\)`
}
