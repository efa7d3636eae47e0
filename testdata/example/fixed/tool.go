package main

import (
	"context"
	"encoding/json"
	"strings"
	"sync"

	"example.com/support/internal/auth"
	"example.com/support/internal/scripted"
)

// TicketTool lets the model look through solved tickets.
type TicketTool struct {
	mu       sync.Mutex
	byTenant map[string][]string
}

// Name is what the model calls the tool by.
func (t *TicketTool) Name() string { return "search_tickets" }

// Call runs the tool with the arguments that the model wrote.
func (t *TicketTool) Call(ctx context.Context, arguments json.RawMessage) (string, error) {
	caller, err := auth.CallerFrom(ctx)
	if err != nil {
		return "", err
	}
	var args struct {
		Query string `json:"query"`
	}
	if err := json.Unmarshal(arguments, &args); err != nil {
		return "", err
	}
	return t.search(caller.TenantID, args.Query), nil
}

// File adds a solved ticket.
func (t *TicketTool) File(tenantID, ticket string) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.byTenant[tenantID] = append(t.byTenant[tenantID], ticket)
}

func (t *TicketTool) search(tenantID, query string) string {
	t.mu.Lock()
	defer t.mu.Unlock()
	var found []string
	for _, ticket := range t.byTenant[tenantID] {
		if scripted.Related(query, ticket) {
			found = append(found, ticket)
		}
	}
	return strings.Join(found, "\n")
}
