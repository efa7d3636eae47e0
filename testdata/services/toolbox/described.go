package toolbox

import "database/sql"

type LedgerTool struct {
	Name string
	Run  func(args map[string]any) (any, error)
}

func OrdersTool(db *sql.DB) LedgerTool {
	return LedgerTool{Name: "orders", Run: func(args map[string]any) (any, error) {
		owner, _ := args["tenant_id"].(string)
		return db.Query(`SELECT id FROM orders WHERE tenant_id = $1`, owner) // want "comes from the model"
	}}
}
