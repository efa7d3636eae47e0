library: eino
module: github.com/cloudwego/eino
version: v0.9.22
calls:
  - package: github.com/cloudwego/eino/components/retriever
    symbols: [Retriever.Retrieve]
    role: search
    partition: [1.WithIndex(0), 1.WithSubIndex(0)]
    filter: 1.WithDSLInfo(0)
    format: detect
  - package: github.com/cloudwego/eino/components/retriever
    symbols: [With*]
    role: build
  - package: github.com/cloudwego/eino/components/indexer
    symbols: [Indexer.Store]
    role: index
    partition: [1.WithIndex(0), "1.WithSubIndexes(0)[]"]
    filter: 0[].MetaData
  - package: github.com/cloudwego/eino/components/indexer
    symbols: [With*]
    role: build
  # This retriever does not pass a call's options on.
  - package: github.com/cloudwego/eino/flow/retriever/multiquery
    symbols: [multiQueryRetriever.Retrieve]
    role: search
    partition: [recv.NewRetriever(0).OrigRetriever]
  - package: github.com/cloudwego/eino/flow/retriever/multiquery
    symbols: [NewRetriever]
    role: build
  - package: github.com/cloudwego/eino/compose
    symbols: [WithRetrieverOption]
    role: search
    partition: [0.WithIndex(0), 0.WithSubIndex(0)]
    filter: 0.WithDSLInfo(0)
    format: detect
  - package: github.com/cloudwego/eino/compose
    symbols: [WithCheckPointID]
    role: remember
    key: [0]
  - package: github.com/cloudwego/eino/adk
    symbols: [WithCheckPointID]
    role: remember
    key: [0]
  - package: github.com/cloudwego/eino/adk
    symbols: [TypedRunner.Resume*]
    role: recall
    key: [0]
  - package: github.com/cloudwego/eino/internal/core
    symbols: [CheckPointStore.Get]
    role: recall
    key: [0]
  - package: github.com/cloudwego/eino/internal/core
    symbols: [CheckPointStore.Set, CheckPointDeleter.Delete]
    role: remember
    key: [0]
  - package: github.com/cloudwego/eino/components/model
    symbols: [Base*Model.Generate, Base*Model.Stream]
    role: prompt
    value: 0
  - package: github.com/cloudwego/eino/components/tool
    symbols: ["*Tool.InvokableRun", "*Tool.StreamableRun"]
    role: handler
    callback: recv
    origin: model
  - package: github.com/cloudwego/eino/components/tool/utils
    symbols: [Infer*Tool]
    role: handler
    callback: 2
    origin: model
  - package: github.com/cloudwego/eino/components/tool/utils
    symbols: [New*Tool]
    role: handler
    callback: 1
    origin: model
  - package: github.com/cloudwego/eino/schema
    symbols: [FunctionCall.Arguments]
    role: input
    origin: model
