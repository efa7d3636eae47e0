package checks

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"log"
	"net/http"
	"slices"
	"strings"

	"example.com/services/auth"
)

type batch struct {
	IDs []string `json:"ids"`
}

func decode[T any](r *http.Request) (T, error) {
	var v T
	err := json.NewDecoder(r.Body).Decode(&v)
	return v, err
}

func (a *API) EachChecked(r *http.Request) error {
	in, err := decode[batch](r)
	if err != nil {
		return err
	}
	for _, id := range in.IDs {
		if _, err := a.repo.OwnTask(r.Context(), auth.Must(r.Context()), id); err != nil {
			continue
		}
		_ = a.repo.Remove(r.Context(), id) // quiet
	}
	return nil
}

func (a *API) AllCheckedFirst(r *http.Request) error {
	in, err := decode[batch](r)
	if err != nil {
		return err
	}
	for _, id := range in.IDs {
		if _, err := a.repo.OwnTask(r.Context(), auth.Must(r.Context()), id); err != nil {
			return err
		}
	}
	for _, id := range in.IDs {
		_ = a.repo.Remove(r.Context(), id)
	}
	return nil
}

func (a *API) OnlyFirstChecked(r *http.Request) error {
	in, err := decode[batch](r)
	if err != nil {
		return err
	}
	if _, err := a.repo.OwnTask(r.Context(), auth.Must(r.Context()), in.IDs[0]); err != nil {
		return err
	}
	for _, id := range in.IDs {
		_ = a.repo.Remove(r.Context(), id) // want "\\(ownership\\)"
	}
	return nil
}

func (a *API) SplitIDs(r *http.Request) {
	log.Println("bulk delete for", auth.Must(r.Context()))
	for id := range strings.SplitSeq(r.FormValue("ids"), ",") {
		_ = a.repo.Remove(r.Context(), id) // want "\\(ownership\\)"
	}
}

func (a *API) IDsFromScopedRows(ctx context.Context, tenantID string) error {
	ids, err := a.repo.IDs(ctx, tenantID)
	for id := range slices.Values(ids) {
		err = errors.Join(err, a.repo.Remove(ctx, id)) // quiet
	}
	return err
}

func (a *API) LockedInTransaction(r *http.Request) error {
	tenantID, id := auth.Must(r.Context()), r.PathValue("id")
	return a.repo.InTx(r.Context(), func(tx *sql.Tx) error {
		var owner string
		if err := tx.QueryRow(`SELECT tenant_id FROM tasks WHERE id = $1 FOR UPDATE`, id).Scan(&owner); err != nil { // proved
			return err
		}
		if owner != tenantID {
			return auth.ErrDenied
		}
		_, err := tx.Exec(`UPDATE tasks SET status = 'done' WHERE id = $1`, id) // proved
		return err
	})
}

func (a *API) UncheckedInTransaction(r *http.Request) error {
	tenantID, id := auth.Must(r.Context()), r.PathValue("id")
	return a.repo.InTx(r.Context(), func(tx *sql.Tx) error {
		if _, err := tx.Exec(`INSERT INTO notes (tenant_id, body) VALUES ($1, 'closed')`, tenantID); err != nil { // proved
			return err
		}
		_, err := tx.Exec(`UPDATE tasks SET status = 'done' WHERE id = $1`, id) // want "\\(ownership\\)"
		return err
	})
}
