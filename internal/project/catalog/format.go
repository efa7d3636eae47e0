package catalog

// The formats of a filter or of written documents.
const (
	Fields               Format = "fields"                // a map or struct, with MongoDB's operators; the default
	Scalar               Format = "scalar"                // the very value that a field must have
	Expression           Format = "expression"            // infix text, as in Milvus, OData and SQL
	AIP                  Format = "aip"                   // infix text in which OR binds more tightly than AND
	RediSearch           Format = "redisearch"            // a RediSearch query
	Text                 Format = "text"                  // text in a language that is not read
	Detect               Format = "detect"                // whichever of the others the value looks like
	Qdrant               Format = "qdrant"                // a filter or a selector of points
	QdrantQuery          Format = "qdrant-query"          // a request with a filter and prefetches
	Weaviate             Format = "weaviate"              // a where builder
	Milvus               Format = "milvus"                // an option or request that has a filter
	Meilisearch          Format = "meilisearch"           // infix text, or arrays of it
	Elasticsearch        Format = "elasticsearch"         // the body or typed builder of a search
	ElasticsearchFilters Format = "elasticsearch-filters" // a list of queries that all apply
	Olivere              Format = "olivere"               // a service of olivere/elastic
	Bleve                Format = "bleve"                 // a search request
	OpenAI               Format = "openai"                // a comparison or compound filter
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
	RedisCommand       Format = "redis-command"       // Filter is a command, unless Key is, and its arguments
	Drop               Format = "drop"                // the index itself goes, and may be one tenant's
	RedisScript        Format = "redis-script"        // the script may put Value into its keys
	WeaviateBatch      Format = "weaviate-batch"      // Filter is a batcher, to which each call adds objects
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

// The formats of the calls that run a query builder's statement. Table names the table if
// the chain has not, Filter holds further conditions, Key the primary key and Value the row.
// With the role build, the first four start a statement on Table with the columns Key and Value.
const (
	Select Format = "select"
	Insert Format = "insert"
	Update Format = "update"
	Delete Format = "delete"
	Save   Format = "save"   // an insert if Key is new, else an update
	Upsert Format = "upsert" // an insert that updates the row with the same columns Key
	Run    Format = "run"    // whichever the chain has said, or else the SQL in Filter
)

// The formats of a query builder's steps. Filter is a condition, with the values
// Value, or a list of conditions. EqualTo and AllOf add their own condition,
// and Text one that is not read.
const (
	From         Format = "from"        // names Table
	Where        Format = "where"       // ANDs Filter, in brackets
	WhereBare    Format = "where-bare"  // ANDs Filter without brackets, so an OR in it escapes
	Or           Format = "or"          // ORs Filter with all that went before
	OrBare       Format = "or-bare"     // appends OR and Filter
	Brackets     Format = "brackets"    // ANDs the steps in the list Value, in brackets
	Having       Format = "having"      // like Where
	Reset        Format = "reset"       // drops the conditions
	Join         Format = "join"        // joins Table on Filter, or what Filter spells out; Key or the name says LEFT
	Raw          Format = "raw"         // the SQL Filter is the statement, or as an argument a part of it
	Suffix       Format = "suffix"      // appends the SQL Filter
	Union        Format = "union"       // adds the rows of the query Value
	With         Format = "with"        // names the query Value Key
	Alias        Format = "alias"       // names Key, or else the table, Value
	Columns      Format = "columns"     // selects or writes only Key and Value
	Omit         Format = "omit"        // does not write the columns Value
	Values       Format = "values"      // gives the columns the values Key and Value
	Rows         Format = "rows"        // writes the structs or maps Value
	Steps        Format = "steps"       // applies the list Value, on the rows that are related to Key
	Scope        Format = "scope"       // Callback extends the chain
	LoadRelation Format = "load"        // loads the relations Value, or all, with the steps Filter
	BelongsTo    Format = "belongs-to"  // the foreign key that is named after the model Value is its id
	NoExamples   Format = "no-examples" // the Filter of the call that runs the statement is ignored
	ToSQL        Format = "to-sql"      // returns the statement's text
)

// The formats of a query builder's conditions, beside EqualTo, AllOf and AnyOf.
const (
	Like   Format = "like"   // the column Key matches Value
	Not    Format = "not"    // Value does not hold
	Exists Format = "exists" // the query Value has rows
	Column Format = "column" // the name whose parts are Key
	Bound  Format = "bound"  // a placeholder for Value
)

// DynamoDB is the format of a statement whose Filter is a request to DynamoDB.
const DynamoDB Format = "dynamodb"

// The formats of calls that have no entry of their own.
const (
	HandedText  Format = "handed-sql"  // Filter is SQL; without Value, its values are given elsewhere
	Undescribed Format = "undescribed" // nothing is known but the library, which is Package
)

// Formats returns every format but those of the role statement.
func Formats() []Format {
	return []Format{
		Fields, Scalar, Expression, AIP, RediSearch, Text, Detect, Qdrant, QdrantQuery, Weaviate, Milvus,
		Meilisearch, Elasticsearch, ElasticsearchFilters, Olivere, Bleve, OpenAI, EqualTo, AllOf, AnyOf,
		Undescribed, Drop, Pairs, RedisCommand, RedisScript, WeaviateBatch,
		ADKState, RedisHybrid, ChromemDelete, QdrantUpsert, QdrantBatch, WeaviateClasses, ElasticsearchLines,
		OpenAIResponse, GeminiTools, GeminiCache, Genkit, LangChainRetriever, LangChainChroma,
		LangChainWeaviate, LangChainPgvector, LangChainAzure, Conversation,
	}
}
