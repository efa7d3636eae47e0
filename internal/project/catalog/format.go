package catalog

// The formats of a filter or of written documents.
const (
	Fields        Format = "fields"        // a map or struct, with MongoDB's operators; the default
	Scalar        Format = "scalar"        // the very value that a field must have
	Expression    Format = "expression"    // infix text, as in Milvus, OData and SQL
	AIP           Format = "aip"           // infix text in which OR binds more tightly than AND
	RediSearch    Format = "redisearch"    // a RediSearch query
	Text          Format = "text"          // text in a language that is not read
	Detect        Format = "detect"        // whichever of the others the value looks like
	Qdrant        Format = "qdrant"        // a filter or a selector of points
	QdrantQuery   Format = "qdrant-query"  // a request with a filter and prefetches
	Weaviate      Format = "weaviate"      // a where builder
	Milvus        Format = "milvus"        // an option or request that has a filter
	Meilisearch   Format = "meilisearch"   // infix text, or arrays of it
	Elasticsearch Format = "elasticsearch" // the body or typed builder of a search
	Bleve         Format = "bleve"         // a search request
	OpenAI        Format = "openai"        // a comparison or compound filter
)

// The formats that say what a call with the role build makes. AllOf also reads
// a filter that is a list.
const (
	EqualTo Format = "equals" // the field Key, or else the id, is Value
	AllOf   Format = "all-of" // every element of Value holds
	AnyOf   Format = "any-of" // some element of Value holds
)

// The formats whose adapters read more of the call than its filter.
const (
	Pairs              Format = "pairs"               // Value is a map, or names and values in turn
	RedisCommand       Format = "redis-command"       // Filter is a command and its arguments
	ADKState           Format = "adk-state"           // only keys that start with "app:" are shared
	RedisHybrid        Format = "redis-hybrid"        // Filter is the options of a search with several legs
	ChromemDelete      Format = "chromem-delete"      // a filter that is not nil wins over the ids
	QdrantUpsert       Format = "qdrant-upsert"       // UpdateFilter guards the points that are replaced
	QdrantBatch        Format = "qdrant-batch"        // Filter is a list of update operations
	WeaviateClasses    Format = "weaviate-classes"    // Filter is the builders of several searches
	ElasticsearchLines Format = "elasticsearch-lines" // Filter is headers and bodies in turn
	OpenAIResponse     Format = "openai-response"     // Filter is a request with tools and stored state
	GeminiTools        Format = "gemini-tools"        // Filter is a list of tools
	GeminiCache        Format = "gemini-cache"        // the provider stores Value under a name
	Genkit             Format = "genkit"              // Filter is a retriever's configuration
	LangChainRetriever Format = "langchain-retriever" // the call fixes the options of later searches
	LangChainChroma    Format = "langchain-chroma"    // partitions are metadata; only map[string]any filters
	LangChainWeaviate  Format = "langchain-weaviate"  // partitions are metadata
	LangChainPgvector  Format = "langchain-pgvector"  // a map's values are written into SQL as they are
	LangChainAzure     Format = "langchain-azure"     // only a string filters
	Conversation       Format = "conversation"        // Filter is a handle that holds one conversation
)

// Formats returns every format but those of the role statement.
func Formats() []Format {
	return []Format{
		Fields, Scalar, Expression, AIP, RediSearch, Text, Detect, Qdrant, QdrantQuery, Weaviate, Milvus,
		Meilisearch, Elasticsearch, Bleve, OpenAI, EqualTo, AllOf, AnyOf,
		Pairs, RedisCommand, ADKState, RedisHybrid, ChromemDelete, QdrantUpsert, QdrantBatch, WeaviateClasses, ElasticsearchLines,
		OpenAIResponse, GeminiTools, GeminiCache, Genkit, LangChainRetriever, LangChainChroma,
		LangChainWeaviate, LangChainPgvector, LangChainAzure, Conversation,
	}
}
