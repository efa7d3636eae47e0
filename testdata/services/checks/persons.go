package checks

import "database/sql"

// Each person here is one tenant's, so one that a caller names may be another's.
func RenamePerson(db *sql.DB, tenantID, personID, email string) {
	db.Exec("UPDATE persons SET email = $1 WHERE id = $2", email, personID) // want `\(query\)`
}

// The person's own passkeys do not show whose the person is.
func PersonWithPasskey(db *sql.DB, tenantID, personID string) (email, label string, err error) {
	var id string
	if err := db.QueryRow("SELECT id, email FROM persons WHERE id = $1", personID).Scan(&id, &email); err != nil { // want `\(query\)`
		return "", "", err
	}
	if err := db.QueryRow("SELECT label FROM passkeys WHERE person_id = $1", id).Scan(&label); err != nil { // unknown `person`
		return "", "", err
	}
	return email, label, nil
}
