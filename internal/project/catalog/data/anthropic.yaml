library: anthropic-sdk-go
module: github.com/anthropics/anthropic-sdk-go/v2
version: v2.19.0
also:
  - github.com/anthropics/anthropic-sdk-go@v1.19.0
calls:
  - package: github.com/anthropics/anthropic-sdk-go/v2
    symbols:
      [MessageService.New, MessageService.NewStreaming, BetaMessageService.New,
       BetaMessageService.NewStreaming]
    role: prompt
    value: 0.Messages
  - package: github.com/anthropics/anthropic-sdk-go/v2
    symbols: [BetaMemoryStoreMemoryService.Get]
    role: recall
    partition: [1.MemoryStoreID]
    key: [0]
  - package: github.com/anthropics/anthropic-sdk-go/v2
    symbols: [BetaMemoryStoreMemoryService.List*]
    role: recall
    partition: [0]
  - package: github.com/anthropics/anthropic-sdk-go/v2
    symbols: [BetaMemoryStoreMemoryService.New]
    role: remember
    partition: [0]
  - package: github.com/anthropics/anthropic-sdk-go/v2
    symbols: [BetaMemoryStoreMemoryService.Update, BetaMemoryStoreMemoryService.Delete]
    role: remember
    partition: [1.MemoryStoreID]
    key: [0]
  - package: github.com/anthropics/anthropic-sdk-go/v2
    symbols:
      [ToolUseBlock.Input, BetaToolUseBlock.Input, ContentBlockUnion.Input, BetaContentBlockUnion.Input]
    role: input
    origin: model
  - package: github.com/anthropics/anthropic-sdk-go/v2
    symbols: [String]
    role: pass
    value: 0
  - package: github.com/anthropics/anthropic-sdk-go/v2/toolrunner
    symbols: [NewBetaToolFromJSONSchema]
    role: handler
    callback: 2
    origin: model
  - package: github.com/anthropics/anthropic-sdk-go/v2/toolrunner
    symbols: [NewBetaTool, NewBetaToolFromBytes]
    role: handler
    callback: 3
    origin: model
