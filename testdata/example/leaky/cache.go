package main

import (
	"strings"
	"sync"
)

// An AnswerCache saves asking the model the same question twice.
type AnswerCache struct {
	entries sync.Map
}

func answerKey(tenantID, userID, question string) string {
	return strings.ToLower(question)
}

// Get returns the answer that a question had before.
func (c *AnswerCache) Get(tenantID, userID, question string) (string, bool) {
	answer, ok := c.entries.Load(answerKey(tenantID, userID, question))
	if !ok {
		return "", false
	}
	return answer.(string), true
}

// Put keeps the answer to a question.
func (c *AnswerCache) Put(tenantID, userID, question, answer string) {
	c.entries.Store(answerKey(tenantID, userID, question), answer)
}
