// Package objects caches in the fields of services and of per-tenant objects.
package objects

import (
	"sync"

	"example.com/stores/authn"
	"example.com/stores/backend"
)

type Workspace struct {
	ID      string
	src     backend.Source
	reports map[string]string
}

func (w *Workspace) Report(name string) string {
	if _, ok := w.reports[name]; !ok {
		w.reports[name] = w.src.Report(w.ID, name)
	}
	return w.reports[name]
}

type tenantClient struct {
	tenantID string
	src      backend.Source
	once     sync.Once
	settings string
}

func (c *tenantClient) Settings() string {
	c.once.Do(func() { c.settings, _ = c.src.Settings(c.tenantID) })
	return c.settings
}

type Embedder interface{ Embed(text string) []float32 }

type Verifier interface {
	Verify(token string) *authn.Principal
}

type LLM interface {
	Complete(prompt string) (string, error)
}

type Server struct {
	src         backend.Source
	embedder    Embedder
	verifier    Verifier
	llm         LLM
	vectors     map[string][]float32
	tokens      map[string]*authn.Principal
	answerCache map[string]string
}

func (s *Server) Vector(tenantID, text string) []float32 {
	if _, ok := s.vectors[text]; !ok {
		s.vectors[text] = s.embedder.Embed(text)
	}
	return s.vectors[text]
}

func (s *Server) Identify(token string) *authn.Principal {
	p, ok := s.tokens[token]
	if !ok {
		p = s.verifier.Verify(token)
		s.tokens[token] = p
	}
	return p
}

func (s *Server) Answer(prompt string) (string, error) {
	if a, ok := s.answerCache[prompt]; ok { // want "\\(cachekey\\)"
		return a, nil
	}
	a, err := s.llm.Complete(prompt)
	s.answerCache[prompt] = a
	return a, err
}

type Profile struct{ TenantID, ID, Bio string }

type ProfileCache struct{ byID map[string]Profile }

func (c *ProfileCache) Get(tenantID, id string) Profile {
	return c.byID[id] // want "\\(cachekey\\)"
}

type CheckedCache struct{ byID map[string]Profile }

func (c *CheckedCache) Get(tenantID, id string) (Profile, bool) {
	p, ok := c.byID[id] // quiet
	if !ok || p.TenantID != tenantID {
		return Profile{}, false
	}
	return p, true
}
