library: openai-go
module: github.com/openai/openai-go/v3
version: v3.105.0
also:
  - github.com/openai/openai-go@v1.12.0
calls:
  - package: github.com/openai/openai-go/v3
    symbols: [ChatCompletionService.New, ChatCompletionService.NewStreaming]
    role: prompt
    key: [0.PromptCacheKey]
    value: 0.Messages
  - package: github.com/openai/openai-go/v3
    symbols: [DecisionService.New, BetaResponseService.Compact]
    role: prompt
    key: [0.PromptCacheKey]
    value: 0.Input
  - package: github.com/openai/openai-go/v3
    symbols: [BetaResponseService.New, BetaResponseService.NewStreaming]
    role: prompt
    key: [0.PromptCacheKey]
    value: 0.Input
    filter: 0
    format: openai-response
  - package: github.com/openai/openai-go/v3
    symbols: [CompletionService.New, CompletionService.NewStreaming]
    role: prompt
    value: 0.Prompt
  - package: github.com/openai/openai-go/v3
    symbols: [VectorStoreService.Search, VectorStoreService.SearchAutoPaging]
    role: search
    partition: [0]
    filter: 1.Filters
    format: openai
  - package: github.com/openai/openai-go/v3
    symbols: [VectorStoreFileService.New, VectorStoreFileService.NewAndPoll]
    role: index
    partition: [0]
    filter: 1.Attributes
  - package: github.com/openai/openai-go/v3
    symbols: [VectorStoreFileBatchService.New, VectorStoreFileBatchService.NewAndPoll]
    role: index
    partition: [0]
    filter: 1.Attributes or 1.Files[].Attributes
  - package: github.com/openai/openai-go/v3
    symbols: [VectorStoreFileService.Upload*, VectorStoreFileBatchService.Upload*]
    role: index
    partition: [0]
  - package: github.com/openai/openai-go/v3
    symbols: [VectorStoreFileService.Content*]
    role: fetch
    partition: [0]
    key: [1]
  - package: github.com/openai/openai-go/v3
    symbols: [VectorStoreFileService.Delete]
    role: purge
    partition: [0]
    key: [1]
  - package: github.com/openai/openai-go/v3
    symbols: [VectorStoreService.Delete]
    role: purge
    key: [0]
  - package: github.com/openai/openai-go/v3
    symbols:
      [ChatCompletionMessageFunctionToolCallFunction.Arguments,
       ChatCompletionMessageToolCallFunction.Arguments, ChatCompletionMessageFunctionCall.Arguments,
       ChatCompletionChunkChoiceDelta*.Arguments, RequiredActionFunctionToolCallFunction.Arguments,
       BetaResponseFunctionToolCall.Arguments, BetaResponseOutputItemUnion.Arguments]
    role: input
    origin: model
  - package: github.com/openai/openai-go/v3
    symbols: [String, StringPtr, Int, Float, Opt, Ptr]
    role: pass
    value: 0
  - package: github.com/openai/openai-go/v3/responses
    symbols: [ResponseService.New, ResponseService.NewStreaming]
    role: prompt
    key: [0.PromptCacheKey]
    value: 0.Input
    filter: 0
    format: openai-response
  - package: github.com/openai/openai-go/v3/responses
    symbols: [ResponseService.Compact]
    role: prompt
    key: [0.PromptCacheKey]
    value: 0.Input
  - package: github.com/openai/openai-go/v3/responses
    symbols:
      [ResponseFunctionToolCall.Arguments, ResponseOutputItemUnion.Arguments,
       ResponseFunctionCallArgumentsDoneEvent.Arguments]
    role: input
    origin: model
  - package: github.com/openai/openai-go/v3
    symbols: [VectorStoreFileService.List*]
    role: search
    partition: [0]
  - package: github.com/openai/openai-go/v3
    symbols: [BetaThreadMessageService.List*, BetaThreadMessageService.Get, BetaThreadService.Get]
    role: recall
    key: [0]
  - package: github.com/openai/openai-go/v3
    symbols: [BetaThreadMessageService.New, BetaThreadMessageService.Delete, BetaThreadService.Delete]
    role: remember
    key: [0]
  - package: github.com/openai/openai-go/v3/conversations
    symbols: [ItemService.List*, ItemService.Get, ConversationService.Get]
    role: recall
    key: [0]
  - package: github.com/openai/openai-go/v3/conversations
    symbols: [ItemService.New, ItemService.Delete, ConversationService.Delete]
    role: remember
    key: [0]
  - package: github.com/openai/openai-go/v3/responses
    symbols: [ResponseService.Get*, InputItemService.List*]
    role: recall
    key: [0]
  - package: github.com/openai/openai-go/v3/responses
    symbols: [ResponseService.Delete]
    role: remember
    key: [0]
  - package: github.com/openai/openai-go/v3/responses
    symbols: [ToolParamOfFileSearch]
    role: build
  - package: github.com/openai/openai-go/v3/packages/param
    symbols: [NewOpt]
    role: pass
    value: 0
---
library: go-openai
module: github.com/sashabaranov/go-openai
version: v1.43.0
calls:
  - package: github.com/sashabaranov/go-openai
    symbols: [Client.CreateChatCompletion*]
    role: prompt
    value: 0.Messages
  - package: github.com/sashabaranov/go-openai
    symbols: [Client.CreateCompletion*]
    role: prompt
    value: 0.Prompt
  - package: github.com/sashabaranov/go-openai
    symbols: [Client.CreateResponse*]
    role: prompt
    key: [0.PromptCacheKey]
    value: 0.Input
    filter: 0
    format: openai-response
  - package: github.com/sashabaranov/go-openai
    symbols: [Client.CreateVectorStoreFile*]
    role: index
    partition: [0]
  - package: github.com/sashabaranov/go-openai
    symbols: [Client.DeleteVectorStoreFile]
    role: purge
    partition: [0]
    key: [1]
  - package: github.com/sashabaranov/go-openai
    symbols: [FunctionCall.Arguments, ResponseOutputItem.Arguments]
    role: input
    origin: model
