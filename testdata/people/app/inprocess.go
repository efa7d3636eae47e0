package app

import (
	"context"
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
)

func (a *App) ImportRoutes(mux *http.ServeMux) {
	mux.HandleFunc("/boards", a.signIn(a.addBoard))
	mux.HandleFunc("/cards", a.signIn(a.addCard))
}

type newItem struct{ TenantID, Title string }

func (a *App) isMember(r *http.Request, tenantID string) bool {
	return a.db.QueryRow("SELECT 1 FROM memberships WHERE tenant_id = $1 AND user_id = $2", tenantID, callerOf(r).UserID).Scan(new(int)) == nil
}

// A handler that is called with a request of the program's making is judged as if it were served, so its check still counts.
func (a *App) AddSamples(body io.Reader) {
	ctx := context.WithValue(context.Background(), callerKey, &Caller{UserID: "importer"})
	w, inner := httptest.NewRecorder(), httptest.NewRequest("POST", "/", body)
	a.addBoard(w, inner.WithContext(ctx))
	a.addCard(w, inner.WithContext(ctx))
}

func (a *App) addBoard(w http.ResponseWriter, r *http.Request) {
	var item newItem
	json.NewDecoder(r.Body).Decode(&item)
	if a.isMember(r, item.TenantID) {
		a.db.Exec("INSERT INTO boards (tenant_id, title) VALUES ($1, $2)", item.TenantID, item.Title) // proved
	}
}

func (a *App) addCard(w http.ResponseWriter, r *http.Request) {
	var item newItem
	json.NewDecoder(r.Body).Decode(&item)
	a.db.Exec("INSERT INTO cards (tenant_id, title) VALUES ($1, $2)", item.TenantID, item.Title) // want `\(untrusted\)`
}
