package checks

import (
	"database/sql"
	"net/http"

	"example.com/services/auth"
)

func DropDistinctOrders(w http.ResponseWriter, r *http.Request, db *sql.DB) {
	ids, had := r.URL.Query()["id"], map[string]struct{}{}
	for _, id := range ids {
		if _, again := had[id]; again {
			continue
		}
		had[id] = struct{}{}
		if !hasRow(db, "orders", auth.Must(r.Context()), id) {
			return
		}
	}
	db.Exec(`DELETE FROM orders WHERE id = ANY($1)`, ids) // proved
}

func DropOrdersButOneUnchecked(w http.ResponseWriter, r *http.Request, db *sql.DB) {
	ids, had := r.URL.Query()["id"], map[string]bool{r.FormValue("first"): true}
	for _, id := range ids {
		if had[id] {
			continue
		}
		had[id] = true
		if !hasRow(db, "orders", auth.Must(r.Context()), id) {
			return
		}
	}
	db.Exec(`DELETE FROM orders WHERE id = ANY($1)`, ids) // want "\\(ownership\\)"
}

type complaints struct{ byField map[string]string }

func (c *complaints) unless(ok bool, field, text string) {
	if !ok {
		c.byField[field] = text
	}
}

func DropValidOrder(w http.ResponseWriter, r *http.Request, db *sql.DB) {
	id, c := r.PathValue("id"), &complaints{map[string]string{}}
	c.unless(id != "", "name", "is missing")
	c.unless(hasRow(db, "orders", auth.Must(r.Context()), id), "id", "is unknown")
	if len(c.byField) == 0 {
		db.Exec(`DELETE FROM orders WHERE id = $1`, id) // proved
	}
}

func DropOrderDespiteComplaint(w http.ResponseWriter, r *http.Request, db *sql.DB) {
	id, problems := r.PathValue("id"), map[string]string{}
	if !hasRow(db, "orders", auth.Must(r.Context()), id) {
		problems["id"] = "is unknown"
	}
	if len(problems) > 1 {
		return
	}
	db.Exec(`DELETE FROM orders WHERE id = $1`, id) // want "\\(ownership\\)"
}
