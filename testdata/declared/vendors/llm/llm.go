// Package llm stands for a client that only the configuration describes.
package llm

// Call is a model's request to run a tool.
type Call struct{ args map[string]string }

func (c Call) Arg(name string) string { return c.args[name] }
