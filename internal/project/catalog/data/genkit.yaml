library: Genkit
module: github.com/firebase/genkit/go
version: v1.4.0
calls:
  - package: github.com/firebase/genkit/go/genkit
    symbols: [Retrieve]
    role: search
    partition: [1.WithRetrieverName(0) or 1.WithRetriever(0).NewRetrieverRef(0)]
    filter: 1.WithConfig(0)
    value: 1.WithRetriever(0)
    format: genkit
  - package: github.com/firebase/genkit/go/genkit
    symbols: [Generate, GenerateText, GenerateData, GenerateStream, GenerateDataStream]
    role: prompt
    value: 1
  - package: github.com/firebase/genkit/go/genkit
    symbols: [DefineTool, DefineMultipartTool]
    role: handler
    callback: 3
    origin: model
  - package: github.com/firebase/genkit/go/genkit
    symbols: [DefineToolWithInputSchema]
    role: handler
    callback: 4
    origin: model
  - package: github.com/firebase/genkit/go/ai
    symbols: [Retrieve]
    role: search
    partition: [1.WithRetrieverName(0) or 1.WithRetriever(0).NewRetrieverRef(0)]
    filter: 1.WithConfig(0)
    value: 1.WithRetriever(0)
    format: genkit
  - package: github.com/firebase/genkit/go/ai
    symbols: [Retriever.Retrieve]
    role: search
    filter: 0.Options
    format: genkit
  - package: github.com/firebase/genkit/go/ai
    symbols: [Generate, GenerateText, GenerateData]
    role: prompt
    value: 1
  - package: github.com/firebase/genkit/go/ai
    symbols: [WithConfig, WithRetriever, WithRetrieverName, WithDocs, WithTextDocs, NewRetrieverRef]
    role: build
  - package: github.com/firebase/genkit/go/ai
    symbols: [DocumentFromText]
    role: build
    value: 1
    format: all-of
  - package: github.com/firebase/genkit/go/ai
    symbols: [NewTool, NewMultipartTool]
    role: handler
    callback: 2
    origin: model
  - package: github.com/firebase/genkit/go/ai
    symbols: [DefineTool, DefineMultipartTool, NewToolWithInputSchema]
    role: handler
    callback: 3
    origin: model
  - package: github.com/firebase/genkit/go/ai
    symbols: [DefineToolWithInputSchema]
    role: handler
    callback: 4
    origin: model
  - package: github.com/firebase/genkit/go/ai
    symbols: [ToolRequest.Input]
    role: input
    origin: model
  - package: github.com/firebase/genkit/go/plugins/pinecone
    symbols: [Index]
    role: index
    partition: [2]
    filter: 0
  - package: github.com/firebase/genkit/go/plugins/*
    symbols: [Index, DocStore.Index]
    role: index
    filter: 0
  - package: github.com/firebase/genkit/go/plugins/*
    symbols: [DocStore.Retrieve, Docstore.Retrieve]
    role: search
    filter: 0.Options
    format: genkit
  - package: github.com/firebase/genkit/go/core/x/session
    symbols: [Load]
    role: recall
    key: [1]
  - package: github.com/firebase/genkit/go/core/x/session
    symbols: ["*Store.Get"]
    role: recall
    key: [0]
  - package: github.com/firebase/genkit/go/core/x/session
    symbols: ["*Store.Save"]
    role: remember
    key: [0]
