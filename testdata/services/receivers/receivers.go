// Package receivers keeps the request's tenant in an object, which other requests may share.
package receivers

import (
	"database/sql"
	"net/http"

	"example.com/services/auth"
)

type Handler struct {
	db       *sql.DB
	orders   *Orders
	tenantID string
}

// The next request overwrites the field.
func (h *Handler) KeptInHandler(w http.ResponseWriter, r *http.Request) {
	h.tenantID = auth.Must(r.Context()) // want `\(cachekey\)`
	h.db.Exec(`DELETE FROM orders WHERE tenant_id = $1`, h.tenantID)
}

type Orders struct {
	db       *sql.DB
	tenantID string
}

func (o *Orders) For(tenantID string) *Orders {
	o.tenantID = tenantID
	return o
}

func (o Orders) CopyFor(tenantID string) *Orders {
	o.tenantID = tenantID
	return &o
}

func (o *Orders) purge() { o.db.Exec(`DELETE FROM orders WHERE tenant_id = $1`, o.tenantID) }

var shared = &Orders{}

func KeptInGlobal(w http.ResponseWriter, r *http.Request) {
	shared.For(auth.Must(r.Context())).purge() // want `\(cachekey\)`
}

func (h *Handler) KeptInHandlersStore(w http.ResponseWriter, r *http.Request) {
	h.orders.For(auth.Must(r.Context())).purge() // want `\(cachekey\)`
}

// A copy or a new object lives only as long as the request.
func (h *Handler) KeptInCopy(w http.ResponseWriter, r *http.Request) {
	h.orders.CopyFor(auth.Must(r.Context())).purge() // quiet
}

func (h *Handler) KeptInLocalCopy(w http.ResponseWriter, r *http.Request) {
	own := *h.orders
	own.For(auth.Must(r.Context())).purge() // quiet
}

func (h *Handler) KeptInNewStore(w http.ResponseWriter, r *http.Request) {
	own := &Orders{db: h.db}
	own.For(auth.Must(r.Context())).purge() // quiet
}

type exchange struct {
	db       *sql.DB
	tenantID string
}

func (e *exchange) serve(w http.ResponseWriter, r *http.Request) {
	e.tenantID = auth.Must(r.Context())                              // quiet
	e.db.Exec(`DELETE FROM orders WHERE tenant_id = $1`, e.tenantID) // proved
}

func (h *Handler) KeptInExchange(w http.ResponseWriter, r *http.Request) {
	(&exchange{db: h.db}).serve(w, r)
}
