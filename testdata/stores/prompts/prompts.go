// Package prompts sends a provider a request of the project's own, with a key for its prompt cache.
package prompts

import (
	"bytes"
	"encoding/json"
	"net/http"

	"example.com/stores/backend"
)

type Request struct {
	Prompt         string `json:"prompt"`
	PromptCacheKey string `json:"prompt_cache_key"`
}

type Client struct{ base string }

func (c *Client) send(request Request) {
	body, _ := json.Marshal(request)
	http.Post(c.base+"/v1/chat/completions", "application/json", bytes.NewReader(body))
}

// The key is found by its field's name, also after the request has become JSON.
func PostedWithOneKey(c *Client, src backend.Source, tenantID string) {
	c.send(Request{Prompt: src.Report(tenantID, "sales"), PromptCacheKey: "reports"}) // want `\(promptcache\)`
}

func PostedWithOwnKey(c *Client, src backend.Source, tenantID string) {
	c.send(Request{Prompt: src.Report(tenantID, "sales"), PromptCacheKey: "reports:" + tenantID}) // proved
}

type LLM interface {
	Complete(request Request) string
}

// A model behind an interface takes its key in the same field.
func AskedWithOneKey(llm LLM, src backend.Source, tenantID string) string {
	return llm.Complete(Request{Prompt: src.Report(tenantID, "sales"), PromptCacheKey: "reports"}) // want `\(promptcache\)`
}

func AskedWithOwnKey(llm LLM, src backend.Source, tenantID string) string {
	return llm.Complete(Request{Prompt: src.Report(tenantID, "sales"), PromptCacheKey: "reports:" + tenantID}) // proved
}
