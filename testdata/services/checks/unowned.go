package checks

import (
	"database/sql"
	"net/http"

	"example.com/services/auth"
	"example.com/services/web"
)

type template struct{ TenantID, Name string }

func loadTemplate(db *sql.DB, id string) (*template, error) {
	var t template
	if err := db.QueryRow(`SELECT tenant_id, name FROM templates WHERE id = $1`, id).Scan(&t.TenantID, &t.Name); err != nil {
		return nil, err
	}
	return &t, nil
}

func unownedTemplate(db *sql.DB, id string) (*template, error) {
	t, err := loadTemplate(db, id)
	if err != nil {
		return nil, err
	}
	if t.Name == "" || t.TenantID != "" {
		return nil, auth.ErrDenied
	}
	return t, nil
}

func ownedTemplate(db *sql.DB, id string) (*template, error) {
	t, err := loadTemplate(db, id)
	if err != nil {
		return nil, err
	}
	if t.Name == "" || t.TenantID == "" {
		return nil, auth.ErrDenied
	}
	return t, nil
}

// What a helper has found out about a row being nobody's still holds in its caller.
func NobodysRow(w http.ResponseWriter, r *http.Request, db *sql.DB, tenantID string) {
	if t, err := unownedTemplate(db, r.PathValue("id")); err == nil { // quiet
		web.Send(w, t.Name, nil)
	}
}

func SomebodysRow(w http.ResponseWriter, r *http.Request, db *sql.DB, tenantID string) {
	if t, err := ownedTemplate(db, r.PathValue("id")); err == nil { // want `\(ownership\)`
		web.Send(w, t.Name, nil)
	}
}
