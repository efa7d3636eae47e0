// Package remote talks to a retrieval service over HTTP.
package remote

import (
	"bytes"
	"encoding/json"
	"net/http"
	"net/url"
)

type RetrieverClient struct {
	base string
	http *http.Client
}

func (c *RetrieverClient) post(path string, body map[string]string) (hits []string, err error) {
	data, _ := json.Marshal(body)
	resp, err := c.http.Post(c.base+path, "application/json", bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	defer resp.Body.Close()
	err = json.NewDecoder(resp.Body).Decode(&hits)
	return hits, err
}

func (c *RetrieverClient) Search(query string) ([]string, error) {
	return c.post("/search", map[string]string{"q": query})
}

func (c *RetrieverClient) SearchOrg(orgID, query string) ([]string, error) {
	return c.post("/orgs/"+url.PathEscape(orgID)+"/search", map[string]string{"q": query})
}

func Help(c *RetrieverClient, orgID, q string) ([]string, error) {
	return c.Search(q) // want "\\(retrieval\\)"
}

func OwnHelp(c *RetrieverClient, orgID, q string) ([]string, error) {
	return c.SearchOrg(orgID, q) // proved
}
