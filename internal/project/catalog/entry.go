// Package catalog describes the calls of libraries, as embedded YAML. Users
// describe their own calls in the same format.
package catalog

// An Entry says what some functions, methods or fields of one package do.
type Entry struct {
	// Package is the import path. Major version suffixes are ignored, and *
	// matches one path element.
	Package string `yaml:"package"`
	// Symbols are written Func, Type.Method or Type.Field. A * matches any part
	// of a name, but not the dot.
	Symbols []string `yaml:"symbols"`
	Role    Role     `yaml:"role"`

	// Partition holds the slots that select a hard partition.
	Partition []Slot `yaml:"partition"`
	// Table is the slot of a query builder's table: its name, or a model.
	Table Slot `yaml:"table"`
	// Filter is the slot of the filter, of written metadata, or of a statement's text.
	Filter Slot `yaml:"filter"`
	// Format names the adapter that reads the filter, or the whole call.
	Format Format `yaml:"format"`
	// Key holds the slots that make up a cache key, a prompt-cache key or ids.
	Key []Slot `yaml:"key"`
	// Value is the slot of what is stored, sent, passed on, or bound to placeholders, or of a list of middleware.
	Value Slot `yaml:"value"`
	// Into is the argument that the call fills with what it read or decoded.
	Into Slot `yaml:"into"`
	// Callback is the argument that holds a loader or a handler.
	Callback Slot `yaml:"callback"`
	// Router is the argument that holds the router, if the receiver does not.
	Router Slot `yaml:"router"`

	// Repeat says how repeated options and builder calls combine.
	Repeat Repeat `yaml:"repeat"`
	// Empty says what an empty tenant in the slot means.
	Empty Empty `yaml:"empty"`
	// Discarded says what happens when the result of a builder call is not used.
	Discarded Discarded `yaml:"discarded"`
	// Origin says who chose an input.
	Origin Origin `yaml:"origin"`
	// Single is set for a read of one row that fails when there is none.
	Single bool `yaml:"single"`
	// Remote is set for a cache on a server, which every handle shares.
	Remote bool `yaml:"remote"`
	// Message is set for a write to a channel or a stream.
	Message bool `yaml:"message"`
	// Appends is set for a write that adds to a list, and replaces nothing.
	Appends bool `yaml:"appends"`
}

// Role is what a call does.
type Role string

// The roles of accesses.
const (
	Search      Role = "search"       // ranks or lists the documents of an index
	Fetch       Role = "fetch"        // reads documents of an index by id
	Index       Role = "index"        // writes documents to an index
	Purge       Role = "purge"        // deletes or changes documents of an index
	Recall      Role = "recall"       // reads an agent's memory, history or session
	Remember    Role = "remember"     // writes or deletes there
	Statement   Role = "statement"    // runs a SQL, ORM or Mongo statement
	CacheRead   Role = "cache-read"   // reads Key
	CacheWrite  Role = "cache-write"  // stores Value under Key
	CacheLoad   Role = "cache-load"   // reads Key, or stores what Callback returns or sets
	CacheDelete Role = "cache-delete" // removes Key
	CacheScan   Role = "cache-scan"   // reads every entry
	Prompt      Role = "prompt"       // asks a model, with the prompt-cache key Key
)

// The roles of calls that only make or move values.
const (
	Build   Role = "build"   // makes a filter, option, handle or builder step that slots and adapters read
	Pass    Role = "pass"    // returns Value unchanged
	Decode  Role = "decode"  // fills Into from the receiver and the other arguments
	Input   Role = "input"   // returns, or fills Into with, what Origin chose under the name Key; Value is the default
	Handler Role = "handler" // registers Callback, whose last parameter Origin chooses
	Bypass  Role = "bypass"  // switches off enforcement below the query
	Log     Role = "log"     // only reports its arguments
	Exit    Role = "exit"    // never returns
)

// The roles of the calls that put handlers behind middleware. The handlers and
// middleware of a call are its arguments that are functions, in order.
const (
	Route     Role = "route"     // registers Callback, or else its last handler, behind the others
	Group     Role = "group"     // makes a router, inside the receiver if there is one, and gives it to Callback
	Use       Role = "use"       // adds middleware for what is registered later
	Wrap      Role = "wrap"      // adds middleware for all that is registered
	Endpoint  Role = "endpoint"  // makes a router that serves only Callback
	Chain     Role = "chain"     // returns a list of the receiver's middleware and its own
	Stages    Role = "stages"    // returns a handler that decodes a request, gives that to a function and encodes the answer
	Compose   Role = "compose"   // returns middleware that applies its arguments, the first outermost
	Serve     Role = "serve"     // passes a request to the receiver
	Intercept Role = "intercept" // adds middleware for every RPC
	Next      Role = "next"      // runs the rest of the chain
	Abort     Role = "abort"     // keeps the rest of the chain from running
)

// The roles of what a request carries.
const (
	Bind       Role = "bind"        // fills Into from the path, query, headers and body, as its tags say
	BindTagged Role = "bind-tagged" // the same, but a field's tag names its only source
	Set        Role = "set"         // keeps Value in the request under Key
	Get        Role = "get"         // returns what was set under Key, or else what Origin chose under that name
	Request    Role = "request"     // is no call, but a type that is the request or a part of it
	Relay      Role = "relay"       // is no call, but a type: middleware that takes it stops the chain unless it calls Next
)

// The roles of job queues.
const (
	Queue   Role = "queue"   // starts a job with the payload, or the list of them, in Value; Callback does the job
	Consume Role = "consume" // registers functions that do jobs
	Job     Role = "job"     // is the type in which such a function gets its payload, or a call that returns one
)

// IsAccess reports whether calls of the role touch shared data.
func (r Role) IsAccess() bool {
	switch r {
	case Search, Fetch, Index, Purge, Recall, Remember, Statement,
		CacheRead, CacheWrite, CacheLoad, CacheDelete, CacheScan, Prompt:
		return true
	}
	return false
}

// Format names an adapter.
type Format string

// Repeat is how repeated options or builder calls combine.
type Repeat string

// The values of repeat. The default is Last.
const (
	Last Repeat = "last"
	All  Repeat = "and"
)

// Empty is what an empty tenant in a scope slot means.
type Empty string

// The values of empty. The default is MatchesNothing.
const (
	MatchesNothing    Empty = "nothing"
	MatchesEverything Empty = "everything"
)

// Discarded is what happens when the result of a builder call is not used.
type Discarded string

// The values of discarded. The default is Lost.
const (
	// Lost is for immutable builders, and for calls that start a new chain.
	Lost Discarded = "lost"
	// Kept is for builders that change in place and return their receiver.
	Kept Discarded = "kept"
	// KeptMidChain is Kept if the receiver is the result of another such call, else Lost.
	KeptMidChain Discarded = "kept-mid-chain"
)

// Origin is who chose an input.
type Origin string

// The values of origin.
const (
	Header Origin = "header"
	Path   Origin = "path"
	Query  Origin = "query"
	Body   Origin = "body"
	Model  Origin = "model"
)
