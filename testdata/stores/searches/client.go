package searches

import (
	"bytes"
	"encoding/json"
	"net/http"

	"example.com/stores/vec"
)

type PineconeClient struct{ url string }

func (c *PineconeClient) post(body map[string]any) (hits []vec.Passage, err error) {
	data, _ := json.Marshal(body)
	resp, err := http.Post(c.url+"/query", "application/json", bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	defer resp.Body.Close()
	err = json.NewDecoder(resp.Body).Decode(&hits)
	return hits, err
}

func (c *PineconeClient) Query(namespace, q string) ([]vec.Passage, error) {
	return c.post(map[string]any{"query": q})
}

func (c *PineconeClient) Search(namespace, q string) ([]vec.Passage, error) {
	return c.post(map[string]any{"query": q, "namespace": namespace})
}

func NamespaceDropped(c *PineconeClient, tenantID, q string) ([]vec.Passage, error) {
	return c.Query(tenantID, q) // want `\(retrieval\)`
}

func NamespaceSent(c *PineconeClient, tenantID, q string) ([]vec.Passage, error) {
	return c.Search(tenantID, q) // proved
}
