package history

import (
	"context"
	"net/http"
	"sync"
)

type ChatService struct {
	mu      sync.Mutex
	history []Message
}

// No edit of the adapter would mend this.
func (s *ChatService) Quick(ctx context.Context, question string) {
	s.history = append(s.history, Message{"user", question}) // want `\(memory\)`
}

func adapt(call func(context.Context, string)) http.HandlerFunc {
	return func(_ http.ResponseWriter, r *http.Request) { call(r.Context(), r.FormValue("q")) }
}

func (s *ChatService) Routes(mux *http.ServeMux) { mux.Handle("/quick", adapt(s.Quick)) }
