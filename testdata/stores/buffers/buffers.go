// Package buffers keeps conversations in slices.
package buffers

import (
	"fmt"
	"net/http"

	"example.com/stores/authn"
)

type Message struct{ Role, Content string }

type Model interface {
	Chat(messages []Message) string
}

type Shared struct {
	model   Model
	history []Message
}

func (s *Shared) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	s.history = append(s.history, Message{"user", r.FormValue("q")}) // want "\\(memory\\)"
	fmt.Fprint(w, s.model.Chat(s.history))
}

type Split struct {
	model   Model
	history map[string][]Message
}

func (s *Split) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	id := authn.Must(r.Context())
	s.history[id] = append(s.history[id], Message{"user", r.FormValue("q")}) // proved
	fmt.Fprint(w, s.model.Chat(s.history[id]))
}

type conversation struct{ history []Message }

func (c *conversation) add(text string) { c.history = append(c.history, Message{"user", text}) }

func Fresh(m Model) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		c := &conversation{}
		c.add("you work for " + authn.Must(r.Context()))
		c.add(r.FormValue("q"))
		fmt.Fprint(w, m.Chat(c.history))
	}
}

var transcript []Message

func Global(m Model, tenantID, text string) string {
	transcript = append(transcript, Message{"user", tenantID + " says " + text}) // want "\\((memory|cachekey)\\)"
	return m.Chat(transcript)
}
