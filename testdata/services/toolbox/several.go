package toolbox

import (
	"context"
	"database/sql"
	"encoding/json"
	"net/http"
)

type ArchiveTool struct{ db *sql.DB }

func (t *ArchiveTool) Execute(ctx context.Context, args json.RawMessage) error {
	var in purgeInput
	json.Unmarshal(args, &in)
	_, err := t.db.Exec("UPDATE notes SET body = '' WHERE id = $1", in.ID) // want `\(ownership\)`
	return err
}

type ShredTool struct{ db *sql.DB }

func (t *ShredTool) Execute(ctx context.Context, args json.RawMessage) error {
	var in purgeInput
	json.Unmarshal(args, &in)
	_, err := t.db.Exec("DELETE FROM notes WHERE id = $1", in.ID) // want `\(ownership\)`
	return err
}

// One handler runs both tools, and each needs a check of its own.
func RunBoth(r *http.Request, tenantID string, archive *ArchiveTool, shred *ShredTool, args json.RawMessage) {
	archive.Execute(r.Context(), args)
	shred.Execute(r.Context(), args)
}
