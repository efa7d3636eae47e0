package toolbox

import (
	"context"
	"database/sql"
	"encoding/json"
)

type PurgeTool struct{ db *sql.DB }

type purgeInput struct {
	ID string `json:"id"`
}

func (t *PurgeTool) Execute(ctx context.Context, args json.RawMessage) error {
	var in purgeInput
	if err := json.Unmarshal(args, &in); err != nil {
		return err
	}
	_, err := t.db.Exec("DELETE FROM notes WHERE id = $1", in.ID) // proved
	return err
}

// The program writes the tool's arguments here, and no model does.
func PurgeOldest(ctx context.Context, t *PurgeTool, tenantID string) error {
	var in purgeInput
	if err := t.db.QueryRow("SELECT id FROM notes WHERE tenant_id = $1 LIMIT 1", tenantID).Scan(&in.ID); err != nil {
		return err
	}
	args, _ := json.Marshal(purgeInput{ID: in.ID})
	return t.Execute(ctx, args)
}
