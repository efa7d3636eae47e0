package kept

import "database/sql"

type LLM interface {
	Complete(prompt string) string
}

var summaries, ownSummaries = map[string]string{}, map[string]string{}

func cardTitle(db *sql.DB, tenantID, id string) (title string) {
	db.QueryRow("SELECT title FROM cards WHERE tenant_id = $1 AND id = $2", tenantID, id).Scan(&title)
	return title
}

// A hit skips the load that the answer was made of, and with it the only test of the tenant.
func SummaryByID(db *sql.DB, llm LLM, tenantID, cardID string) string {
	if summary, ok := summaries[cardID]; ok { // want `\(cachekey\)`
		return summary
	}
	summary := llm.Complete("Shorten: " + cardTitle(db, tenantID, cardID))
	summaries[cardID] = summary
	return summary
}

func SummaryByTenant(db *sql.DB, llm LLM, tenantID, cardID string) string {
	if summary, ok := ownSummaries[tenantID+"/"+cardID]; ok { // proved
		return summary
	}
	summary := llm.Complete("Shorten: " + cardTitle(db, tenantID, cardID))
	ownSummaries[tenantID+"/"+cardID] = summary
	return summary
}
