package kept

import "database/sql"

type Finder struct {
	db          *sql.DB
	shared, own map[string]string
}

func (f *Finder) firstCard(tenantID, title string) (card string) {
	var boardID string
	f.db.QueryRow("SELECT id FROM boards WHERE tenant_id = $1 AND title = $2", tenantID, title).Scan(&boardID)
	f.db.QueryRow("SELECT title FROM cards WHERE board_id = $1", boardID).Scan(&card)
	return card
}

// A row that is loaded by an id which a tenant's search found is that tenant's.
func (f *Finder) ByTitle(tenantID, shelfID, title string) string {
	key := shelfID + ":" + title
	if hit, ok := f.shared[key]; ok { // want `\(cachekey\)`
		return hit
	}
	card := f.firstCard(tenantID, title)
	f.shared[key] = card
	return card
}

// The key has the tenant that the search went by.
func (f *Finder) ByTenantAndTitle(tenantID, title string) string {
	key := tenantID + ":" + title
	if hit, ok := f.own[key]; ok { // proved
		return hit
	}
	card := f.firstCard(tenantID, title)
	f.own[key] = card // proved
	return card
}
