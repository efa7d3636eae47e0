package rowkeys

import (
	"database/sql"
	"net/http"
	"sync"
)

var recipesByID, recipesByName sync.Map

func glazeIDs(db *sql.DB, tenantID string) map[string]bool {
	ids := map[string]bool{}
	rows, _ := db.Query("SELECT glaze, base_glaze FROM firings WHERE tenant_id = $1", tenantID)
	for rows.Next() {
		var own, base string
		rows.Scan(&own, &base)
		if own != "" {
			ids[own] = true
		} else if base != "" {
			ids[base] = true
		}
	}
	return ids
}

func recipeOf(db *sql.DB, tenantID, key string) (recipe string) {
	db.QueryRow("SELECT recipe FROM glazes WHERE tenant_id = $1 AND $2 IN (id, name)", tenantID, key).Scan(&recipe)
	return recipe
}

// Keys that were gathered from stored rows may be ids, and those from the client may be anything.
func ByStoredKeys(db *sql.DB, tenantID string) (recipes []any) {
	for id := range glazeIDs(db, tenantID) {
		recipe, ok := recipesByID.Load(id) // unknown `lost track`
		if !ok {
			recipe = recipeOf(db, tenantID, id)
			recipesByID.Store(id, recipe)
		}
		recipes = append(recipes, recipe)
	}
	return recipes
}

func askedNames(r *http.Request) map[string]bool {
	names := map[string]bool{}
	if name := r.FormValue("glaze"); name != "" {
		names[name] = true
	} else if base := r.FormValue("base"); base != "" {
		names[base] = true
	}
	return names
}

func ByAskedKeys(r *http.Request, db *sql.DB, tenantID string) (recipes []any) {
	for name := range askedNames(r) {
		recipe, ok := recipesByName.Load(name) // want `\(cachekey\)`
		if !ok {
			recipe = recipeOf(db, tenantID, name)
			recipesByName.Store(name, recipe)
		}
		recipes = append(recipes, recipe)
	}
	return recipes
}
