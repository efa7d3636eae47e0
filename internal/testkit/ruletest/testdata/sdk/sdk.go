// Package sdk stands in for client libraries. sdk.yml says what its calls do.
package sdk

// DB is a SQL database.
type DB interface {
	Exec(text string, args ...any) error
	Query(text string, args ...any) []string
	QueryRow(text string, args ...any) Row
	SkipPolicy()
}

type Row interface {
	Scan(into ...any) error
}

// Vectors is a vector database.
type Vectors interface {
	Near(collection, text string, where map[string]string) []string
	// NearOwned leaves out the entries of where that are empty.
	NearOwned(collection, text string, where map[string]string) []string
	Point(collection, id string) string
	Embed(collection, text string, metadata map[string]string)
	Drop(collection string, where map[string]string)
}

// KV is a cache on a server.
type KV interface {
	Get(key string) (string, bool)
	Set(key, value string)
	All() []string
}

type Message struct{ Role, Text string }

type Prompt struct {
	CacheKey string
	Messages []Message
}

// Provider serves a model.
type Provider interface {
	Send(Prompt) string
	// Pin stores content with the provider and returns its name.
	Pin(content string) string
}

// An Invocation is a model's call of a tool.
type Invocation interface {
	Arg(name string) string
}

// Incoming is a client's request.
type Incoming interface {
	Header(name string) string
	Path(name string) string
	Query(name string) string
	Bind(into any)
}
