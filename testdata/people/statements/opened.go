package statements

import "database/sql"

// The flag that opens a row to all may be that of a joined row.
func OwnOrOfPublicRecipe(db *sql.DB, tenantID string) {
	db.Query("SELECT n.note FROM recipe_notes n JOIN recipes r ON r.id = n.recipe_id WHERE n.tenant_id = $1 OR r.is_public = true", tenantID) // unknown `own attributes`
}

func OwnOrOfTestedRecipe(db *sql.DB, tenantID string) {
	db.Query("SELECT n.note FROM recipe_notes n JOIN recipes r ON r.id = n.recipe_id WHERE n.tenant_id = $1 OR r.is_tested = true", tenantID) // want `\(query\)`
}
