package main

import (
	"context"
	"slices"

	"github.com/philippgille/chromem-go"

	"example.com/support/internal/auth"
	"example.com/support/internal/scripted"
)

// An Assistant answers questions from a tenant's articles and tickets.
type Assistant struct {
	model     scripted.Model
	knowledge *KnowledgeBase
	memory    *ConversationMemory
	answers   *AnswerCache
	tickets   *TicketTool
	research  *ResearchAgent
}

// NewAssistant returns an assistant that knows nothing yet.
func NewAssistant() (*Assistant, error) {
	db := chromem.NewDB()
	articles, err := db.CreateCollection("articles", nil, scripted.Embed)
	if err != nil {
		return nil, err
	}
	return &Assistant{
		knowledge: &KnowledgeBase{articles: articles},
		memory:    &ConversationMemory{turns: make(map[conversation][]string)},
		answers:   new(AnswerCache),
		tickets:   &TicketTool{byTenant: make(map[string][]string)},
		research:  &ResearchAgent{db: db},
	}, nil
}

// Learn files a solved ticket, and publishes it as an article.
func (a *Assistant) Learn(ctx context.Context, id, text string) error {
	caller, err := auth.CallerFrom(ctx)
	if err != nil {
		return err
	}
	a.tickets.File(caller.TenantID, text)
	return a.knowledge.Add(ctx, caller.TenantID, id, text)
}

// Ask answers the caller's question.
func (a *Assistant) Ask(ctx context.Context, question string) (string, error) {
	caller, err := auth.CallerFrom(ctx)
	if err != nil {
		return "", err
	}
	answer, ok := a.answers.Get(caller.TenantID, caller.UserID, question)
	if !ok {
		if answer, err = a.compose(ctx, caller, question); err != nil {
			return "", err
		}
		a.answers.Put(caller.TenantID, caller.UserID, question, answer)
	}
	a.memory.Append(caller.TenantID, caller.UserID, answer)
	return answer, nil
}

func (a *Assistant) compose(ctx context.Context, caller auth.Caller, question string) (string, error) {
	passages, err := a.knowledge.Search(ctx, caller.TenantID, question)
	if err != nil {
		return "", err
	}
	brief, err := a.delegate(ctx, caller.TenantID, question, passages)
	if err != nil {
		return "", err
	}
	history := a.memory.Recall(caller.TenantID, caller.UserID)
	prompt := scripted.Prompt{Context: slices.Concat(history, []string{brief}), Question: question, Tool: a.tickets.Name()}
	for {
		completion, err := a.model.Complete(ctx, prompt)
		if err != nil || completion.ToolCall == nil {
			return completion.Text, err
		}
		result, err := a.tickets.Call(ctx, completion.ToolCall.Arguments)
		if err != nil {
			return "", err
		}
		prompt.Context, prompt.Tool = append(prompt.Context, result), ""
	}
}
