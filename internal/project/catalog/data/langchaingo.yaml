library: langchaingo
module: github.com/tmc/langchaingo
version: v0.1.14
calls:
  - package: github.com/tmc/langchaingo/vectorstores
    symbols: [VectorStore.SimilaritySearch]
    role: search
    partition: [2.WithNameSpace(0)]
    filter: 2.WithFilters(0)
    format: detect
  - package: github.com/tmc/langchaingo/vectorstores
    symbols: [VectorStore.AddDocuments]
    role: index
    partition: [1.WithNameSpace(0)]
    filter: 0[].Metadata
  - package: github.com/tmc/langchaingo/vectorstores
    symbols: [ToRetriever]
    role: search
    format: langchain-retriever
  - package: github.com/tmc/langchaingo/vectorstores
    symbols: [With*]
    role: build
  # The same options mean different things to each store. Those that a store ignores have no slot.
  - package: github.com/tmc/langchaingo/vectorstores/pinecone
    symbols: [Store.SimilaritySearch]
    role: search
    partition: [2.WithNameSpace(0) or recv.New(0).WithNameSpace(0)]
    filter: 2.WithFilters(0)
  - package: github.com/tmc/langchaingo/vectorstores/pinecone
    symbols: [Store.AddDocuments]
    role: index
    partition: [1.WithNameSpace(0) or recv.New(0).WithNameSpace(0)]
    filter: 0[].Metadata
  - package: github.com/tmc/langchaingo/vectorstores/pgvector
    symbols: [Store.SimilaritySearch]
    role: search
    partition: [2.WithNameSpace(0) or recv.New(0).WithCollectionName(0)]
    filter: 2.WithFilters(0)
    format: langchain-pgvector
  - package: github.com/tmc/langchaingo/vectorstores/pgvector
    symbols: [Store.Search]
    role: search
    format: langchain-pgvector
    partition: [1.WithNameSpace(0) or recv.New(0).WithCollectionName(0)]
    filter: 1.WithFilters(0)
  - package: github.com/tmc/langchaingo/vectorstores/pgvector
    symbols: [Store.AddDocuments]
    role: index
    partition: [recv.New(0).WithCollectionName(0)]
    filter: 0[].Metadata
  - package: github.com/tmc/langchaingo/vectorstores/weaviate
    symbols: [Store.SimilaritySearch]
    role: search
    partition: [recv.New(0).WithIndexName(0), 2.WithNameSpace(0) or recv.New(0).WithNameSpace(0)]
    filter: 2.WithFilters(0)
    format: langchain-weaviate
  - package: github.com/tmc/langchaingo/vectorstores/weaviate
    symbols: [Store.AddDocuments]
    role: index
    partition: [recv.New(0).WithIndexName(0), 1.WithNameSpace(0) or recv.New(0).WithNameSpace(0)]
    filter: 0[].Metadata
    format: langchain-weaviate
  - package: github.com/tmc/langchaingo/vectorstores/chroma
    symbols: [Store.SimilaritySearch]
    role: search
    partition: [recv.New(0).WithNameSpace(0), 2.WithNameSpace(0)]
    filter: 2.WithFilters(0)
    format: langchain-chroma
  - package: github.com/tmc/langchaingo/vectorstores/chroma
    symbols: [Store.AddDocuments]
    role: index
    partition: [recv.New(0).WithNameSpace(0), 1.WithNameSpace(0)]
    filter: 0[].Metadata
    format: langchain-chroma
  - package: github.com/tmc/langchaingo/vectorstores/azureaisearch
    symbols: [Store.SimilaritySearch]
    role: search
    partition: [2.WithNameSpace(0)]
    filter: 2.WithFilters(0)
    format: langchain-azure
  - package: github.com/tmc/langchaingo/vectorstores/azureaisearch
    symbols: [Store.AddDocuments]
    role: index
    partition: [1.WithNameSpace(0)]
    filter: 0[].Metadata
  - package: github.com/tmc/langchaingo/vectorstores/opensearch
    symbols: [Store.SimilaritySearch]
    role: search
    partition: [2.WithNameSpace(0)]
  - package: github.com/tmc/langchaingo/vectorstores/opensearch
    symbols: [Store.AddDocuments]
    role: index
    partition: [1.WithNameSpace(0)]
    filter: 0[].Metadata
  - package: github.com/tmc/langchaingo/vectorstores/dolt
    symbols: [Store.SimilaritySearch]
    role: search
    partition: [2.WithNameSpace(0) or recv.New(0).WithDatabaseName(0)]
    filter: 2.WithFilters(0)
  - package: github.com/tmc/langchaingo/vectorstores/mariadb
    symbols: [Store.SimilaritySearch]
    role: search
    partition: [2.WithNameSpace(0) or recv.New(0).WithDatabaseName(0)]
    filter: 2.WithFilters(0)
  - package: github.com/tmc/langchaingo/vectorstores/mongovector
    symbols: [Store.SimilaritySearch]
    role: search
    partition: [recv.New(0)]
    filter: 2.WithFilters(0)
  - package: github.com/tmc/langchaingo/vectorstores/qdrant
    symbols: [Store.SimilaritySearch]
    role: search
    partition: [recv.New(0).WithCollectionName(0)]
    filter: 2.WithFilters(0)
    format: qdrant
  - package: github.com/tmc/langchaingo/vectorstores/milvus
    symbols: [Store.SimilaritySearch]
    role: search
    partition: [recv.New(1).WithCollectionName(0), recv.New(1).WithPartitionName(0)]
    filter: 2.WithFilters(0)
    format: expression
  - package: github.com/tmc/langchaingo/vectorstores/milvus
    symbols: [Store.AddDocuments]
    role: index
    partition: [recv.New(1).WithCollectionName(0), recv.New(1).WithPartitionName(0)]
    filter: 0[].Metadata
  - package: github.com/tmc/langchaingo/vectorstores/redisvector
    symbols: [Store.SimilaritySearch]
    role: search
    partition: [recv.New(0).WithIndexName(0)]
    filter: 2.WithFilters(0)
    format: redisearch
  - package: github.com/tmc/langchaingo/vectorstores/bedrockknowledgebases
    symbols: [KnowledgeBase.SimilaritySearch]
    role: search
    partition: [recv.New(0)]
    filter: 2.WithFilters(0)
    format: detect
  - package: github.com/tmc/langchaingo/vectorstores/bedrockknowledgebases
    symbols: [KnowledgeBase.AddDocuments]
    role: index
    partition: [recv.New(0), 1.WithNameSpace(0)]
    filter: 0[].Metadata
  - package: github.com/tmc/langchaingo/vectorstores/*
    symbols: [VectorStore.SimilaritySearch]
    role: search
    partition: [recv.NewVectorStore(2)]
    filter: 2.WithFilters(0)
    format: expression
  - package: github.com/tmc/langchaingo/vectorstores/*
    symbols: [VectorStore.AddDocuments]
    role: index
    partition: [recv.NewVectorStore(2)]
    filter: 0[].Metadata
  - package: github.com/tmc/langchaingo/vectorstores/*
    symbols: [Store*.AddDocuments]
    role: index
    partition: [recv.New(0).WithCollectionName|WithDatabaseName|WithIndexName(0)]
    filter: 0[].Metadata
  - package: github.com/tmc/langchaingo/vectorstores/*
    symbols: [New, NewVectorStore, With*]
    role: build
  - package: github.com/tmc/langchaingo/schema
    symbols: [Memory.LoadMemoryVariables, ChatMessageHistory.Messages]
    role: recall
    filter: recv
    format: conversation
  - package: github.com/tmc/langchaingo/schema
    symbols:
      [Memory.SaveContext, Memory.Clear, ChatMessageHistory.Add*, ChatMessageHistory.SetMessages,
       ChatMessageHistory.Clear]
    role: remember
    filter: recv
    format: conversation
  - package: github.com/tmc/langchaingo/memory
    symbols: [Conversation*.LoadMemoryVariables, ChatMessageHistory.Messages]
    role: recall
    filter: recv
    format: conversation
  - package: github.com/tmc/langchaingo/memory
    symbols:
      [Conversation*.SaveContext, Conversation*.Clear, ChatMessageHistory.Add*,
       ChatMessageHistory.SetMessages, ChatMessageHistory.Clear]
    role: remember
    filter: recv
    format: conversation
  - package: github.com/tmc/langchaingo/memory
    symbols: [NewConversationBuffer]
    role: build
    value: 0.WithChatHistory(0)
  - package: github.com/tmc/langchaingo/memory
    symbols: [NewConversationWindowBuffer]
    role: build
    value: 1.WithChatHistory(0)
  - package: github.com/tmc/langchaingo/memory
    symbols: [NewConversationTokenBuffer]
    role: build
    value: 2.WithChatHistory(0)
  - package: github.com/tmc/langchaingo/memory
    symbols: [NewChatMessageHistory, NewSimple, With*]
    role: build
  - package: github.com/tmc/langchaingo/memory/*
    symbols: [Memory.LoadMemoryVariables, "*ChatMessageHistory.Messages"]
    role: recall
    filter: recv
    format: conversation
  - package: github.com/tmc/langchaingo/memory/*
    symbols:
      [Memory.SaveContext, Memory.Clear, "*ChatMessageHistory.Add*", "*ChatMessageHistory.SetMessages",
       "*ChatMessageHistory.Clear"]
    role: remember
    filter: recv
    format: conversation
  - package: github.com/tmc/langchaingo/memory/*
    symbols: [NewSqliteChatMessageHistory, NewMongoDBChatMessageHistory]
    role: build
    key: [0.WithSession|WithSessionID(0)]
  - package: github.com/tmc/langchaingo/memory/*
    symbols: [NewZepChatMessageHistory, NewMemory]
    role: build
    key: [1]
  - package: github.com/tmc/langchaingo/memory/*
    symbols: [NewChatMessageHistory]
    role: build
    key: [2]
  - package: github.com/tmc/langchaingo/memory/*
    symbols: [With*]
    role: build
  - package: github.com/tmc/langchaingo/chains
    symbols: [NewConversation]
    role: recall
    filter: 1
    format: conversation
  - package: github.com/tmc/langchaingo/chains
    symbols: [NewConversationalRetrievalQAFromLLM]
    role: recall
    filter: 2
    format: conversation
  - package: github.com/tmc/langchaingo/chains
    symbols: [NewConversationalRetrievalQA]
    role: recall
    filter: 3
    format: conversation
  - package: github.com/tmc/langchaingo/chains
    symbols: [Call, Run, Predict]
    role: prompt
    value: 1
  - package: github.com/tmc/langchaingo/llms
    symbols: [Model.GenerateContent, Model.Call]
    role: prompt
    value: 0
  - package: github.com/tmc/langchaingo/llms
    symbols: [GenerateFromSinglePrompt]
    role: prompt
    value: 1
  - package: github.com/tmc/langchaingo/llms
    symbols: [FunctionCall.Arguments]
    role: input
    origin: model
  # The key is a hash of the messages and the call's options.
  - package: github.com/tmc/langchaingo/llms/cache
    symbols: [Cacher.GenerateContent, Cacher.Call]
    role: cache-write
    key: [0, 1]
    value: 0
  - package: github.com/tmc/langchaingo/llms/*
    symbols: [LLM.GenerateContent, LLM.Call, GoogleAI.GenerateContent, GoogleAI.Call]
    role: prompt
    value: 0
  - package: github.com/tmc/langchaingo/tools
    symbols: [Tool.Call]
    role: handler
    callback: recv
    origin: model
