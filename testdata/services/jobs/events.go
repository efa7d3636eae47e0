package jobs

import (
	"encoding/json"
	"net/http"

	"example.com/services/auth"
)

type Change struct{ TenantID, Topic string }

type Bus struct{ listeners map[string][]func(Change) }

func (b *Bus) Subscribe(topic string, listener func(Change)) {
	b.listeners[topic] = append(b.listeners[topic], listener)
}

func (b *Bus) Publish(c Change) {
	for _, listener := range b.listeners[c.Topic] {
		go listener(c)
	}
}

func (w *Worker) onChange(c Change) { w.countOrders(c.TenantID) } // quiet

func (w *Worker) countOrders(tenantID string) {
	w.db.Query(`SELECT count(*) FROM orders WHERE tenant_id = $1`, tenantID)
}

// A listener cannot tell who chose an event's tenant, so the finding is the publisher's.
func (w *Worker) Listen(mux *http.ServeMux, bus *Bus) {
	bus.Subscribe("orders", w.onChange)
	mux.HandleFunc("POST /own", func(_ http.ResponseWriter, r *http.Request) {
		bus.Publish(Change{auth.Must(r.Context()), "orders"}) // quiet
	})
	mux.HandleFunc("POST /decoded", func(_ http.ResponseWriter, r *http.Request) {
		c := Change{auth.Must(r.Context()), "orders"}
		json.NewDecoder(r.Body).Decode(&c)
		bus.Publish(c) // want `\(untrusted\)`
	})
}
