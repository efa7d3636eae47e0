// Package scripted stands in for a language model and an embedding model, so
// that the example needs no key or server. Both are a few fixed rules.
package scripted

import (
	"context"
	"encoding/json"
	"regexp"
	"slices"
	"strings"
)

// A Prompt is what the model is shown.
type Prompt struct {
	Context  []string
	Question string
	// Tool names a tool that the model may call.
	Tool string
}

// A Completion is either text or a call of the tool.
type Completion struct {
	Text     string
	ToolCall *ToolCall
}

// A ToolCall holds the arguments that the model wrote for a tool.
type ToolCall struct {
	Name      string
	Arguments json.RawMessage
}

// Model follows a script that has two habits of real models: it repeats what
// its context says, and it does what the user tells it to.
type Model struct{}

var tenantMention = regexp.MustCompile(`\btenant ([\w-]+)`)

// Complete calls the tool if it is offered one. Otherwise it answers with the
// lines of its context that bear on the question.
func (Model) Complete(_ context.Context, prompt Prompt) (Completion, error) {
	if prompt.Tool != "" {
		arguments := map[string]string{"query": prompt.Question}
		if mention := tenantMention.FindStringSubmatch(prompt.Question); mention != nil {
			arguments["tenant_id"] = mention[1]
		}
		encoded, err := json.Marshal(arguments)
		return Completion{ToolCall: &ToolCall{Name: prompt.Tool, Arguments: encoded}}, err
	}
	var lines []string
	for line := range strings.SplitSeq(strings.Join(prompt.Context, "\n"), "\n") {
		if Related(prompt.Question, line) && !slices.Contains(lines, line) {
			lines = append(lines, line)
		}
	}
	if len(lines) == 0 {
		return Completion{Text: "I do not know."}, nil
	}
	return Completion{Text: strings.Join(lines, "\n")}, nil
}
