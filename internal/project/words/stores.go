package words

import (
	"slices"
	"strings"

	"github.com/tenantvet/tenantvet/internal/ir"
)

// A set is a list of lower-case words with a space before and after each.
type set string

func (s set) has(word string) bool {
	return word != "" && strings.Contains(string(s), " "+word+" ")
}

func (s set) any(parts []string) bool { return slices.ContainsFunc(parts, s.has) }

// ends reports whether the last word, or the last two run together, is in the set.
func (s set) ends(parts []string) bool {
	n := len(parts)
	return n > 0 && s.has(parts[n-1]) || n > 1 && s.has(parts[n-2]+parts[n-1])
}

// The nouns that make one of the project's types a store.
const (
	indexNouns set = " retriever retrievers retrieval vectorstore vectorstores vectordb vecdb vecstore vectorindex vector vectors " +
		"index indexer knowledgebase kb rag corpus searcher searchindex searchengine embeddingstore docstore documentstore chunkstore " +
		"pinecone qdrant milvus weaviate chroma "
	memoryNouns set = " memory memories history chathistory conversation conversations checkpoint checkpoints checkpointer " +
		"sessionstore transcript scratchpad "
	cacheNouns set = " cache caches cacher lru memo memoizer "
	modelNouns set = " llm llms chatmodel languagemodel model completer "

	// plainNouns say nothing of a type's role, so the word before them decides.
	plainNouns set = " store service client manager provider backend engine db database impl interface api adapter driver server "
	// rowNouns name the keepers of plain rows: a knowledge base repository lists
	// knowledge bases, it does not search one.
	rowNouns set = " repository repo dao handler controller "
	// publicWords mark searches of the outside world.
	publicWords set = " web internet google bing serp duckduckgo "
)

// The verbs of stores' methods.
const (
	searchVerbs set = " search query retrieve similar similarity nearest top topk relevant knn recall "
	rankWords   set = " similar nearest relevant top topk "
	readVerbs   set = " get load fetch read lookup find list peek messages history recent "
	writeVerbs  set = " set put add store save append upsert insert index ingest remember memorize write record incr increment decr push "
	deleteVerbs set = " delete remove forget evict invalidate del clear "
	changeVerbs set = " update patch archive rename "
	askVerbs    set = " complete generate chat ask answer "
	// aboutItself end the names of methods that describe a store, and touch none of its data.
	aboutItself set = " collectioninfo indexinfo schema health version dimension dimensions "
	// agentVerbs are used of an agent's memory and of nothing else.
	agentVerbs set = " recall remember memorize forget "
	queueVerbs set = " enqueue publish submit schedule dispatch push spawn "
)

// Interface stands among the members of an interface, which is no store in RAM.
const Interface = "interface"

// StoreOf returns the kind of store that a type is by its name or its
// package's. members are the names of its methods and fields.
func StoreOf(pkg, typ string, members []string) (ir.Store, bool) {
	parts := Split(typ)
	if publicWords.any(parts) || publicWords.any(Split(pkg)) || strings.HasPrefix(pkg, "web") || rowNouns.ends(parts) {
		return 0, false
	}
	// MemoryStore and package memory are as often a store in RAM as a store of memories.
	const fewMethods, manyMethods = 8, 30 // an agent's memory does few things
	remembers := len(members) < manyMethods && slices.ContainsFunc(members, func(m string) bool {
		words := Split(m)
		return agentVerbs.any(words) || m == "Search" || m == Interface || IsMemoryField(m) || conversationWords.any(words)
	})
	for stem := parts; len(stem) > 0; stem = stem[:len(stem)-1] {
		switch last := stem[len(stem)-1]; {
		case cacheNouns.ends(stem):
			return ir.Cache, true
		case indexNouns.ends(stem) && (len(stem) == len(parts) || last != "base" && last != "kb"):
			return ir.Index, true
		case len(stem) == 1 && last == "memory" && cacheNouns.has(pkg):
			return ir.Cache, true // one of a package's kinds of cache
		case len(stem) == 1 && last == "memory" && len(parts) > 1 && indexNouns.has(pkg):
			return ir.Index, true // one of a package's kinds of index
		case memoryNouns.ends(stem):
			inRAM := last == "memory" && (slices.Contains(stem, "in") || len(stem) == 1 && (len(parts) > 1 || len(members) > fewMethods) && !remembers)
			return ir.Memory, !inRAM && (last != "history" || len(stem) == 1 || conversationWords.any(stem))
		case modelNouns.ends(stem):
			return ir.Model, true
		case !plainNouns.has(last):
			stem = stem[:1]
		}
	}
	switch {
	case cacheNouns.has(pkg):
		return ir.Cache, true
	case indexNouns.has(pkg):
		return ir.Index, true
	case modelNouns.has(pkg) && pkg != "model":
		return ir.Model, true
	}
	return ir.Memory, memoryNouns.has(pkg) && remembers
}

// IsKeeper reports whether a type, by its name, is one of which a program has one for all requests.
func IsKeeper(typ string) bool {
	const nouns set = " store repo repository service server "
	return nouns.ends(Split(typ))
}

// IsRepository reports whether a type's name says that it keeps the data of record.
func IsRepository(typ string) bool {
	const nouns set = " store repo repository db database storage dao "
	const places set = " mem memory inmem inmemory "
	return nouns.ends(Split(typ)) || places.any(Split(typ))
}

// IsPlain reports whether a type's name, such as Client, leaves open what it is for.
func IsPlain(typ string) bool {
	parts := Split(typ)
	return len(parts) == 1 && plainNouns.has(parts[0])
}

// ActionOf returns what a method does to a store, by its name.
func ActionOf(store ir.Store, method string) (ir.Action, bool) {
	parts := Split(method)
	if len(parts) > 1 && len(parts[0]) == 1 && store == ir.Cache {
		parts = parts[1:] // as in HSet and LPush
	}
	switch {
	case len(parts) == 0, store == ir.Index && aboutItself.ends(parts):
		return 0, false
	case store == ir.Model:
		return ir.Read, askVerbs.has(parts[0])
	case deleteVerbs.has(parts[0]):
		return ir.Delete, true
	case writeVerbs.has(parts[0]):
		return ir.Insert, true
	case searchVerbs.has(parts[0]), len(parts) > 1 && searchVerbs.has(parts[1]) && (parts[0] != "get" || rankWords.has(parts[1])), len(parts) > 2 && searchVerbs.ends(parts):
		return ir.Search, true
	}
	if store == ir.Table && changeVerbs.has(parts[0]) {
		return ir.Update, true
	}
	return ir.Read, readVerbs.has(parts[0])
}

// IsSearchPath reports whether a URL is one at which a search engine or a vector database takes queries.
func IsSearchPath(url string) bool {
	paths := []string{"/_search", "/_msearch", "/points/search", "/points/query", "/entities/search", "/vectors/search", "/vectors/query", "/documents/search", "/multi-search", "/multi_search"}
	return slices.ContainsFunc(paths, func(path string) bool { return strings.Contains(url, path) })
}

// Publishes reports whether a function's name says that it tells listeners of an event.
func Publishes(function string) bool {
	const verbs set = " publish emit broadcast notify fire "
	return verbs.any(Split(function))
}

// Queues reports whether a function's name says that it queues work.
func Queues(function string) bool {
	parts := Split(function)
	return len(parts) > 0 && (queueVerbs.any(parts[:min(2, len(parts))]) || queueVerbs.has(parts[len(parts)-1]))
}

const conversationWords set = " chat conversation conversations message messages turn turns fact facts agent transcript dialog dialogue "

// IsMemoryField reports whether a field's name says that it holds what was said to an agent.
func IsMemoryField(name string) bool {
	const nouns set = " history histories memories conversation conversations transcript transcripts turns facts checkpoints "
	return nouns.ends(Split(name))
}

// IsMemoryTable reports whether a table holds an agent's memory.
func IsMemoryTable(name string) bool {
	const nouns set = " memory memories checkpoint checkpoints "
	const talk set = " chat conversation agent "
	const kept set = " session sessions message messages history "
	parts := Split(name)
	return nouns.any(parts) || talk.any(parts) && kept.ends(parts)
}

// IsMessageType reports whether a type is that of one message of a conversation with a model.
func IsMessageType(name string) bool {
	const nouns set = " message turn "
	return nouns.any(Split(name))
}

// IsCacheName reports whether a name says that its owner caches.
func IsCacheName(name string) bool {
	parts := Split(name)
	return cacheNouns.any(parts) || slices.Contains(parts, "cached")
}

// ReadsThrough reports whether a cache's method, by its name, may load what is not there.
func ReadsThrough(method string) bool {
	const verbs set = " get load fetch do once remember memoize compute take "
	parts := Split(method)
	return len(parts) > 0 && verbs.has(parts[0])
}

// IsTranscript reports whether a field's name says that it holds a conversation's messages.
func IsTranscript(name string) bool {
	parts := Split(name)
	return IsMemoryField(name) || len(parts) > 0 && parts[len(parts)-1] == "messages"
}

// Mutates reports whether a library method, by its name, adds its arguments to its receiver.
func Mutates(method string) bool {
	const verbs set = " write add set append put insert push use "
	parts := Split(method)
	return len(parts) > 0 && verbs.has(parts[0])
}

// AsksModel reports whether a function that belongs to no store returns a
// model's answer. prompted is set if it has a parameter named prompt.
func AsksModel(function string, prompted bool) bool {
	const verbs set = " call ask query invoke "
	parts := Split(function)
	return len(parts) == 2 && verbs.has(parts[0]) && modelNouns.has(parts[1]) || prompted && len(parts) == 1 && askVerbs.has(parts[0])
}

// RanksBySimilarity reports whether a method is a search of an index whatever its type is called.
func RanksBySimilarity(method string) bool {
	const kinds set = " similarity semantic vector hybrid knn similar "
	parts := Split(method)
	return kinds.any(parts) && slices.Contains(parts, "search")
}

// OpensToAll reports whether a column's constant value says that the row is everyone's.
func OpensToAll(column string, value *ir.Term) bool {
	text, isConstant := value.Literal()
	return isConstant && (IsPublic(text) || IsVisibility(column) && strings.EqualFold(text, "platform") || IsPublic(column) && value.Bare().Is(ir.True))
}

// EndsTransaction reports whether a function, by its name, commits or rolls back as things have gone.
func EndsTransaction(function string) bool {
	const verbs set = " finish finalize finalise end complete commit "
	parts := Split(function)
	return len(parts) > 0 && verbs.has(parts[0])
}
