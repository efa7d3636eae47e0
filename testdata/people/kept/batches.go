package kept

import (
	"database/sql"
	"net/http"
)

type Card struct{ ID, Title string }

type Cards struct {
	db          *sql.DB
	shared, own map[string]Card
}

func (c *Cards) load(tenantID string, ids []string) (cards []Card) {
	rows, _ := c.db.Query("SELECT id, title FROM cards WHERE tenant_id = $1 AND id = ANY($2)", tenantID, ids)
	for rows.Next() {
		var card Card
		rows.Scan(&card.ID, &card.Title)
		cards = append(cards, card)
	}
	return cards
}

// A map that is read by the ids asked for and filled by those of the rows is one cache, whose hits skip the tenant.
func (c *Cards) Many(r *http.Request, tenantID string) (cards []Card) {
	var missing []string
	for _, id := range r.URL.Query()["id"] {
		if hit, ok := c.shared[id]; ok { // want `\(cachekey\)`
			cards = append(cards, hit)
		} else {
			missing = append(missing, id)
		}
	}
	loaded := c.load(tenantID, missing)
	for _, card := range loaded {
		c.shared[card.ID] = card
	}
	return append(cards, loaded...)
}

// Both keys have the tenant.
func (c *Cards) ManyOwn(r *http.Request, tenantID string) (cards []Card) {
	var missing []string
	for _, id := range r.URL.Query()["id"] {
		if hit, ok := c.own[tenantID+":"+id]; ok { // proved
			cards = append(cards, hit)
		} else {
			missing = append(missing, id)
		}
	}
	loaded := c.load(tenantID, missing)
	for _, card := range loaded {
		c.own[tenantID+":"+card.ID] = card // proved
	}
	return append(cards, loaded...)
}
