package remote

import (
	"bytes"
	"encoding/json"
	"net/http"
	"net/url"
)

// Service has no store's name, but it searches by a vector.
type Service struct{ base string }

func (s *Service) Search(vector []float32, filter map[string]string) (*http.Response, error) {
	body, _ := json.Marshal(map[string]any{"vector": vector, "filter": filter})
	return http.Post(s.base+"/points/search", "application/json", bytes.NewReader(body))
}

func Nearest(s *Service, tenantID string, vector []float32) (*http.Response, error) {
	return s.Search(vector, nil) // want "\\(retrieval\\)"
}

func NearestOwn(s *Service, tenantID string, vector []float32) (*http.Response, error) {
	return s.Search(vector, map[string]string{"tenant_id": tenantID}) // proved
}

type MemoryAPI struct{ base string }

func (m MemoryAPI) Search(params url.Values) (*http.Response, error) {
	return http.Get(m.base + "/memories?" + params.Encode())
}

func Recollect(m MemoryAPI, tenantID, question string) (*http.Response, error) {
	params := url.Values{"query": {question}}
	params.Set("tenant_id", tenantID)
	return m.Search(params) // proved
}
