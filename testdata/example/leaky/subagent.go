package main

import (
	"context"
	"crypto/sha256"
	"fmt"
	"sync"

	"github.com/philippgille/chromem-go"

	"example.com/support/internal/scripted"
)

// delegate has the research agent condense passages into a brief.
func (a *Assistant) delegate(ctx context.Context, tenantID, question string, passages []string) (string, error) {
	return a.research.Run(ctx, Task{Question: question, Passages: passages})
}

// A Task is work that is handed to a sub-agent.
type Task struct {
	TenantID string
	Question string
	Passages []string
}

// ResearchAgent is a sub-agent. It keeps a notebook for each tenant, and draws
// on its earlier notes.
type ResearchAgent struct {
	model scripted.Model
	mu    sync.Mutex // chromem's GetOrCreateCollection is not atomic
	db    *chromem.DB
}

// Run returns a brief on the task's question.
func (r *ResearchAgent) Run(ctx context.Context, task Task) (string, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	notebook, err := r.db.GetOrCreateCollection("notes/"+task.TenantID, nil, scripted.Embed)
	if err != nil {
		return "", err
	}
	for _, passage := range task.Passages {
		id := fmt.Sprintf("%x", sha256.Sum256([]byte(passage)))
		if err := notebook.AddDocument(ctx, chromem.Document{ID: id, Content: passage}); err != nil {
			return "", err
		}
	}
	if notebook.Count() == 0 {
		return "", nil
	}
	notes, err := notebook.Query(ctx, task.Question, min(3, notebook.Count()), nil, nil)
	if err != nil {
		return "", err
	}
	completion, err := r.model.Complete(ctx, scripted.Prompt{Context: contents(notes), Question: task.Question})
	return completion.Text, err
}
