package kinds

import (
	"crypto/rand"
	"net/http"
	"sync"
)

var receiptCache, ticketCache sync.Map

// An id that is new only if the client sends none is not the tenant's.
func KeepReceipt(r *http.Request, pages Pages, tenantID string) {
	id := r.FormValue("id")
	if id == "" {
		id = rand.Text()
	}
	receiptCache.Store("receipt:"+id, pages.Render(tenantID, "receipt")) // unknown `unique across tenants`
}

func KeepTicket(r *http.Request, pages Pages, tenantID string) {
	id := "paper:" + rand.Text()
	if r.FormValue("online") != "" {
		id = "online:" + rand.Text()
	}
	ticketCache.Store(id, pages.Render(tenantID, "ticket")) // proved
}
