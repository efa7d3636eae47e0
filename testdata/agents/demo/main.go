// Command demo is a first try of an assistant with a cache and a memory.
package main

import (
	"context"
	"fmt"
)

type Memory struct{}

func (Memory) Save(ctx context.Context, text string) {}

func (Memory) Search(ctx context.Context, query string) []string { return nil }

var cache = make(map[string]string)

var llm interface{ Generate(prompt string) string }

func ask(tenantID, prompt string) string {
	if answer, ok := cache[prompt]; ok { // want "\\(cachekey\\)"
		return answer
	}
	answer := llm.Generate(prompt)
	cache[prompt] = answer
	return answer
}

func chat(ctx context.Context, m Memory, tenantID, text string) []string {
	m.Save(ctx, text)          // want "\\(memory\\)"
	return m.Search(ctx, text) // want "\\(memory\\)"
}

func main() {
	fmt.Println(ask("initech", "hello"), chat(context.Background(), Memory{}, "initech", "hello"))
}
