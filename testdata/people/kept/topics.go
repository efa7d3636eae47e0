package kept

import (
	"net/http"
	"sync"
)

type listener struct{ name string }

type Hub struct {
	mu        sync.Mutex
	listeners map[string][]listener
}

func (h *Hub) listen(tenantID, topic string, c listener) {
	println(tenantID)
	h.mu.Lock()
	defer h.mu.Unlock()
	h.listeners[topic] = append(h.listeners[topic], c) // unknown `unknown origin`

}

func (h *Hub) Own(tenantID string) { h.listen(tenantID, "news/"+tenantID, listener{name: "feed"}) }

func (h *Hub) Any(r *http.Request, tenantID string) {
	h.listen(tenantID, r.FormValue("topic"), listener{name: "feed"})
}
