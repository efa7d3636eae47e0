package history

import "net/http"

type Dialogue struct{ Messages []Message }

type ChatServer struct{ open map[string]*Dialogue }

func (s *ChatServer) Resume(tenantID string, r *http.Request) *Dialogue {
	return s.open[r.FormValue("sid")] // want `\(memory\)`
}

func (s *ChatServer) Begin(tenantID string, r *http.Request) {
	s.open[tenantID+"/"+r.FormValue("sid")] = &Dialogue{} // proved
}
