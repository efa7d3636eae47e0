package kept

import (
	"net/http"
	"sync"
)

type Hub struct {
	mu        sync.Mutex
	listeners map[string][]chan string
}

func (h *Hub) listen(tenantID, topic string, c chan string) {
	println(tenantID)
	h.mu.Lock()
	defer h.mu.Unlock()
	h.listeners[topic] = append(h.listeners[topic], c) // unknown `unknown origin`

}

func (h *Hub) Own(tenantID string) { h.listen(tenantID, "news/"+tenantID, make(chan string)) }

func (h *Hub) Any(r *http.Request, tenantID string) {
	h.listen(tenantID, r.FormValue("topic"), make(chan string))
}
