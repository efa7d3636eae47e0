// Package tools lets a model choose a function and its arguments.
package tools

import (
	"context"
	"encoding/json"

	"example.com/stores/vec"
)

type ToolCall struct {
	Name      string
	Arguments json.RawMessage
}

type Question struct{ TenantID, Text string }

var docs vec.Retriever

func lookUp(q Question) { docs.Retrieve(context.Background(), q.TenantID, q.Text) }

type Registry struct{ byName map[string]func(Question) }

func (r *Registry) Add(name string, tool func(Question)) { r.byName[name] = tool }

func Fill(r *Registry) {
	r.Add("look_up", lookUp)
	r.Add("add", func(Question) {})
	r.Add("convert", func(Question) {})
	r.Add("count", func(Question) {})
	r.Add("date", func(Question) {})
	r.Add("round", func(Question) {})
	r.Add("sort", func(Question) {})
	r.Add("spell", func(Question) {})
	r.Add("time", func(Question) {})
}

// The model may name any tool of a registry, so all of them are followed although they are more than eight.
func (r *Registry) Run(tenantID string, call ToolCall) {
	var q Question
	json.Unmarshal(call.Arguments, &q)
	r.byName[call.Name](q) // want `comes from the model.*\(untrusted\)`
}

func (r *Registry) RunPinned(tenantID string, call ToolCall) {
	var q Question
	json.Unmarshal(call.Arguments, &q)
	q.TenantID = tenantID
	r.byName[call.Name](q) // quiet
}
