// Package provider stands for the client of a model and of a vector store. The
// configuration describes its calls.
package provider

func Complete(cacheKey, prompt string) string { return "" }

func Nearest(namespace string, filter map[string]string, vector []float32) []string { return nil }
